"""Names that hold every word asked for, in any order, in either case, with or without Turkish letters' marks."""

import re
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, and_, case, select
from sqlalchemy.orm import InstrumentedAttribute, joinedload

from league.accounts.models import Club, Person
from league.names import folded
from league.ratings.models import SITE, Rating
from league.tournaments import listing
from league.tournaments.models import Season, Tournament

_ALIKE = ("aâAÂ", "cçCÇ", "gğGĞ", "iıîIİÎ", "oöOÖ", "sşSŞ", "uüûUÜÛ", "'’")
_CLASSES = {letter: f"[{letters}]" for letters in _ALIKE for letter in letters}


def patterns(text: str) -> list[str]:
    """One for each word. Letters are spelt out, since SQLite knows the capitals of ASCII alone."""
    words = "".join(filter(str.isprintable, folded(text))).split()
    return ["".join(map(_any_spelling, word)) for word in words]


def players(words: Sequence[str]) -> Select[Any]:
    """Each row has Person, the site's rating if any, and the club whose guest they are."""
    rated = (Rating.scope == SITE) & (Rating.person_id == Person.id) & (Rating.matches > 0)
    columns: list[Any] = [Person, Rating.rating, Club.name.label("host")]
    everyone = select(*columns).select_from(Person).outerjoin(Rating, rated).outerjoin(Club, Club.id == Person.guest_of)
    found = everyone.where(~Person.is_deleted, Person.merged_into.is_(None), _holds(Person.name, words))
    return found.order_by(_closeness(Person.name, words), Person.sort_name, Person.id)


def clubs(words: Sequence[str]) -> Select[Any]:
    return select(Club).where(_holds(Club.name, words)).order_by(_closeness(Club.name, words), Club.sort_name, Club.id)


def tournaments(words: Sequence[str]) -> Select[Any]:
    return listing.tournaments().where(_holds(Tournament.name, words)).order_by(Tournament.id)


def seasons(words: Sequence[str]) -> Select[Any]:
    found = select(Season).where(_holds(Season.name, words)).options(joinedload(Season.club))
    return found.order_by(Season.starts_on.desc(), Season.id)


def _any_spelling(character: str) -> str:
    if character in _CLASSES:
        return _CLASSES[character]
    return f"[{character}{character.upper()[0]}]" if character.islower() else re.escape(character)


def _holds(name: InstrumentedAttribute[str], words: Sequence[str]) -> ColumnElement[bool]:
    return and_(*(name.regexp_match(word) for word in words))


def _closeness(name: InstrumentedAttribute[str], words: Sequence[str]) -> ColumnElement[int]:
    """Can comes before Canan, and Canan before Ercan."""
    typed = " ".join(words)
    return case((name.regexp_match(f"^{typed}$"), 0), (name.regexp_match(f"(^| ){typed}"), 1), else_=2)
