"""One match whose stored log cannot be read is set aside, and stops nothing else."""

import random
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from league.core.db import db, transaction
from league.core.process import process
from tests.support.api import Api
from tests.support.audit import audit, audit_chain
from tests.support.pages import Visitor
from tests.support.server import Server
from tests.support.sockets import InProcessSeat, RemoteSeat, catch_up, mover, play, seats_at, sit_down

ONE_EVENT = "WHERE match_id = :match AND number = :number"
WRONG_ACTION = f"""UPDATE match_events SET value = '["XX", 0]' {ONE_EVENT}"""
DAMAGE = (
    WRONG_ACTION,
    f"UPDATE match_events SET kind = 'nonsense' {ONE_EVENT}",
    f"DELETE FROM match_events {ONE_EVENT}",
)
ONLY_IN_SQLITE = (
    f"UPDATE match_events SET value = '[unreadable' {ONE_EVENT}",
    f"UPDATE match_events SET at_ms = 'noon' {ONE_EVENT}",
)


@pytest.fixture
def damage(app):
    def spoil(match_id, number, statement=WRONG_ACTION):
        with app.app_context(), transaction():
            assert db.session.execute(text(statement), {"match": match_id, "number": number}).rowcount == 1
        process(app).open_tables.clear()  # as after a restart

    return spoil


@pytest.fixture
def errors(caplog):
    """Takes the errors logged so far."""

    def take():
        logged = [record.message for record in caplog.records if record.levelname == "ERROR"]
        caplog.clear()
        return logged

    return take


def in_play(app, api, size=4, **plan):
    """An event whose first table is in its second deal, and whose others are dealt."""
    event = api.event(size, **plan)
    tables = [seats_at(app, event, match) for match in api.matches(event, "ready")]
    for step in ("join", "pledge", "reveal"):
        for seat in (seat for seats in tables for seat in seats):
            assert getattr(seat, step)()["ok"]
    play(tables[0], until=lambda view: view["deal"] == 2 and len(view["actions"]) == 20)
    return event, tables


def told(archive, seats):
    return next(match for match in archive["matches"] if match["id"] == seats[0].match)


def test_it_is_set_aside_logged_once_and_shown_while_the_others_time_out(app, api, clock, damage, errors):
    event, (damaged, other) = in_play(app, api)
    damage(damaged[0].match, damaged[0].view["version"] - 5)
    for _sweep in range(3):
        clock.pass_time(minutes=3)

    assert errors() == [f"match {damaged[0].match} was set aside, as its log cannot be read"]
    assert catch_up(other)["result"]["ending"] == "timeout"
    view = catch_up(damaged)
    assert (view["pause"]["reasons"], view["legal"], view["result"]) == (["set_aside"], [], None)
    assert [damaged[0].send("resign")["error"], damaged[0].act("SA")["error"]] == ["set_aside"] * 2
    page = Visitor(app, event.organiser).open(f"/tournaments/{event.id}/desk")
    assert "This match's record is damaged" in page.text
    page.submit("/desk/pause").submit("/desk/resume")
    assert catch_up(damaged)["pause"]["reasons"] == ["set_aside"]
    assert page.open(f"/tournaments/{event.id}/log").text.count("Set aside, as its record could not be read") == 1


def test_a_ruling_ends_the_round_and_its_archive_says_what_happened(app, api, clock, damage, errors):
    event, (damaged, other) = in_play(app, api)
    first_deal, actions = damaged[0].view["score"], damaged[0].view["actions"]
    damage(damaged[0].match, damaged[0].view["version"] - 5)
    clock.pass_time(minutes=3)
    assert api.result(event, {"id": damaged[0].match}, (120, 80), reason="Kayıt bozuldu").status == 200

    (archive,) = audit_chain(api, event)
    match = told(archive, damaged)
    assert (match["set_aside"], match["ending"], match["score"]) == (True, "stopped", first_deal)
    assert (match["deals"][1]["actions"], match["ruling"]) == (actions[:-6], {"winner": 0, "score": [120, 80]})
    assert "set_aside" not in told(archive, other)
    assert {match["round"] for match in api.matches(event, "ready")} == {2}
    assert len(errors()) == 1


def test_it_can_be_played_again(app, api, clock, damage, errors):
    event, (damaged,) = in_play(app, api, 2)
    damage(damaged[0].match, 30)
    clock.pass_time(minutes=3)
    Visitor(app, event.organiser).open(f"/matches/{damaged[0].match}").submit("/replay", {"replay-reason": "Bozuk"})

    (again,) = api.matches(event, "ready")
    assert catch_up(damaged)["successor"] == again["id"]
    sit_down(seats := seats_at(app, event, again))
    play(seats)
    assert told(audit_chain(api, event)[-1], damaged)["set_aside"]
    assert api.state(event)["status"] == "finished"
    assert len(errors()) == 1


