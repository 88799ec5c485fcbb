import pytest
from sqlalchemy import select

from engine.rules import Rules
from league.accounts.models import Person
from league.core.db import db, new_id, transaction
from league.core.process import process
from league.practice import operations as practice
from league.ratings.models import SITE, LedgerLine
from league.tables import event_store
from league.tables.commands import setup as table_setup
from league.tables.computer import driver as computer
from league.tables.models import Match
from tests.engine.bots.views import move
from tests.support.audit import audit
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, catch_up, mover, play, sit_down


@pytest.fixture
def table(open_table):
    dealt = open_table(on_timeout="stand_in")
    sit_down(dealt.seats)
    return dealt


def run_out(clock, seats):
    """The player on the move lets all their time pass."""
    late = mover(seats)
    running = late.view["clock"]
    deadline = running["starts_at"] + running["move_ms"] + running["reserves"][running["seat"]]
    clock.pass_time(milliseconds=deadline - 1000 * clock.now.timestamp())
    catch_up(seats)
    return late


def play_around(clock, seats, gone, until=lambda view: False):
    """The others pass and play their first legal card. Each move for ``gone`` must be medium's, from their view."""
    while (view := catch_up(seats))["phase"] != "over" and not until(view):
        seat = mover(seats)
        if seat is not gone:
            assert seat.act(seat.view["legal"][0])["ok"]
            continue
        expected = [*view["actions"], move("medium", gone.view)]
        clock.pass_time(milliseconds=view["clock"]["starts_at"] + 500 - 1000 * clock.now.timestamp())
        after = catch_up(seats)
        assert (after["previous"] if after["deal"] > view["deal"] else after)["actions"] == expected
    return view


def test_medium_plays_out_the_match_which_counts_for_the_club_and_not_for_the_site(app, api, clock, table):
    gone = run_out(clock, table.seats)
    seat, view = gone.view["seat"], gone.view
    assert (view["on_timeout"], view["stand_ins"], len(view["actions"])) == ("stand_in", [seat], 1)
    last = play_around(clock, table.seats, gone)
    assert (last["result"]["ending"], last["stand_ins"]) == ("played", [])
    clock.run_jobs()
    archive = api.get(f"/matches/{table.match}/archive")
    assert archive["matches"][0]["stand_ins"] == [seat] and audit(archive) == []
    assert api.state(table.event)["status"] == "finished"
    with app.app_context():
        scopes = db.session.scalars(select(LedgerLine.scope).where(LedgerLine.match_id == table.match)).all()
    assert len(scopes) == 4 and SITE not in scopes
    notice = f"the computer played part of this match for <bdi>{gone.join()['view']['players'][seat]['name']}</bdi>"
    for path in (f"/matches/{table.match}/review", f"/matches/{table.match}"):
        assert notice in Visitor(app).client.get(path, headers={"Accept-Language": "en"}).text


def test_a_match_in_which_nobody_ran_out_is_an_ordinary_one(app, api, clock, table):
    table.seats[0].send("resign")
    clock.run_jobs()
    assert "stand_ins" not in api.get(f"/matches/{table.match}/archive")["matches"][0]
    with app.app_context():
        assert SITE in db.session.scalars(select(LedgerLine.scope).where(LedgerLine.match_id == table.match)).all()


def test_a_player_who_is_back_has_the_time_for_each_move_and_no_reserve(clock, table):
    gone = run_out(clock, table.seats)
    version = gone.view["version"]
    assert gone.send("take_seat_back")["ok"] and gone.send("take_seat_back")["ok"]
    assert (gone.catch_up()["stand_ins"], gone.view["version"]) == ([], version + 1)
    view = play_around(clock, table.seats, None, until=lambda view: view["clock"]["seat"] == gone.view["seat"])
    clock.pass_time(milliseconds=view["clock"]["starts_at"] - view["now"] + 29_900)
    assert gone.catch_up()["version"] == view["version"]
    clock.pass_time(milliseconds=100)
    assert gone.catch_up()["stand_ins"] == [gone.view["seat"]]


def test_a_move_takes_the_seat_back_and_nobody_else_can(clock, table):
    gone = run_out(clock, table.seats)
    for other in table.seats:
        assert other is gone or other.send("take_seat_back")["ok"]
    view = play_around(clock, table.seats, gone, until=lambda view: view["clock"]["seat"] == gone.view["seat"])
    assert view["stand_ins"] == [gone.view["seat"]]
    assert gone.act(gone.view["legal"][0])["ok"] and gone.catch_up()["stand_ins"] == []


