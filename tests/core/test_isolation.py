"""Every job goes on past an item that fails, and says so once."""

import pytest
from sqlalchemy import select, text

from league import settlement
from league.core import isolation
from league.core.db import db, send_after_commit, transaction
from league.core.process import process
from league.ratings import boards, ledger, policy
from league.ratings import jobs as rating_jobs
from league.ratings.models import Replay
from league.tables import event_store
from league.tables.models import Heartbeat, Match
from league.verify.aces import tallying
from league.verify.aces.models import TalliedMatch
from tests.support.sockets import catch_up, play, seats_at, sit_down


@pytest.fixture
def errors(caplog):
    def take():
        logged = [record.message for record in caplog.records if record.levelname == "ERROR"]
        caplog.clear()
        return logged

    return take


def change(app, statement, **values):
    with app.app_context(), transaction():
        db.session.execute(text(statement), values)
    process(app).open_tables.clear()


def two_tables(app, api):
    event = api.event(4)
    tables = [seats_at(app, event, match) for match in api.matches(event, "ready")]
    for seats in tables:
        sit_down(seats)
    return event, tables


def test_a_failed_task_is_undone_and_announces_nothing_while_the_rest_is_stored(app, clock, errors):
    heard = []
    with app.app_context(), event_store.awaits_settling.connected_to(heard.append):
        with transaction():
            for name in ("first", "faulty", "last"):
                with isolation.isolated(f"store {name}"):
                    db.session.add(Heartbeat(name=name, beat_at=clock.now))
                    db.session.flush()
                    send_after_commit(event_store.awaits_settling, name)
                    assert name != "faulty"
        assert set(db.session.scalars(select(Heartbeat.name))) == {"site", "first", "last"}
    assert (heard, errors()) == (["first", "last"], ["could not store faulty"])


def test_a_match_whose_row_is_beyond_reading_stops_no_deadline_and_no_credit(app, api, clock, errors):
    _, (broken, other) = two_tables(app, api)
    change(app, "DELETE FROM seats WHERE match_id = :id", id=broken[0].match)
    clock.pass_downtime(minutes=10)
    assert catch_up(other)["notice"] == "downtime"
    for _sweep in range(3):
        clock.pass_time(minutes=3)
    assert catch_up(other)["result"]["ending"] == "timeout"
    assert [each.replace(broken[0].match, "M") for each in errors()] == [
        "could not give match M its time back",
        "could not enforce the deadline of match M",
    ]


def test_a_result_that_cannot_be_rated_holds_up_neither_others_nor_its_event(app, api, clock, monkeypatch, errors):
    event = api.event(4, play="paper")
    first, second = api.matches(event, "ready")
    rate = policy.rate
    with monkeypatch.context() as broken:
        broken.setattr(
            policy, "rate", lambda match, now, **more: 1 / 0 if match.id == first["id"] else rate(match, now, **more)
        )
        for match in (first, second):
            api.result(event, match, (100, 50))
        clock.pass_time(seconds=1)
        assert {match["round"] for match in api.matches(event, "ready")} == {2}
        assert errors() == [f"could not settle match {first['id']}"]
    with app.app_context():
        settlement.settle(clock.now)
        assert not db.session.get(Match, first["id"]).is_unsettled


def test_the_aces_are_counted_past_a_match_that_cannot_be_dealt_again(app, api, clock, errors):
    _, tables = two_tables(app, api)
    for seats in tables:
        play(seats)
    broken, other = (seats[0].match for seats in tables)
    change(app, "UPDATE matches SET transcript = '7' WHERE id = :id", id=broken)
    with app.app_context():
        tallying.sweep(clock.now)
        assert dict(db.session.execute(select(TalliedMatch.match_id, TalliedMatch.deals)).all()) == {
            broken: 0,
            other: 3,
        }
    assert errors() == [f"could not count the cards of match {broken}"]


def test_one_clubs_ratings_are_replayed_though_anothers_cannot_be(app, clock, monkeypatch, errors):
    replay = ledger._replay
    monkeypatch.setattr(ledger, "_replay", lambda scope, start: 1 / 0 if scope == "broken" else replay(scope, start))
    with app.app_context():
        with transaction():
            db.session.add_all([Replay(scope="broken", sequence=2), Replay(scope="sound", sequence=1)])
        rating_jobs.sweep(clock.now)
        assert db.session.scalars(select(Replay.scope)).all() == ["broken"]
    assert errors() == ["could not replay the ratings of broken"]


def test_a_week_is_closed_though_an_earlier_one_cannot_be(app, api, clock, monkeypatch, errors):
    close = boards._close
    monkeypatch.setattr(boards, "_close", lambda week, now: 1 / 0 if week == "2026-W52" else close(week, now))
    for _week in range(2):
        event = api.event(2)
        sit_down(seats := seats_at(app, event, api.matches(event)[0]))
        play(seats)
        clock.pass_time(weeks=1)
    assert len(api.get("/boards/weekly/2026-W53")["rows"]) == 4
    assert errors() == ["could not close week 2026-W52"]
