"""Stopping a table's clocks: by the director for as long as it takes, or by the opponents for a phone call."""

from datetime import datetime

from flask_babel import gettext as _

from engine.cards import Seat, team_of
from league.errors import Conflict
from league.tables import log, shuffling
from league.tables.state import Event, Kind, Table
from league.times import to_ms

# Each pair has this much to give in a match, so that granting pauses cannot become a way to stall.
GRANTED_MS = 5 * 60_000
GRANTS = 3


def pause(table: Table, now: datetime) -> Table:
    """The director's pause takes the place of a granted one, so that it does not end by itself."""
    if table.is_over or (table.pause and table.pause.granted_by is None):
        return table
    return log.record(resume(table, now), Event(Kind.PAUSE, to_ms(now)))


def resume(table: Table, now: datetime) -> Table:
    if not table.pause:
        return table
    return shuffling.lock_if_all_are_here(log.record(table, Event(Kind.RESUME, to_ms(now))), now)


def pause_left_ms(table: Table, seat: Seat) -> int:
    """How long a pause this seat could grant now. Nobody stops their own team's clock."""
    if table.pause or table.clock is None or team_of(table.clock.seat) == team_of(seat) or table.terms.is_practice:
        return 0
    given = [
        each for each in table.granted if each.granted_by is not None and team_of(each.granted_by) == team_of(seat)
    ]
    return 0 if len(given) >= GRANTS else GRANTED_MS - sum((each.until or each.since) - each.since for each in given)


def grant(table: Table, person_id: str, now: datetime) -> Table:
    seat = shuffling.seat_at(table, person_id)
    length = pause_left_ms(table, seat)
    if length <= 0:
        raise Conflict("cannot_pause", _("You can grant a pause while an opponent's clock runs, five minutes in all."))
    return log.record(table, Event(Kind.PAUSE, to_ms(now), seat, to_ms(now) + length))


def end_granted(table: Table, person_id: str, now: datetime) -> Table:
    """A pause once granted is ended by the pair that it was granted to, or by its time running out."""
    seat = shuffling.seat_at(table, person_id)
    if table.pause and (table.pause.granted_by is None or team_of(table.pause.granted_by) == team_of(seat)):
        raise Conflict("cannot_resume", _("This pause is not yours to end."))
    return resume(table, now)
