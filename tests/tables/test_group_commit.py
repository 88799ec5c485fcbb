"""The quick path of a move is really taken, and its failures are logged and counted."""

import re
import time
from datetime import timedelta
from types import SimpleNamespace

import pytest

from league.core.db import db
from league.core.process import process
from league.operating import metrics
from league.tables import group_commit
from league.tables.commands import moves
from league.tables.state import Table
from tests.support.sockets import InProcessSeat, catch_up, mover, play


@pytest.fixture
def counted(app):
    def so_far(outcome):
        with app.app_context():
            found = re.search(rf'batak_grouped_moves_total{{outcome="{outcome}"}} (\S+)', metrics.exposition().decode())
        return float(found[1]) if found else 0

    return so_far


def test_every_move_but_the_last_takes_the_quick_path(table, counted, monkeypatch):
    ordinary, act, before = [], moves.act, counted("stored")
    monkeypatch.setattr(moves, "act", lambda *arguments: ordinary.append(arguments) or act(*arguments))
    first_version = catch_up(table.seats)["version"]
    move_count = play(table.seats)["version"] - first_version
    assert (counted("stored") - before, len(ordinary)) == (move_count - 1, 1)


def test_a_group_that_cannot_be_stored_is_logged_counted_and_tried_the_ordinary_way(
    app, table, counted, monkeypatch, caplog
):
    with app.app_context():
        dialect = db.engine.dialect
    committing = "do_commit" if dialect.name == "sqlite" else "do_execute"  # there the statement commits itself

    def fail_once(*_arguments):
        monkeypatch.setattr(dialect, committing, commit)
        raise dialect.loaded_dbapi.OperationalError("disk I/O error")

    commit, before, seat = getattr(dialect, committing), counted("failed"), mover(table.seats)
    monkeypatch.setattr(dialect, committing, fail_once)
    assert seat.act("9")["ok"]
    assert catch_up(table.seats)["actions"] == ["9"]
    assert counted("failed") - before == 1
    assert "1 moves were not stored together, and are tried one by one: disk I/O error" in caplog.text


def test_moves_keep_the_heartbeat_going_when_its_job_gets_no_turn(table, clock):
    first = catch_up(table.seats)["version"]
    for _move in range(4):
        clock.now += timedelta(seconds=3)
        seat = mover(table.seats)
        assert seat.act(seat.view["legal"][0]).get("ok")
    assert catch_up(table.seats)["version"] == first + 4  # and no downtime was credited


def test_a_move_waits_for_a_late_heartbeat_and_stays_on_the_quick_path(app, table, clock, counted, monkeypatch):
    state, before, seat = process(app), counted("stored"), mover(table.seats)

    def beat_meanwhile(_seconds):
        if state.beating.locked():
            state.last_heartbeat = clock.now
            state.beating.release()

    clock.now += timedelta(seconds=3)
    state.beating.acquire()
    monkeypatch.setattr(group_commit, "time", SimpleNamespace(sleep=beat_meanwhile, monotonic=time.monotonic))
    assert seat.act("9")["ok"]
    assert counted("stored") - before == 1


def test_a_crowd_at_a_finished_table_has_it_replayed_once(app, table, monkeypatch):
    last, applied, apply = play(table.seats), [], Table.after
    process(app).ended_tables.clear()
    monkeypatch.setattr(Table, "after", lambda state, event: applied.append(event) or apply(state, event))
    assert [InProcessSeat(app, table.match).join()["view"]["result"] for _ in range(5)] == [last["result"]] * 5
    assert len(applied) == last["version"]
