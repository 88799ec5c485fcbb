"""The quick path of a move: checked against the cached table, and committed together with other tables' moves.

A move is still durable before anyone hears of it. Whatever is not plainly in order (a refusal, a deadline, the last
card, a cache that another process has outrun, a failure to store) is left to ``dispatch.run_command``.
"""

import logging
import threading
import time
from dataclasses import dataclass, field

from blinker import Signal
from sqlalchemy import bindparam, insert, update
from sqlalchemy.exc import DBAPIError

from league.core.db import appending, run_logging_errors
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

_APPEND = insert(StoredEvent)
_MOVE_DEADLINE = update(Match).where(Match.id == bindparam("match")).values(due_at=bindparam("due"))


@dataclass(slots=True)
class Group:
    by_match: dict[str, tuple[Event, Table]]  # each move, with the table that follows
    waiting: list[threading.Lock] = field(default_factory=list)  # one each: a shared lock frees one a turn of the loop
    is_stored: bool = False


def try_move(match_id: str, person_id: str, version: int, action: str) -> Table | None:
    """The table after the move, or ``None`` if this path did not store it."""
    table, now = process().open_tables.get(match_id), utc_now()
    # A saturated loop starves the heartbeat's job. The ordinary path then beats, before the gap counts as downtime.
    if table is None or deadlines.is_overdue(table, now) or not downtime.is_up_to_date(now, downtime.GAP / 2):
        return None
    event, after = moves.checked_move(table, person_id, version, action, now)
    return after if not after.is_over and _store_with_others(event, after) else None


def _store_with_others(event: Event, table: Table) -> bool:
    """The first to come waits for the others, and commits for them all."""
    state = process()
    if group := state.gathering_moves:
        if table.terms.match_id in group.by_match:
            return False
        group.by_match[table.terms.match_id] = event, table
        group.waiting.append(latch := threading.Lock())
        latch.acquire()
        latch.acquire()
        return group.is_stored
    group = state.gathering_moves = Group({table.terms.match_id: (event, table)})
    try:
        spacing = min(SPACING_FOR_A_TABLE_SECONDS * len(state.open_tables), LONGEST_SPACING_SECONDS)
        time.sleep(max(state.last_group_commit + spacing - time.monotonic(), 0))
        state.gathering_moves, state.last_group_commit = None, time.monotonic()
        group.is_stored = _commit(group)
        for _, moved in group.by_match.values() if group.is_stored else ():
            event_store.remember(moved)
            run_logging_errors(event_store.changed.send, moved)
    finally:
        for latch in group.waiting:
            latch.release()
    return group.is_stored


def _commit(group: Group) -> bool:
    by_match = sorted(group.by_match.items())  # in one order, so that two processes cannot deadlock
    events = [{"match_id": key, "number": table.version, **event._asdict()} for key, (event, table) in by_match]
    due = [{"match": key, "due": from_ms(table.due_at or 0)} for key, (_, table) in by_match]
    try:
        with appending() as connection:
            connection.execute(_APPEND, events)
            connection.execute(_MOVE_DEADLINE, due)
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        logger.warning("%d moves were not stored together, and are tried one by one: %s", len(by_match), cause)
        failed.send(len(by_match))
        return False
    committed.send(len(by_match))
    return True
