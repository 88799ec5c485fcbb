from datetime import timedelta

import pytest

from league.core.config import Config
from league.core.db import db, transaction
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