def test_each_side_may_have_one_stand_in_and_loses_with_both_players_gone(api, clock, table):
    first, second = run_out(clock, table.seats).view["seat"], run_out(clock, table.seats).view["seat"]
    assert catch_up(table.seats)["stand_ins"] == sorted([first, second])
    partner = run_out(clock, table.seats).view["seat"]
    result = catch_up(table.seats)["result"]
    assert (partner, result["ending"], result["winner"]) == ((first + 2) % 4, "timeout", second % 2)
    assert audit(api.get(f"/matches/{table.match}/archive")) == []


def test_the_declarers_stand_in_plays_the_open_hand_and_its_owner_needs_none(clock, table):
    view = play(table.seats, until=lambda view: view["trick"] and len(view["trick"]["cards"]) == 2)
    declarer = run_out(clock, table.seats)
    assert declarer.view["seat"] == view["contract"]["declarer"] != view["turn"]
    after = play_around(clock, table.seats, declarer, until=lambda later: later["deal"] == 2)
    assert after["stand_ins"] == [declarer.view["seat"]]


def test_a_stand_in_waits_out_a_pause_and_goes_on_after_a_crash_with_no_worker(app, clock, table, monkeypatch):
    monkeypatch.setattr(process(app), "computer_pool", None)
    gone = run_out(clock, table.seats)
    seat = gone.view["seat"]
    view = play_around(clock, table.seats, gone, until=lambda view: view["clock"]["seat"] == seat)
    assert table.seats[(seat + 1) % 4].send("pause")["ok"]
    clock.pass_time(minutes=1)
    assert gone.catch_up()["actions"] == view["actions"] and gone.send("resume")["ok"]
    process(app).open_tables.clear()
    clock.pass_downtime(minutes=5)
    clock.pass_time(seconds=12)  # ten of them for everyone to reconnect
    assert gone.catch_up()["actions"][:-1] == view["actions"]


def test_the_desk_says_whom_the_computer_is_playing_for(app, clock, table):
    desk = Visitor(app, table.event.organiser)
    assert "Computer is playing" not in desk.open(f"/tournaments/{table.event.id}/desk").text
    run_out(clock, table.seats)
    assert desk.open(f"/tournaments/{table.event.id}/desk").text.count("Computer is playing") == 1


def test_the_choice_is_on_the_settings_form_and_the_api_refuses_any_other(app, api):
    event = api.event(2, start=False)
    Visitor(app, event.organiser).open(f"/tournaments/{event.id}/settings").submit(on_timeout="stand_in")
    api.start(event)
    view = InProcessSeat(app, api.matches(event)[0]["id"]).join()["view"]
    assert view["on_timeout"] == "stand_in" and "on_timeout" not in view["rules"]
    body = {"club": event.club, "name": "Salı", "format": "swiss", "deals": 3, "on_timeout": "wait"}
    assert api.attempt("POST", "/tournaments", event.organiser, **body).status in (400, 422)


@pytest.fixture
def against_hard(app, api, clock):
    """A person and three hard computer players at a live table, with one of those on the move."""
    account = api.account()
    with app.app_context(), transaction():
        person = db.session.scalars(select(Person).filter_by(name=account.name)).one()
        players = db.session.get_one(Match, practice.begin(person, "hard", Rules(), clock.now)).players
        table_setup.set_up([new := table_setup.NewMatch(new_id(), players, Rules(), 1, 0, is_rated=False)])
        table_setup.open_tables([new.id], None, clock.now)
    with app.app_context():
        computer.take_turn(new.id)
    seat = InProcessSeat(app, new.id, account)
    if sit_down([seat])["legal"]:
        seat.act("pass")
    seat.catch_up()
    return seat


def test_a_computer_player_whose_worker_never_answers_moves_and_does_not_lose_on_time(app, clock, against_hard):
    before = against_hard.view
    clock.pass_time(milliseconds=before["clock"]["starts_at"] - before["now"] + 4_000)
    after = against_hard.catch_up()
    assert (len(after["actions"]), after["result"], after["stand_ins"]) == (len(before["actions"]) + 1, None, [])
    with app.app_context():
        assert not event_store.load(against_hard.match).stood_in


def test_a_table_of_people_does_not_queue_for_a_busy_worker(app, against_hard, monkeypatch):
    before = against_hard.view
    monkeypatch.setattr(process(app).computer_pool, "callers", 10_000)
    with app.app_context():
        computer.take_turn(against_hard.match, sleep=lambda _seconds: None)
    assert len(against_hard.catch_up()["actions"]) == len(before["actions"]) + 1
