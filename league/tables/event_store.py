"""Reading a table from its log, and appending to it.

Open tables are cached. Nothing about one changes without an event, so the log's length says whether a copy is current.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import orjson
from blinker import Signal
from sqlalchemy import Text, bindparam, cast, func, select, update
from sqlalchemy.orm.util import identity_key

from engine.clock import TimeControl
from engine.match import Ending, Result
from league.accounts.models import Person
from league.core.db import after_commit, db, insert_all, is_changing, is_id, not_found, send_after_commit
from league.core.process import process
from league.core.times import from_ms, to_ms
from league.tables.commands.setup import rearranged
from league.tables.models import OPEN, UNFINISHED, Match, MatchSeat, MatchStatus, Shuffle, StoredEvent
from league.tables.state import Event, PauseReason, ShuffleState, Table, Terms

changed = Signal("This process has added to a table's log; the subject is the Table.")
awaits_settling = Signal("A result was written or altered; the subject is the match's id.")

_ENDED_TABLES_KEPT = 200
_EVENTS = (
    select(StoredEvent.number, StoredEvent.kind, StoredEvent.at_ms, StoredEvent.seat, cast(StoredEvent.value, Text))
    .where(StoredEvent.match_id == bindparam("id"), StoredEvent.number > bindparam("after"))
    .order_by(StoredEvent.number)
)
_TERMS = (
    select(*(column for column in Match.__mapper__.columns if column.key != "transcript"))
    .add_columns(Shuffle.seed, Shuffle.commitment, Shuffle.lock, Shuffle.contributions)
    .outerjoin(Match.shuffle)
    .where(Match.id == bindparam("id"))
)
_SEATS = (
    select(Person.id, Person.computer_level)
    .join(MatchSeat)
    .where(MatchSeat.match_id == bindparam("id"))
    .order_by(MatchSeat.number)
)
_ROW = update(Match).where(Match.id == bindparam("match"))


def load(match_id: str) -> Table:
    """A log that cannot be read gives a table too: as far as it could be read, and set aside."""
    if not is_id(match_id):
        raise not_found()
    table = known = process().open_tables.get(match_id)
    if known:
        *_, table = known, *states_after(known)
    # Once the cards are dealt, the terms and the shuffle stay as they are until the end.
    if table is None or (table is not known and (table.is_over or table.is_set_aside or not (known and known.game))):
        table = _replayed(match_id)
    if not is_changing():
        remember(table)
    return table


def states_after(table: Table) -> Iterator[Table]:
    """What each later event of the log makes of the table."""
    return _states(table, _events_after(table.terms.match_id, table.version))


def versions(match_ids: Sequence[str]) -> dict[str, int]:
    newest = select(func.max(StoredEvent.number)).where(StoredEvent.match_id == Match.id).scalar_subquery()
    return {row[0]: row[1] or 0 for row in db.session.execute(select(Match.id, newest).where(Match.id.in_(match_ids)))}


def record(table: Table, event: Event) -> Table:
    match_id, after = table.terms.match_id, table.after(event)
    insert_all(StoredEvent, [{"match_id": match_id, "number": after.version, **event._asdict()}])
    after_commit(lambda: remember(after))
    send_after_commit(changed, after)
    if after.is_over and after.is_locked and after.terms.is_duplicate:
        _seal(after)
    else:
        _summarise(after, has_new_result=after.result != table.result)
    if after.is_over and after.terms.is_duplicate:
        _unseal_if_last(after)
    return after


def remember(table: Table) -> None:
    match_id, cached = table.terms.match_id, process().open_tables
    if table.status not in OPEN or table.shuffle is None:
        cached.pop(match_id, None)
    elif table.version >= cached.get(match_id, table).version:
        cached[match_id] = table


def forget_the_closed() -> None:
    """Another process may have ended a table that this one once read."""
    cached = process().open_tables
    for match_id in db.session.scalars(select(Match.id).where(Match.id.in_(list(cached)), Match.status.not_in(OPEN))):
        cached.pop(match_id, None)


def shuffle_state(row: Shuffle) -> ShuffleState:
    return ShuffleState(row.id, row.seed, row.commitment, row.lock, row.contributions)


def _events_after(match_id: str, version: int) -> Sequence[Any]:
    return db.session.execute(_EVENTS, {"id": match_id, "after": version}).all()


def _states(table: Table, events: Sequence[Any]) -> Iterator[Table]:
    for number, kind, at_ms, seat, value in events:
        try:
            if number != table.version + 1 or type(at_ms) is not int:
                raise ValueError("an event is missing, or its time is")
            table = table.after(Event(kind, at_ms, seat, value and orjson.loads(value)))
        except Exception:  # applying an event is pure, so any error is the stored event's
            table = table.unreadable_at(number)
        yield table


def _replayed(match_id: str) -> Table:
    events = _events_after(match_id, 0)  # first: read later, the row cannot be older than they are
    row = db.session.execute(_TERMS, {"id": match_id}).one_or_none()
    if row is None:
        raise not_found()
    ended, source = process().ended_tables, (match_id, hash((repr(row), *events)))
    table = _before_any_event(row)
    if source in ended:  # a crowd opens a table that has just ended
        return ended[source]
    *_, table = table, *_states(table, events)
    if table.is_over and table.game and not table.is_set_aside:
        ended[source] = table
        if len(ended) > _ENDED_TABLES_KEPT:
            del ended[next(iter(ended))]
    if table.is_set_aside and row.status not in UNFINISHED:
        return _as_its_row_says(table, row)
    if table.is_set_aside and not (row.is_set_aside or table.is_over):
        process().unreadable_matches.add(match_id)
    return table


def _as_its_row_says(table: Table, row: Any) -> Table:
    """A result that was stored stands, whatever has become of its log since."""
    result = row.ending and Result(Ending(row.ending), tuple(row.score), row.winner, row.loser_seat)
    return table._replace(
        status=MatchStatus(row.status),
        result=result,
        ended_at=row.ended_at and to_ms(row.ended_at),
        game=table.game if table.is_over else None,
        clock=None,
        pauses=(),
        is_set_aside=row.is_set_aside,
    )


def _before_any_event(row: Any) -> Table:
    players, levels = zip(*db.session.execute(_SEATS, {"id": row.id}), strict=True)
    terms = Terms(
        match_id=row.id,
        rules=row.rules,
        time_control=TimeControl(1000 * row.move_seconds, 1000 * row.reserve_seconds),
        players=players,
        table_index=row.table_index,
        forfeits_latecomers=row.forfeits_latecomers,
        limit_ms=row.limit_minutes and 60_000 * row.limit_minutes,
        opens_at=to_ms(row.opens_at) if row.opens_at else None,
        successor_id=row.successor_id,
        levels=levels,
        is_practice=row.is_practice,
        is_duplicate=row.is_duplicate,
        is_secret=row.is_duplicate and row.ending is None,
        on_timeout=row.on_timeout,
        tournament_id=row.tournament_id,
    )
    shuffle = row.shuffle_id and ShuffleState(row.shuffle_id, row.seed, row.commitment, row.lock, row.contributions)
    return Table(terms, shuffle)


def _seal(table: Table) -> None:
    """Every page reads results from the match's row, so none is written there while its deals are still in play."""
    _write_row(table, {"is_sealed": True, "due_at": None, "paused_for": None, "is_unsettled": True})
    send_after_commit(awaits_settling, table.terms.match_id)


