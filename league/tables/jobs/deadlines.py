"""What the server does by itself when a table's deadline passes. Safe to run twice, or late."""

from datetime import datetime

from blinker import Signal
from sqlalchemy import bindparam, select

from engine.cards import Team
from engine.match import Ending
from league.core.db import db
from league.core.isolation import isolated
from league.core.times import to_ms
from league.tables import event_store, presence
from league.tables.commands import fair_shuffle, stand_ins, waiting
from league.tables.commands import pauses as table_pauses
from league.tables.locking import changing
from league.tables.models import Match, MatchStatus, StoredEvent
from league.tables.state import Event, EventKind, PauseReason, Table

passing = Signal("Inside the transaction that would forfeit a match, whose id is the subject. A receiver may hold it.")

_WATCHED = select(Match.id, Match.tournament_id).where(Match.due_at <= bindparam("now")).order_by(Match.due_at)


def sweep(now: datetime) -> None:
    locked = set()
    for match_id, tournament_id in db.session.connection().execute(_WATCHED, {"now": now}).all():
        with isolated(f"enforce the deadline of match {match_id}") as attempt:
            if (tournament_id or match_id) not in locked and is_overdue(event_store.load(match_id), now):
                with changing(match_id, now, if_free=True) as table:
                    enforce(table, now)
        if attempt.was_locked:
            locked.add(tournament_id or match_id)


def is_overdue(table: Table, now: datetime) -> bool:
    return table.due_at is not None and table.due_at <= to_ms(now)


def enforce(table: Table, now: datetime) -> Table:
    """Returns the same value if nothing was due."""
    if not is_overdue(table, now) or presence.is_in_doubt(table):
        return table
    if table.pauses:
        return table_pauses.resume(table, [PauseReason.GRANTED], now)
    if table.is_locked and not table.game:
        return fair_shuffle.deal(table, now)
    if table.terms.is_practice:
        return event_store.record(table, Event(EventKind.STOP, to_ms(now)))
    if table.game:
        return stand_ins.move_or_time_out(table, now)
    if table.play_by:
        return waiting.free_stale_seats(table, now)
    if any(is_held for _receiver, is_held in passing.send(table.terms.match_id, now=now)):
        return event_store.load(table.terms.match_id)
    # A duplicate round has one deadline, and starts without the tables that miss it.
    judged = [_forfeit_the_absent(each, now) for each in fair_shuffle.sharing_the_shuffle(table)]
    return fair_shuffle.lock_if_all_are_here(judged[table.terms.table_index], now)


def _forfeit_the_absent(table: Table, now: datetime) -> Table:
    if table.status != MatchStatus.READY or table.is_set_aside or not (absent := absent_teams(table)):
        return table
    # Outside a tournament, a match that never began is nobody's loss: the absent player's partner may be a stranger.
    is_in_a_tournament = db.session.get_one(Match, table.terms.match_id).tournament_id is not None
    winner = 1 - absent[0] if is_in_a_tournament and len(absent) == 1 else None
    return event_store.record(table, Event(EventKind.NO_SHOW, to_ms(now), value=winner))


def was_a_no_show(match: Match) -> bool:
    """Whether the deadline's forfeit is the last word on the match."""
    last = select(StoredEvent.kind).where(StoredEvent.match_id == match.id).order_by(StoredEvent.number.desc())
    return match.ending == Ending.FORFEIT and db.session.scalar(last.limit(1)) == EventKind.NO_SHOW


def absent_teams(table: Table) -> list[Team]:
    """Sitting down is enough against a pair that never did; if both did, it is who stayed that counts."""
    marks = presence.devices(table) if all(table.pledges) else table.pledges
    return [team for team in (0, 1) if not (marks[team] and marks[team + 2])]
