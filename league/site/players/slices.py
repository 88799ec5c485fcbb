"""A stretch of a list, fetched without counting the whole."""

from typing import Any, NamedTuple

from sqlalchemy import Select

from league.db import db


class Slice(NamedTuple):
    rows: list[Any]
    has_more: bool


def of(query: Select[Any], size: int, page: int = 1) -> Slice:
    """A query for one thing gives those things, and any other gives rows."""
    result = db.session.execute(query.offset((page - 1) * size).limit(size + 1))
    rows = list(result.scalars() if len(query.column_descriptions) == 1 else result)
    return Slice(rows[:size], len(rows) > size)
