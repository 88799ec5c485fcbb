"""Names that hold every word asked for, in any order, in either case, with or without Turkish letters' marks."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, case, select
from sqlalchemy.orm import aliased, joinedload

from league.accounts.models import Club, Person
from league.ratings.models import SITE, Rating
from league.tournaments import queries as tournament_queries
from league.tournaments.models import Season, Tournament

Findable = type[Person | Club | Tournament | Season]


def players(words: Sequence[str]) -> Select[Any]:
    """Each row has Person, the site's rating if any, and the club whose guest they are."""
    rated = (Rating.scope == SITE) & (Rating.person_id == Person.id) & (Rating.matches > 0)
    columns: list[Any] = [Person, Rating.rating, Club.name.label("host")]
    everyone = select(*columns).select_from(Person).outerjoin(Rating, rated).outerjoin(Club, Club.id == Person.guest_of)
    found = everyone.where(~Person.is_deleted, ~Person.is_unlisted, Person.merged_into.is_(None), _holds(Person, words))
    return found.order_by(_closeness(Person, words), Person.sort_name, Person.id)


def clubs(words: Sequence[str]) -> Select[Any]:
    return select(Club).where(_holds(Club, words)).order_by(_closeness(Club, words), Club.sort_name, Club.id)


def tournaments(words: Sequence[str]) -> Select[Any]:
    return tournament_queries.tournaments().where(_holds(Tournament, words)).order_by(Tournament.id)


def seasons(words: Sequence[str]) -> Select[Any]:
    found = select(Season).where(_holds(Season, words)).options(joinedload(Season.club))
    return found.order_by(Season.starts_on.desc(), Season.id)


def _holds(kind: Findable, words: Sequence[str]) -> ColumnElement[bool]:
    """The inner query reads only the index of names, and not every row."""
    named = aliased(kind)
    return kind.id.in_(select(named.id).where(*(named.plain_name.like(_around(word), escape="/") for word in words)))


def _around(word: str) -> str:
    """One bound pattern: SQLAlchemy's ``contains`` has the database join it up again for every row."""
    return "%" + word.replace("/", "//").replace("%", "/%").replace("_", "/_") + "%"


def _closeness(kind: Findable, words: Sequence[str]) -> ColumnElement[int]:
    """Can comes before Canan, and Canan before Ercan."""
    typed = " ".join(words)
    begins_a_word = (" " + kind.plain_name).like(_around(f" {typed}"), escape="/")
    return case((kind.plain_name == typed, 0), (begins_a_word, 1), else_=2)
