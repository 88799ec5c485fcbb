"""The list by Elo, of the site or of a club. Those whose Elo reads the same share a place."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, func, select
from sqlalchemy.orm import joinedload

from league.accounts.models import Person
from league.core.db import db
from league.ratings.models import Rating


def of(scope: str) -> Select[Any]:
    listed = select(Rating).where(*_is_listed(scope))
    return listed.options(joinedload(Rating.person)).order_by(Rating.rating.desc(), Rating.person_id)


def place_of(rating: Rating) -> int:
    edge = round(rating.rating) + 0.5
    reads_higher = Rating.rating >= edge if round(edge) > edge else Rating.rating > edge  # a half rounds to even
    return 1 + db.session.execute(select(func.count()).where(*_is_listed(rating.scope), reads_higher)).scalar_one()


def with_places(ratings: Sequence[Rating], first: int = 1) -> list[tuple[int, Rating]]:
    """For a stretch of the list, from its row number ``first``. That row may share a place with the page before."""
    places = {round(ratings[0].rating): place_of(ratings[0])} if ratings and first > 1 else {}
    return [(places.setdefault(round(each.rating), row), each) for row, each in enumerate(ratings, first)]


def _is_listed(scope: str) -> tuple[ColumnElement[bool], ...]:
    deleted = select(Person.id).where(Person.is_deleted)
    return Rating.scope == scope, Rating.matches > 0, Rating.person_id.not_in(deleted)
