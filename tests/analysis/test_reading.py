"""What the review shows, and to whom."""

import subprocess
import sys

from engine.rules import Rules
from league.accounts.models import Person
from league.analysis.models import Analysis, Progress
from league.core.db import db, new_id, transaction
from league.tables import event_store
from league.tables.commands import director
from league.tables.commands import setup as table_setup
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, catch_up, sit_down


def first_views(seat):
    """By deal: the first view that the seat was sent with cards in it."""
    views = [data for event, data in seat.traffic if event == "view" and data["hand"]]
    return list({view["deal"]: view for view in reversed(views)}.values())[::-1]


def test_anyone_sees_the_hands_that_were_dealt_and_the_cards_that_were_played(dealt, reader, new_process):
    seats = dealt(lambda view: view["deal"] == 2 and view["counts"] == [12] * 4, raise_after_ruff=False)
    last = catch_up(seats)
    seats[1].send("resign")
    anyone = reader(seats[0].match)
    whole, begun = anyone.shown()["deals"]

    assert [whole["hands"], begun["hands"]] == [
        [first_views(seat)[number]["hand"] for seat in seats] for number in (0, 1)
    ]
    assert (whole["score"], whole["cards"][-1]["taken"]) == (last["sheet"][0]["score"], last["sheet"][0]["taken"])
    assert all(each["card"] in whole["hands"][each["seat"]] for each in whole["cards"])
    assert (begun["score"], begun["calls"], begun["contract"]) == (None, last["calls"], last["contract"])
    assert [each["card"] for each in begun["cards"]] == last["last_trick"]["cards"]
    assert [each["winner"] for each in begun["cards"]] == [None, None, None, last["last_trick"]["winner"]]

    assert anyone.ask().json == {"deals": [None, None], "ahead": 0, "accuracies": None}
    new_process().work()
    found = anyone.look().json
    assert [len(each["verdicts"]) for each in found["deals"]] == [52, 4]
    assert found["deals"][0]["verdicts"][-1]["tricks"] == whole["cards"][-1]["taken"][whole["contract"]["declarer"] % 2]


def test_a_match_that_was_lost_on_time_or_stopped_can_be_reviewed(app, dealt, reader, clock):
    stopped, timed_out = dealt(lambda view: view["phase"] == "trump")[0].match, dealt()[0].match
    with app.app_context(), transaction():
        director.stop(event_store.load(stopped), clock.now)
    clock.pass_time(minutes=10)
    for match, ending in ((stopped, "Stopped"), (timed_out, "Lost on time")):
        [deal] = reader(match).shown()["deals"]
        assert (deal["contract"], deal["cards"], [len(hand) for hand in deal["hands"]]) == (None, [], [13] * 4)
        assert ending in reader(match).page().text


def test_a_practice_match_is_reviewed_without_the_moves_that_were_undone(resigned, reader):
    [deal] = reader(resigned("8", "9", "10", 1, "pass")).shown()["deals"]
    assert [call for _, call in deal["calls"]] == ["8", "pass"]


def test_the_match_page_and_a_players_history_lead_to_the_review(app, dealt):
    seats = dealt()
    match, link = seats[0].match, f'href="/matches/{seats[0].match}/review"'
    pages = (f"/matches/{match}", f"/players/{seats[0].join()['view']['players'][0]['id']}")
    assert [link in Visitor(app).open(path).response.text for path in pages] == [False, False]
    seats[0].send("resign")
    assert [link in Visitor(app).open(path).response.text for path in pages] == [True, True]


def test_a_ruling_and_a_voiding_are_noted(app, api, reader):
    match, accounts, event = api.live_match()
    sit_down(seats := [InProcessSeat(app, match, account) for account in accounts])
    seats[0].send("resign")
    assert 'id="overruled"' not in reader(match).page().text and "side won" in reader(match).page().text
    api.result(event, {"id": match}, (5, 0), reason="A phone rang")
    assert "ruling replaces this result" in reader(match).page().text and "side won" not in reader(match).page().text
    Visitor(app, event.organiser).open(f"/matches/{match}").submit("/replay", {"replay-reason": "A misdeal"})
    assert "This match was voided" in reader(match).page().text


def test_a_match_without_deals_says_so(api, reader):
    event = api.event(2, play="paper")
    [match] = api.play_out(event)["matches"]
    assert "nothing to review" in reader(match["id"]).page().text
    assert reader(match["id"]).ask().json["error"] == "no_deals"
    assert (reader("nowhere").page().status_code, reader("nowhere").ask().json["error"]) == (404, "not_found")


def assert_secret(anyone, seats):
    answers = [anyone.page(), anyone.ask(), anyone.look()]
    assert [answer.status_code for answer in answers] == [409] * 3
    assert "data-review" not in answers[0].text and "The review is not open yet" in answers[0].text
    assert anyone.client.get(f"{anyone.path}/again/1/0").status_code == anyone.step(1, 0).status_code == 409
    assert [set(answer.json) for answer in answers[1:]] == [{"error", "message"}] * 2
    assert not any(f'"{card}"' in answer.text for answer in answers for card in seats[0].view["hand"])


def test_a_match_in_play_has_no_review_even_of_its_finished_deals(app, dealt, reader):
    seats = dealt(lambda view: view["deal"] == 2)
    assert_secret(reader(seats[0].match), seats)
    with app.app_context():
        assert db.session.query(Analysis).count() == 0


def test_shared_deals_stay_secret_until_their_last_table_has_ended(app, api, clock, reader, new_process):
    accounts, matches = [api.account() for _ in range(8)], [new_id(), new_id()]
    with app.app_context(), transaction():
        ids = [db.session.query(Person).filter_by(name=account.name).one().id for account in accounts]
        terms = {"move_seconds": 30, "reserve_seconds": 120, "shared_shuffle_id": table_setup.draw_shuffle()}
        table_setup.set_up(
            [
                table_setup.NewMatch(match, tuple(ids[4 * n : 4 * n + 4]), Rules(), **terms)
                for n, match in enumerate(matches)
            ]
        )
        table_setup.open_tables(matches, None, clock.now)
    seats = [InProcessSeat(app, matches[n // 4], account) for n, account in enumerate(accounts)]
    for step in (InProcessSeat.join, InProcessSeat.pledge, InProcessSeat.reveal):
        assert all(step(seat)["ok"] for seat in seats)
    catch_up(seats)
    assert seats[0].send("resign")["ok"]
    for match in matches:
        assert_secret(reader(match), seats[4:])

    with app.app_context(), transaction():  # a fault elsewhere must not get the deal solved either
        db.session.add(Analysis(match_id=matches[0], deal=1, progress=Progress.WAITING, asked_at=clock.now))
    process = new_process()
    process.work()
    assert process.bench.calls == []

    assert seats[4].send("resign")["ok"]
    clock.run_jobs()
    assert [reader(match).shown()["deals"][0]["hands"][0] for match in matches] == [seats[4].view["hand"]] * 2
    reader(matches[0]).ask()
    process.work()
    assert reader(matches[0]).look().json["deals"][0]["makeable"]


def test_the_servers_process_does_not_load_the_solver():
    loaded = "import sys, league.wiring, league.jobs; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", loaded], check=False).returncode == 0
