from datetime import timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import select

from league.core.config import Config
from league.core.db import db, transaction
from league.core.process import process
from league.tables import presence
from league.tables.models import Heartbeat, Presence
from tests.support.sockets import InProcessSeat, sit_down


@pytest.fixture
def near_its_deadline(app, api, clock, monkeypatch):
    """A table with a second left, one of whose players is also connected to another process."""
    match, accounts, _ = api.live_match(move_seconds=10, reserve_seconds=0)
    seats = [InProcessSeat(app, match, account) for account in accounts]
    player = sit_down(seats)["players"][0]["id"]
    clock.pass_time(seconds=11)
    monkeypatch.setattr(Config, "is_clustered", True)
    with app.app_context(), transaction():
        db.session.add(Heartbeat(name="other", beat_at=clock.now))
        db.session.add(Presence(sid="elsewhere", place=match, person_id=player, process="other"))
    return seats[0]


def test_nobody_loses_on_time_while_their_process_may_have_died(near_its_deadline, clock):
    clock.pass_time(seconds=2)
    assert near_its_deadline.catch_up()["result"] is None
    clock.pass_time(seconds=2)
    view = near_its_deadline.catch_up()
    assert (view["result"], view["notice"]) == (None, "downtime")


def test_the_deadline_holds_once_that_process_is_heard_from(near_its_deadline, clock, app):
    with app.app_context(), transaction():
        db.session.get(Heartbeat, "other").beat_at += timedelta(seconds=2)
    clock.pass_time(seconds=2)
    assert near_its_deadline.catch_up()["result"]["ending"] == "timeout"


def test_sockets_that_were_listed_afresh_while_they_waited_are_stored_once(app, api, clock, monkeypatch):
    match, accounts, _ = api.live_match()
    sit_down([InProcessSeat(app, match, account) for account in accounts])
    monkeypatch.setattr(Config, "is_clustered", True)
    *waiting, last = process(app).connections.values()
    with app.app_context():
        with transaction():
            presence.store_heartbeat(clock.now)
        process().unshared_sids = {each.sid for each in waiting}
        presence.arrive(last, presence.LOBBY)
        stored = db.session.execute(select(Presence.sid, Presence.place)).all()
    assert set(stored) == {(last.sid, presence.LOBBY), *((each.sid, match) for each in (*waiting, last))}
    assert not process(app).unshared_sids


def test_a_socket_waits_until_the_database_has_a_connection_to_spare(app, api, monkeypatch):
    seat = InProcessSeat(app, api.live_match()[0])
    with app.app_context():
        taken = [db.engine.connect() for _ in range(db.engine.pool.size() + 2)]
    monkeypatch.setattr("league.core.db.time", SimpleNamespace(sleep=lambda _seconds: taken.pop().close()))
    before = len(taken)
    assert seat.join()["ok"]
    assert len(taken) == before - 3
    for connection in taken:
        connection.close()
