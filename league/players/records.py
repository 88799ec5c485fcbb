"""A player's figures, each from one query over their own rows."""

from collections.abc import Sequence
from datetime import datetime
from math import ceil
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, case, func, or_, select
from sqlalchemy.orm import aliased

from league.accounts.models import Person
from league.accounts.people import ids_of
from league.core.db import db
from league.ratings.models import BoardRow, CareerLine, Contract, LedgerLine, Rating
from league.tables.models import Match

PODIUM_PLACES = 3


class Record(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


class Company(NamedTuple):
    """Another player, and the record with or against them."""

    person: Person
    record: Record


class Mark(NamedTuple):
    """A rating after so many matches."""

    matches: int
    rating: float
    at: datetime


def _count_of(condition: Any) -> Any:
    return func.count(case((condition, 1)))


_WON, _DRAWN, _LOST = (_count_of(CareerLine.result == result) for result in (1, 0.5, 0))
_other = aliased(CareerLine)
_IS_PARTNER = _other.seat == (CareerLine.seat + 2) % 4
_IS_OPPONENT = _other.seat % 2 != CareerLine.seat % 2


def overall(person: Person) -> Record:
    return Record(
        *db.session.execute(select(_WON, _DRAWN, _LOST).where(CareerLine.person_id.in_(ids_of(person)))).one()
    )


def best_partners(person: Person, count: int) -> list[Company]:
    """By matches won together, then by fewest lost."""
    return _rows(_company(person, _IS_PARTNER).order_by(_WON.desc(), _LOST, Person.sort_name).limit(count))


def most_met(person: Person, count: int) -> list[Company]:
    return _rows(_company(person, _IS_OPPONENT).order_by(func.count().desc(), Person.sort_name).limit(count))


def against(person: Person, opponent: Person) -> Record:
    met = _rows(_company(person, _IS_OPPONENT).where(Person.id == opponent.id))
    return met[0].record if met else Record()


def contracts(person: Person) -> Sequence[Any]:
    """A row for each height of bid, with how many were ``declared`` and how many ``made``."""
    by_bid = select(Contract.bid, func.count().label("declared"), _count_of(Contract.is_made).label("made"))
    theirs = by_bid.where(Contract.person_id.in_(ids_of(person)))
    return db.session.execute(theirs.group_by(Contract.bid).order_by(Contract.bid)).all()


def podiums(person: Person) -> Select[Any]:
    """Closed weeks only, the latest first. A place that earned nothing is no honour."""
    placed = (BoardRow.person_id == person.id, BoardRow.rank <= PODIUM_PLACES, BoardRow.cekirdek > 0)
    return select(BoardRow).where(*placed).order_by(BoardRow.week.desc())


def progress(rating: Rating, points: int) -> list[Mark]:
    """At most ``points`` marks: the first, the highest, the lowest, and evenly spaced ones up to the latest."""
    own = (LedgerLine.scope == rating.scope, LedgerLine.person_id == rating.person_id)
    played, after = LedgerLine.matches_before + 1, LedgerLine.rating_before + LedgerLine.change
    extremes = [
        LedgerLine.sequence
        == select(LedgerLine.sequence).where(*own).order_by(order).limit(1).correlate(None).scalar_subquery()
        for order in (after, after.desc(), LedgerLine.sequence)
    ]
    is_spaced = (rating.matches - played) % ceil(rating.matches / (points - len(extremes))) == 0
    columns: list[Any] = [played, after, Match.ended_at]
    marks = select(*columns).select_from(LedgerLine).join(Match).where(*own, or_(is_spaced, *extremes))
    return [Mark(*row) for row in db.session.execute(marks.order_by(LedgerLine.sequence))]


def _company(person: Person, relation: ColumnElement[bool]) -> Select[Any, Any, Any, Any]:
    seated = aliased(Person)
    return (
        select(Person, _WON, _DRAWN, _LOST)
        .select_from(CareerLine)
        .join(_other, (_other.match_id == CareerLine.match_id) & relation)
        .join(seated, seated.id == _other.person_id)
        .join(Person, Person.id == func.coalesce(seated.merged_into, seated.id))
        .where(CareerLine.person_id.in_(ids_of(person)), CareerLine.result.is_not(None), ~Person.is_unlisted)
        .group_by(Person.id)
    )


def _rows(company: Select[Any, Any, Any, Any]) -> list[Company]:
    return [Company(person, Record(*record)) for person, *record in db.session.execute(company)]
