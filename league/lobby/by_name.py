"""A friend with the link sits down by name alone. The name is forgotten once they have stopped coming."""

from datetime import datetime, timedelta

from flask_babel import gettext as _
from sqlalchemy import exists, select

from league.accounts import access, people, visitors
from league.accounts.models import Person
from league.core.db import db, find, transaction
from league.core.errors import Conflict
from league.core.isolation import isolated
from league.lobby import seating
from league.lobby.models import CasualTable, Sitter, opposite
from league.tables.models import OPEN, Match, MatchSeat

NAMES_KEPT = timedelta(days=7)  # from the end of the visitor's last casual match
_FORGOTTEN_A_SWEEP = 100


def asker() -> Person | None:
    """Whoever is signed in, or else the visitor whose seat this browser holds, unless they have only practised."""
    if person := access.visitor():
        return person
    visitor = find(Person, visitor_id) if (visitor_id := access.player_id()) else None
    return visitor if visitor and (visitors.typed_name(visitor) or seating.sitter_of(visitor.id)) else None


def sit(visitor: Person, name: str, table: CasualTable, number: int | None, now: datetime, key: str) -> None:
    """With no ``number``: the seat that is kept for them, or else one opposite somebody."""
    if table.seat_of(visitor) is not None or (table.match and visitor.id in table.match.players):
        return  # a double tap
    visitors.give_name(visitor, name)
    if any(sitter.person.plain_name == visitor.plain_name for sitter in table.sitters):
        raise Conflict("name_taken", _("Someone at this table has that name. Add your surname."))
    theirs = [kept.number for kept in table.kept_seats if kept.admits(visitor, key)]
    offered = theirs + sorted(table.free_seats, key=lambda free: table.sitter_at(opposite(free)) is None)
    if table.match or not offered:
        raise Conflict("table_full", _("This table has no free seat."))
    seating.sit(visitor, table, offered[0] if number is None else number, now, key)


def forget_names(now: datetime) -> None:
    """One who has played stays, nameless, for the matches that cite them. One who never did is deleted."""
    is_recent = Match.status.in_(OPEN) | (Match.ended_at > now - NAMES_KEPT)
    still_comes = select(MatchSeat).join(Match).where(MatchSeat.person_id == Person.id, ~Match.is_practice, is_recent)
    is_waiting = exists().where(Sitter.person_id == Person.id)
    named = select(Person).where(people.IS_VISITOR, Person.name != visitors.NAMELESS)
    gone = named.where(~is_waiting, ~still_comes.exists()).limit(_FORGOTTEN_A_SWEEP)
    if db.session.scalar(gone) is None:
        return
    with transaction():
        for visitor in db.session.scalars(gone).all():
            with isolated(f"forget visitor {visitor.id}"):
                if db.session.scalar(select(exists().where(MatchSeat.person_id == visitor.id))):
                    visitor.name = visitors.NAMELESS
                else:
                    db.session.delete(visitor)