def _unseal_if_last(table: Table) -> None:
    assert table.shuffle
    sharing = select(Match.id).where(Match.shuffle_id == table.shuffle.id)
    if db.session.scalar(sharing.where(Match.status.in_(UNFINISHED), ~Match.is_sealed).limit(1)):
        return
    sealed = db.session.scalars(sharing.where(Match.is_sealed)).all()
    tables = [table if match_id == table.terms.match_id else load(match_id) for match_id in sealed]
    if tables and all(each.is_over for each in tables):  # or one is unreadable, and the round waits for its ruling
        for each in tables:
            _summarise(each, has_new_result=each.terms.is_secret)
        send_after_commit(rearranged, sealed)


def _summarise(table: Table, *, has_new_result: bool) -> None:
    columns: dict[str, Any] = {
        "status": table.status,
        "due_at": table.watched_from and from_ms(table.watched_from),
        "sit_by": table.sit_by and from_ms(table.sit_by),
        "last_deal_at_ms": table.last_deal_at,
        "paused_for": [reason for reason in table.pause_reasons if reason != PauseReason.GRANTED] or None,
        "is_set_aside": table.is_set_aside,
        "is_sealed": False,
    }
    if table.is_over:
        columns["is_unsettled"] = True
        send_after_commit(awaits_settling, table.terms.match_id)
    if has_new_result and table.result and table.ended_at:
        deals = table.game.deals if table.game else ()
        columns |= table.result._asdict() | {
            "score": list(table.result.score),
            "transcript": [{"actions": list(deal.actions), "score": deal.score and list(deal.score)} for deal in deals],
            "stand_ins": sorted(table.stood_in) or None,
            "ended_at": from_ms(table.ended_at),
        }
    _write_row(table, columns)


def _write_row(table: Table, columns: dict[str, Any]) -> None:
    """Past the session, which would take longer over it than all the rest of an event."""
    db.session.connection().execute(_ROW, {"match": table.terms.match_id, **columns})
    if loaded := db.session.identity_map.get(identity_key(Match, table.terms.match_id)):
        db.session.expire(loaded, columns)
