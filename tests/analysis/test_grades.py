"""Whom the review grades, a profile's trend, and trying a moment again."""

import re
from datetime import timedelta

from sqlalchemy import update

from engine import shuffle
from league.analysis import queue
from league.analysis.models import Analysis
from league.core.db import db, transaction
from league.core.process import process
from tests.analysis.conftest import Bench
from tests.engine.positions import ONE_SUIT_EACH
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, mover, play, sit_down
from tests.tables.test_claims import claim, declare_own_suit
from tests.tables.test_stand_ins import run_out


def analysed(anyone, site):
    anyone.ask()
    site.work()
    return anyone.look().json


def test_nobody_is_graded_on_what_a_stand_in_or_a_claim_played(dealt, reader, new_process, clock, monkeypatch):
    monkeypatch.setattr(shuffle, "hands", lambda key, number: ONE_SUIT_EACH)
    seats = dealt(on_timeout="stand_in")
    assert claim(declare_own_suit(seats))["ok"]
    absent = run_out(clock, seats).view["seat"]
    seats[(absent + 1) % 4].send("resign")
    anyone = reader(seats[0].match)
    assert [deal["unchosen"] for deal in anyone.shown()["deals"]] == [list(range(5, 57)), [0]]
    found = analysed(anyone, new_process())
    assert [[choice["at"] for choice in deal["choices"]] for deal in found["deals"]] == [[0, 1, 2, 3, 4], []]
    passed_a_sure_13 = found["deals"][0]["choices"][1]
    assert (passed_a_sure_13["grade"], passed_a_sure_13["action"]) == ("mistake", "pass")
    assert all(0 <= accuracy < 60 for accuracy in found["accuracies"])
    assert "showings" not in anyone.look().text


def test_a_deal_that_an_earlier_version_solved_is_graded_when_next_asked_for(app, resigned, reader, new_process):
    anyone = reader(resigned("pass"))
    whole = analysed(anyone, new_process())
    with app.app_context(), transaction():
        db.session.execute(update(Analysis).values(choices=None, marks=None, showings=None))
    assert anyone.look().json["deals"] == [None]
    assert analysed(anyone, new_process()) == whole


def test_a_profile_has_the_trend_of_the_reviews_and_its_owner_can_have_the_rest_analysed(
    app, api, reader, resigned, new_process, clock, monkeypatch
):
    event, matches = api.event(3), []
    for _round in range(3):
        [match] = api.matches(event, "ready")
        sit_down(seats := [InProcessSeat(app, match["id"], account) for account in event.seats(match)])
        play(seats, until=lambda view: len(view["actions"]) == 24)
        seats[0].send("resign")
        matches.append(match)
        clock.pass_time(minutes=1)
    account = event.seats(matches[0])[0]
    own = [(each["id"], event.seats(each).index(account)) for each in matches if account in event.seats(each)]
    owner, site = Visitor(app, account), new_process()
    path = f"/players/{owner.client.get('/account/export.json').json['account']['id']}"
    assert 'id="accuracy"' not in Visitor(app).open(path).response.text
    assert "Deals analysed: 0 of 2" in owner.open(path).text
    assert "goes on in the background" in owner.submit("/accuracy").text

    monkeypatch.setattr(queue, "MOST_DEALS_WAITING", 1)
    clock.now += timedelta(seconds=1)
    awaited, order = reader(resigned()), []
    assert awaited.ask().json["ahead"] == 0
    site.bench.meanwhile = lambda: order.append(awaited.look().json["deals"] != [None])
    site.work()
    assert order == [False, True, True], "an open review goes first"

    first, last = (round(reader(match_id).look().json["accuracies"][seat]) for match_id, seat in own)
    assert f"From {first} to {last}, over 2 analysed matches" in Visitor(app).open(path).text
    assert "Deals analysed" not in owner.open(path).text


def test_a_moment_is_played_out_again_against_the_computer_from_one_seats_view(app, dealt, reader, monkeypatch):
    seats = dealt(lambda view: sum(view["counts"]) == 16)
    then = mover(seats).view
    play(seats, until=lambda view: view["deal"] == 2)
    seats[0].send("resign")
    anyone, at = reader(seats[0].match), len(then["actions"])
    monkeypatch.setattr(process(app), "computer_pool", bench := Bench())
    assert anyone.client.get(f"{anyone.path}/again/1/{at}").status_code == 200

    answer = anyone.step(1, at, go_on="yes")
    view, keys = answer.json, ("seat", "hand", "dummy", "legal", "trick", "taken", "score")
    assert [view[key] for key in keys] == [then[key] for key in keys]
    assert set(re.findall(r'"([SHDC][2-9TJQKA])"', answer.text)) == {
        *then["actions"][-36:],
        *then["hand"],
        *then["dummy"],
    }
    while view["scored"] is None:
        view = anyone.step(1, at, *view["moves"], *view["legal"][:1], go_on="yes").json
    assert (len(view["moves"]), sum(view["taken"])) == (16, 13)
    assert all(level == "hard" and seen["seat"] != then["seat"] for level, seen, _seed in bench.calls)

    for moves in (["XX"], [then["actions"][-1]], [*view["moves"], "SA"]):
        assert anyone.step(1, at, *moves).json["error"] == "illegal"
    assert {anyone.step(*moment).status_code for moment in ((0, 0), (3, 0), (1, at + 16), (1, 99), (2, 1))} == {404}
