"""Reading a table from its log, and appending to it. Tables in play are cached, and checked against the log."""

from typing import Any

from blinker import Signal
from sqlalchemy import func, select, update

from league.db import after_commit, announce, db, find, insert_all
from league.tables.models import LoggedEvent, Match, Shuffle, Status
from league.tables.state import Event, ShuffleState, Table, Terms
from league.times import from_ms, to_ms

changed = Signal("A table's log has grown; the subject is the Table.")
awaits_settling = Signal("A result was written or altered; the subject is the match's id.")

# Only tables in play: their seats and terms are locked, so the log's length alone says whether a copy is current.
_in_play: dict[str, Table] = {}


def load(match_id: str) -> Table:
    cached = _in_play.get(match_id)
    last_number = select(func.max(LoggedEvent.number)).where(LoggedEvent.match_id == match_id)
    if cached and cached.version == db.session.scalar(last_number):
        return cached
    table = _before_any_event(find(Match, match_id))
    events = select(LoggedEvent.kind, LoggedEvent.at_ms, LoggedEvent.seat, LoggedEvent.value)
    for row in db.session.execute(events.where(LoggedEvent.match_id == match_id).order_by(LoggedEvent.number)):
        table = table.after(Event(*row))
    return table


def record(table: Table, event: Event) -> Table:
    match_id, after = table.terms.match_id, table.after(event)
    insert_all(LoggedEvent, [{"match_id": match_id, "number": after.version, **event._asdict()}])
    db.session.execute(update(Match).where(Match.id == match_id).values(_summary(table, after, event)))
    after_commit(lambda: _remember(after))
    announce(changed, after)
    if after.is_over:
        announce(awaits_settling, match_id)
    return after


def shuffle_state(row: Shuffle) -> ShuffleState:
    return ShuffleState(row.id, row.seed, row.commitment, row.lock, row.contributions)


def _remember(table: Table) -> None:
    if table.status == Status.PLAYING:
        _in_play[table.terms.match_id] = table
    else:
        _in_play.pop(table.terms.match_id, None)


def _before_any_event(match: Match) -> Table:
    terms = Terms(
        match_id=match.id,
        rules=match.rules,
        time_control=match.time_control,
        players=match.players,
        table_index=match.table_index,
        forfeits_latecomers=match.forfeits_latecomers,
        limit_ms=match.limit_minutes and 60_000 * match.limit_minutes,
        opens_at=to_ms(match.opens_at) if match.opens_at else None,
        successor_id=match.successor_id,
    )
    return Table(terms, shuffle_state(match.shuffle) if match.shuffle else None)


def _summary(before: Table, after: Table, event: Event) -> dict[str, Any]:
    columns: dict[str, Any] = {"status": after.status, "due_at": after.due_at and from_ms(after.due_at)}
    if after.sit_by != before.sit_by:
        columns["sit_by"] = after.sit_by and from_ms(after.sit_by)
    if after.is_over:
        columns["is_unsettled"] = True
    if after.result:
        deals = after.game.deals if after.game else ()
        columns |= after.result._asdict() | {
            "score": list(after.result.score),
            "transcript": [{"actions": list(deal.actions), "score": deal.score and list(deal.score)} for deal in deals],
        }
        if before.result is None:
            columns["ended_at"] = from_ms(event.at_ms)
    return columns
