"""Quick match: a seat at the open table that will start soonest, or else at a new one."""

from datetime import datetime

from engine.rules import Rules
from league.accounts.models import Person
from league.core.db import db
from league.lobby import queries, seating
from league.lobby.models import CasualTable, opposite


def find_seat(actor: Person, deals: int, now: datetime, *, is_rated: bool, as_pair: bool) -> CasualTable:
    """A pair takes a whole side: the seat opposite is kept for whoever opens the actor's link."""
    terms = seating.Terms(Rules(deals), is_rated=is_rated, is_listed=True)
    if as_pair and (sitter := seating.sitter_of(actor.id)) and _awaits_partner(actor, sitter.table, terms):
        return sitter.table  # asking twice must not spoil a link that has been sent
    seating.leave(actor, now)
    alike = queries.joinable().filter_by(is_rated=is_rated, is_listed=True)
    places = [
        (table, number)
        for table in db.session.scalars(alike)
        if table.rules == terms.rules
        for number in table.free_seats
        if not as_pair or opposite(number) in table.free_seats
    ]
    if places:
        table, number = min(places, key=lambda place: _wait_at(*place))
        seating.sit(actor, table, number, now)
    else:
        table = seating.open_table(actor, terms, now)
    if as_pair:
        seating.keep_for_partner(actor, table, "", now)
    return table


def _awaits_partner(actor: Person, table: CasualTable, terms: seating.Terms) -> bool:
    return seating.Terms.of(table) == terms and any(kept.keeper_id == actor.id for kept in table.kept_seats)


def _wait_at(table: CasualTable, number: int) -> tuple[bool, int, datetime, bool]:
    """Everyone present, then the fullest, then the oldest. There, a seat that leaves a whole side for a pair."""
    has_someone_away = any(sitter.away_since for sitter in table.sitters)
    return has_someone_away, -len(table.sitters), table.opened_at, opposite(number) in table.free_seats
