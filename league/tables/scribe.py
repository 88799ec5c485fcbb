"""The short way for an ordinary move: checked against the cached table, and stored together with other tables' moves.

A move is still durable before anyone hears of it. Whatever is not plainly in order (a refusal, a deadline, the last
card, a cache that another process has outrun, a failure to store) is left to ``playing.act``, which says why.
"""

import logging
import threading
import time
from dataclasses import dataclass, field

from blinker import Signal
from flask import Flask
from sqlalchemy import bindparam, insert, update
from sqlalchemy.exc import DBAPIError

from engine.rules import IllegalAction
from league.db import appending, speak
from league.tables import downtime, log, playing
from league.tables.models import LoggedEvent, Match
from league.tables.state import Event, Table
from league.times import from_ms, to_ms, utc_now

logger = logging.getLogger(__name__)

committed = Signal("A group of moves was stored; the subject is their number.")
failed = Signal("A group of moves could not be stored; the subject is their number.")

# A commit costs more than a move, so a busy site spaces its commits out. A club's few tables never notice.
SPACING_FOR_A_TABLE_SECONDS = 0.0002
LONGEST_SPACING_SECONDS = 0.02

_APPEND = insert(LoggedEvent)
_MOVE_DEADLINE = update(Match).where(Match.id == bindparam("match")).values(due_at=bindparam("due"))


@dataclass(slots=True)
class _Group:
    moves: dict[str, tuple[Event, Table]] = field(default_factory=dict)  # by match, with the table that follows
    waiting: list[threading.Lock] = field(default_factory=list)  # one each: a shared lock frees one a turn of the loop
    is_stored: bool = False


_gathering: _Group | None = None
_last_commit = 0.0


def try_move(app: Flask, person_id: str | None, match_id: str, version: int, action: str) -> Table | None:
    """The table after the move, or ``None`` if this way did not store it."""
    table, now = log.cached.get(match_id), utc_now()
    if table is None or table.version != version or table.pauses or not downtime.is_up_to_date(app, now):
        return None
    game, now_ms = table.game, to_ms(now)
    if game is None or table.seat_of(person_id) != game.actor or (table.due_at or 0) <= now_ms:
        return None
    event = playing.move(game, action, now_ms)
    try:
        after = table.after(event)
    except IllegalAction:
        return None
    return after if not after.is_over and _store_with_others(app, event, after) else None


def _store_with_others(app: Flask, event: Event, table: Table) -> bool:
    """The first to come waits for the others, and commits for them all."""
    global _gathering, _last_commit
    if group := _gathering:
        if table.terms.match_id in group.moves:
            return False
        group.moves[table.terms.match_id] = event, table
        group.waiting.append(latch := threading.Lock())
        latch.acquire()
        latch.acquire()
        return group.is_stored
    group = _gathering = _Group({table.terms.match_id: (event, table)})
    try:
        spacing = min(SPACING_FOR_A_TABLE_SECONDS * len(log.cached), LONGEST_SPACING_SECONDS)
        time.sleep(max(_last_commit + spacing - time.monotonic(), 0))
        _gathering, _last_commit = None, time.monotonic()
        with app.app_context():
            group.is_stored = _commit(group)
            for _, moved in group.moves.values() if group.is_stored else ():
                log.remember(moved)
                speak(log.changed.send, moved)
    finally:
        for latch in group.waiting:
            latch.release()
    return group.is_stored


def _commit(group: _Group) -> bool:
    moves = sorted(group.moves.items())  # in one order, so that two processes cannot deadlock
    events = [{"match_id": key, "number": table.version, **event._asdict()} for key, (event, table) in moves]
    deadlines = [{"match": key, "due": from_ms(table.due_at or 0)} for key, (_, table) in moves]
    try:
        with appending() as connection:
            connection.execute(_APPEND, events)
            connection.execute(_MOVE_DEADLINE, deadlines)
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        logger.warning("%d moves were not stored together, and are tried one by one: %s", len(moves), cause)
        failed.send(len(moves))
        return False
    committed.send(len(moves))
    return True
