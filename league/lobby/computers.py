"""Those who sit at a casual table give its empty seats to computer players, and take them back."""

from datetime import datetime

from flask_babel import gettext as _

from league.accounts.models import Person
from league.core.errors import Conflict
from league.lobby import seating
from league.lobby.models import CasualTable, ComputerSeat


def add(actor: Person, table: CasualTable, level: str, number: int | None, now: datetime) -> None:
    """With no ``number``, to every free seat. The others at a rated table have yet to agree to an unrated match."""
    if table.match and actor.id in table.match.players:
        return  # a double tap
    sitter = seating.require_seat(actor, table)
    if number is not None and number not in table.free_seats and not table.computer_at(number):
        raise Conflict("seat_taken", _("Someone else has just taken that seat."))
    table.computers += [ComputerSeat(number=each, level=level) for each in table.free_seats if number in (each, None)]
    seating.changed_by(sitter, now)


def remove(actor: Person, table: CasualTable, number: int | None, now: datetime) -> None:
    """With no ``number``, all of them."""
    if table.match:
        raise Conflict("already_begun", _("The match has already begun."))
    sitter = seating.require_seat(actor, table)
    table.computers = [computer for computer in table.computers if number not in (computer.number, None)]
    seating.changed_by(sitter, now)
