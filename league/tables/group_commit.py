"""The quick path of a move: checked against the cached table, and committed together with other tables' moves.

A move is still durable before anyone hears of it. Whatever is not plainly in order (a refusal, a deadline, the last
card, a cache that another process has outrun, a failure to store) is left to ``dispatch.run_command``.
"""

import logging
import threading
import time
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

import orjson
from blinker import Signal
from sqlalchemy import Connection, bindparam, insert, update
from sqlalchemy.exc import DBAPIError

from league.core import locks
from league.core.db import appending, run_logging_errors
from league.core.locks import key_of
from league.core.process import process
from league.core.times import from_ms, utc_now
from league.tables import event_store
from league.tables.commands import moves
from league.tables.jobs import deadlines, downtime
from league.tables.models import Match, StoredEvent
from league.tables.state import Event, Table

logger = logging.getLogger(__name__)

committed = Signal("A group of moves was stored; the subject is their number.")
failed = Signal("A group of moves could not be stored; the subject is their number.")

# A commit costs more than a move, so a busy site spaces its commits out. A club's few tables never notice.
SPACING_FOR_A_TABLE_SECONDS = 0.0002
LONGEST_SPACING_SECONDS = 0.05
_LOCKED_OUT_SECONDS, _TRIES_WHILE_LOCKED_OUT = 0.02, 50

_APPEND = insert(StoredEvent)
_MOVE_DEADLINE = update(Match).where(Match.id == bindparam("match")).values(due_at=bindparam("due"))
# One round trip, which waits for nobody: it gives back the moves whose locks were free, and whether each was stored.
_APPEND_WHERE_FREE = f"""WITH moves AS MATERIALIZED (
    SELECT * FROM json_to_recordset(%s::json) AS sent (
        match_id text, number int, at_ms bigint, kind text, seat int, value json,
        due timestamp, own bigint, within bigint
    )
    WHERE pg_try_advisory_xact_lock_shared({locks.SITE_KEY}) AND pg_try_advisory_xact_lock_shared(within)
        AND pg_try_advisory_xact_lock(own)
), stored AS (
    INSERT INTO match_events (match_id, number, at_ms, kind, seat, value)
    SELECT match_id, number, at_ms, kind, seat, value FROM moves ON CONFLICT DO NOTHING RETURNING match_id
), watched AS (
    UPDATE matches SET due_at = (SELECT due FROM moves WHERE match_id = id)
    WHERE id = ANY (ARRAY(SELECT match_id FROM stored JOIN moves USING (match_id) WHERE due IS NOT NULL))
)
SELECT match_id, match_id IN (SELECT match_id FROM stored) FROM moves"""


class Move(NamedTuple):
    event: Event
    after: Table
    due: datetime | None  # for its match's row, if that has to change


@dataclass(slots=True)
class Group:
    by_match: dict[str, Move]
    waiting: list[threading.Lock] = field(default_factory=list)  # one each: a shared lock frees one a turn of the loop
    is_stored: dict[str, bool] = field(default_factory=dict)  # by match, apart from those that were locked


def try_move(match_id: str, person_id: str, version: int, action: str) -> Table | None:
    """The table after the move, or ``None`` if this path did not store it."""
    now = utc_now()
    if not _has_a_heartbeat(now):
        return None
    if (table := process().open_tables.get(match_id)) is None or deadlines.is_overdue(table, now):
        return None
    event, after = moves.checked_move(table, person_id, version, action, now)
    if after.is_over:
        return None
    move = Move(event, after, from_ms(due or 0) if (due := after.watched_from) != table.watched_from else None)
    for _try in range(_TRIES_WHILE_LOCKED_OUT):
        if (is_stored := _store_with_others(match_id, move)) is not None:
            return after if is_stored else None
        time.sleep(_LOCKED_OUT_SECONDS)  # a whole round's moves on the ordinary path would lock each other out
    return None


def _has_a_heartbeat(now: datetime) -> bool:
    """A saturated loop starves its job. One move then beats on the ordinary path, which all of them would choke."""
    for _try in range(_TRIES_WHILE_LOCKED_OUT):
        if (is_recent := downtime.is_up_to_date(now, downtime.GAP / 2)) or not process().beating.locked():
            return is_recent
        time.sleep(_LOCKED_OUT_SECONDS)
    return False


def _store_with_others(match_id: str, move: Move) -> bool | None:
    """The first to come waits for the others, and commits for them all."""
    state = process()
    if group := state.gathering_moves:
        if match_id in group.by_match:
            return False
        group.by_match[match_id] = move
        group.waiting.append(latch := threading.Lock())
        latch.acquire()
        latch.acquire()
        return group.is_stored.get(match_id)
    group = state.gathering_moves = Group({match_id: move})
    try:
        spacing = min(SPACING_FOR_A_TABLE_SECONDS * len(state.open_tables), LONGEST_SPACING_SECONDS)
        time.sleep(max(state.last_group_commit + spacing - time.monotonic(), 0))
        state.gathering_moves, state.last_group_commit = None, time.monotonic()
        group.is_stored = _commit(group.by_match)
        for moved in (each.after for key, each in group.by_match.items() if group.is_stored.get(key)):
            event_store.remember(moved)
            run_logging_errors(event_store.changed.send, moved)
    finally:
        for latch in group.waiting:
            latch.release()
    return group.is_stored.get(match_id)


def _commit(by_match: dict[str, Move]) -> dict[str, bool]:
    try:
        with appending() as connection:
            is_stored = (_on_sqlite if connection.dialect.name == "sqlite" else _on_postgresql)(connection, by_match)
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        logger.warning("%d moves were not stored together, and are tried one by one: %s", len(by_match), cause)
        is_stored = dict.fromkeys(by_match, False)
    committed.send(stored := sum(is_stored.values()))
    if stored < len(is_stored):
        failed.send(len(is_stored) - stored)
    return is_stored


def _on_sqlite(connection: Connection, by_match: dict[str, Move]) -> dict[str, bool]:
    connection.execute(_APPEND, [_row(move) for move in by_match.values()])
    if due := [{"match": key, "due": move.due} for key, move in by_match.items() if move.due]:
        connection.execute(_MOVE_DEADLINE, due)
    return dict.fromkeys(by_match, True)


def _on_postgresql(connection: Connection, by_match: dict[str, Move]) -> dict[str, bool]:
    rows = [
        _row(move) | {"due": move.due, "own": key_of(key), "within": key_of(move.after.terms.tournament_id or key)}
        for key, move in by_match.items()
    ]
    return dict(connection.exec_driver_sql(_APPEND_WHERE_FREE, (orjson.dumps(rows).decode(),)).all())


def _row(move: Move) -> dict[str, Any]:
    return {"match_id": move.after.terms.match_id, "number": move.after.version, **move.event._asdict()}