@pytest.mark.parametrize(
    "statement", [*DAMAGE[1:], *(pytest.param(each, marks=pytest.mark.sqlite) for each in ONLY_IN_SQLITE)]
)
def test_whichever_event_is_damaged_it_can_be_ruled_on_and_verified(app, api, clock, damage, errors, statement):
    before_the_play = range(1, 12)  # the opening, four pledges, the lock, four contributions and the deal
    for number in (1, *random.Random(statement).sample(before_the_play, 4), 13):
        event = api.event(2)
        sit_down(seats := seats_at(app, event, api.matches(event)[0]))
        play(seats, until=lambda view: len(view["actions"]) == 8)
        damage(seats[0].match, number, statement)
        page = Visitor(app, event.organiser)
        assert "record is damaged" in page.open(f"/tournaments/{event.id}/desk").text, number
        clock.pass_time(seconds=1)
        assert [page.open(f"/{kind}/{seats[0].match}").status for kind in ("matches", "tables")] == [200, 200]
        assert api.result(event, {"id": seats[0].match}, (1, 0), reason="Bozuk").status == 200
        assert audit(*audit_chain(api, event)) == ["cut_short", "ruling"]
        assert len(errors()) == 1


def test_a_stored_result_stands_though_its_log_is_damaged_later(app, api, clock, damage):
    event, (seats,) = in_play(app, api, 2)
    result = play(seats)["result"]
    damage(seats[0].match, 30)
    clock.pass_time(seconds=1)

    watcher = InProcessSeat(app, seats[0].match)
    assert watcher.join()["view"]["result"] == result
    Visitor(app, event.organiser).open(f"/matches/{seats[0].match}").submit("/replay", {"replay-reason": "İtiraz"})
    first, *_, last = audit_chain(api, event)
    assert told(last, seats) == told(first, seats) | {"ruling": {"winner": None, "score": [0, 0]}}


def test_a_sealed_duplicate_match_that_is_damaged_does_not_stop_the_last_table(app, api, clock, damage, errors):
    event, (sealed, last) = in_play(app, api, format="swiss", rounds=1, duplicate=True)
    play(sealed)
    damage(sealed[0].match, 30)
    assert play(last)["result"]["ending"] == "played"
    clock.pass_time(seconds=1)
    assert api.attempt("GET", f"/matches/{last[0].match}/archive").status == 409

    assert api.result(event, {"id": sealed[0].match}, (0, 0), reason="Bozuk").status == 200
    (archive,) = audit_chain(api, event)
    assert [told(archive, seats)["ending"] for seats in (sealed, last)] == ["stopped", "played"]
    assert len(errors()) == 1


def test_a_duplicate_round_starts_without_a_table_that_is_set_aside(app, api, clock, damage, errors):
    event = api.event(4, format="swiss", rounds=1, duplicate=True)
    damaged, other = (seats_at(app, event, match) for match in api.matches(event, "ready"))
    damage(damaged[0].match, 1, DAMAGE[1])
    sit_down(other)
    clock.pass_time(seconds=1)
    play(other)
    assert api.result(event, {"id": damaged[0].match}, (0, 0)).status == 200
    assert told(audit_chain(api, event)[-1], other)["ending"] == "played"
    assert len(errors()) == 1


def test_a_match_with_no_organiser_is_stopped(app, clock, damage, errors):
    visitor = Visitor(app).open("/practice").submit(level="easy")
    seat = InProcessSeat(app, visitor.path.rpartition("/")[2], browser=visitor.client)
    sit_down([seat])
    damage(seat.match, 3, DAMAGE[1])
    clock.pass_time(minutes=11)
    view = seat.catch_up()
    assert (view["set_aside"], view["result"]["ending"]) == (True, "stopped")
    assert len(errors()) == 1


def test_the_server_starts_with_it_and_the_other_table_plays_on(tmp_path):
    server, seats = Server(tmp_path), []
    try:
        api = Api(server.url)
        event = api.event(4)
        matches = api.matches(event, "ready")
        for match in matches:
            seats += [RemoteSeat(server.url, match["id"], account) for account in event.seats(match)]
            sit_down(seats[-4:])
            play(seats[-4:], until=lambda view: len(view["actions"]) == 10)
        server.kill()
        with closing(sqlite3.connect(tmp_path / "batak.sqlite3")) as database, database:
            database.execute(WRONG_ACTION, {"match": matches[0]["id"], "number": 15})
        server.start()

        seats += [RemoteSeat(server.url, match["id"], account) for match in matches for account in event.seats(match)]
        assert [seat.join()["view"]["set_aside"] for seat in seats[-8:]] == [True] * 4 + [False] * 4
        player = mover(seats[-4:])
        assert player.act(player.view["legal"][0])["ok"]
        assert server.log.read_text().count("was set aside") == 1
    finally:
        for seat in seats:
            seat.close()
        server.stop()
