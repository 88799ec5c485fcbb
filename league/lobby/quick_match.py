"""Quick match: a seat at the open table that will start soonest, or else at a new one."""

from datetime import datetime

from engine.rules import Rules
from league.accounts.models import Person
from league.core.db import db
from league.lobby import queries, seating, stakes
from league.lobby.models import CasualTable, Sitter, opposite


def find_seat(actor: Person, deals: int, now: datetime, *, is_rated: bool, as_pair: bool) -> CasualTable:
    """A pair takes a whole side: the seat opposite is kept for whoever opens the actor's link.

    Where the actor would make a rated table unrated, they are only brought to it, and told before they sit.
    """
    terms = seating.Terms(Rules(deals), is_rated=is_rated, is_listed=True)
    sitter = seating.sitter_of(actor.id)
    if sitter and _suits(sitter, terms, as_pair=as_pair):
        table = sitter.table  # asking twice must not spoil a link that has been sent
    elif places := _places(actor, terms, as_pair=as_pair):
        table, number = min(places, key=lambda place: _wait_at(*place))
        if stakes.will_be_rated(table, now, actor) != is_rated:
            return table
        seating.sit(actor, table, number, now)
    else:
        table = seating.open_table(actor, terms, now)
    if as_pair and (own := table.seat_of(actor)) is not None and opposite(own) in table.free_seats:
        seating.keep_for_partner(actor, table, "", now)
    return table


def _suits(sitter: Sitter, terms: seating.Terms, *, as_pair: bool) -> bool:
    table = sitter.table
    is_keeping = any(kept.keeper_id == sitter.person_id for kept in table.kept_seats)
    has_a_side = is_keeping or opposite(sitter.number) in table.free_seats
    return seating.Terms.of(table) == terms and (has_a_side or not as_pair)


def _places(actor: Person, terms: seating.Terms, *, as_pair: bool) -> list[tuple[CasualTable, int]]:
    return [
        (table, number)
        for table in db.session.scalars(queries.joinable().filter_by(is_rated=terms.is_rated))
        if seating.Terms.of(table) == terms and not table.computers and table.seat_of(actor) is None
        for number in table.free_seats
        if not as_pair or opposite(number) in table.free_seats
    ]


def _wait_at(table: CasualTable, number: int) -> tuple[bool, int, datetime, bool]:
    """Everyone present, then the fullest, then the oldest. There, a seat that leaves a whole side for a pair."""
    has_someone_away = any(sitter.away_since for sitter in table.sitters)
    return has_someone_away, -len(table.sitters), table.opened_at, opposite(number) in table.free_seats
