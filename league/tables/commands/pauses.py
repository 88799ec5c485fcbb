"""Stopping a table's clocks. A table stays paused while any reason for it stands."""

from collections.abc import Collection
from datetime import datetime

from flask_babel import gettext as _

from engine.cards import Seat, team_of
from league.core.errors import Conflict
from league.core.times import to_ms
from league.tables import event_store
from league.tables.commands import fair_shuffle
from league.tables.state import Event, EventKind, PauseReason, Table

# Each pair has this much to give in a match, so that granting pauses cannot become a way to stall.
GRANTED_MS = 5 * 60_000
GRANTS = 3


def pause(table: Table, reason: PauseReason, now: datetime) -> Table:
    """Returns the same value if that reason stands already."""
    if table.is_over or table.is_set_aside or reason in table.pause_reasons:
        return table
    return event_store.record(table, Event(EventKind.PAUSE, to_ms(now), value=reason))


def resume(table: Table, reasons: Collection[PauseReason], now: datetime) -> Table:
    """Lifts these reasons and no others. Returns the same value if none of them stood."""
    if table.is_set_aside or not (lifted := [each for each in table.pause_reasons if each in reasons]):
        return table
    for reason in lifted:
        table = event_store.record(table, Event(EventKind.RESUME, to_ms(now), value=reason))
    return fair_shuffle.lock_if_all_are_here(table, now)


def pause_left_ms(table: Table, seat: Seat) -> int:
    """How long a pause this seat could grant now. Nobody stops their own team's clock."""
    if table.pauses or table.clock is None or team_of(table.clock.seat) == team_of(seat) or table.terms.is_practice:
        return 0
    given = [
        each for each in table.granted if each.granted_by is not None and team_of(each.granted_by) == team_of(seat)
    ]
    return 0 if len(given) >= GRANTS else GRANTED_MS - sum((each.until or each.since) - each.since for each in given)


def grant(table: Table, person_id: str, now: datetime) -> Table:
    seat = fair_shuffle.seat_at(table, person_id)
    length = pause_left_ms(table, seat)
    if length <= 0:
        raise Conflict("cannot_pause", _("You can grant a pause while an opponent's clock runs, five minutes in all."))
    return event_store.record(table, Event(EventKind.PAUSE, to_ms(now), seat, to_ms(now) + length))


def end_granted(table: Table, person_id: str, now: datetime) -> Table:
    """A pause once granted is ended by the pair that it was granted to, or by its time running out."""
    seat = fair_shuffle.seat_at(table, person_id)
    granter = table.granted_pause and table.granted_pause.granted_by
    if table.pauses and (granter is None or team_of(granter) == team_of(seat)):
        raise Conflict("cannot_resume", _("This pause is not yours to end."))
    return resume(table, [PauseReason.GRANTED], now)
