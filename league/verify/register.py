"""The public register: every commitment from the moment that it is made, and every archive.

Rows are only ever added, so a reader who walks the pages may meet one twice but never misses one.
Visitors' practice is deleted in time, which would shift the pages, so it is found only by searching.
"""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from sqlalchemy import Select, select

from league.accounts.models import Person
from league.accounts.people import IS_VISITOR
from league.core.db import db
from league.core.web import PAGE_SIZE
from league.tables.models import UNFINISHED, Match, MatchSeat, Shuffle
from league.verify.models import RoundArchive

Item = TypeVar("Item")


class Page(NamedTuple, Generic[Item]):
    rows: Sequence[Item]
    has_more: bool


class Use(NamedTuple):
    id: str
    has_archive: bool


class Commitment(NamedTuple):
    id: str
    commitment: str
    tournament: str | None
    in_use: bool
    matches: list[Use]


def commitments(page: int, tournament_id: str | None = None, sought: str | None = None) -> Page[Commitment]:
    """In order of id. ``sought`` is a commitment, or the id of a shuffle or of a match."""
    query = select(Shuffle.id, Shuffle.commitment).order_by(Shuffle.id)
    if tournament_id:
        query = query.where(Shuffle.id.in_(select(Match.shuffle_id).where(Match.tournament_id == tournament_id)))
    if sought:
        of_match = select(Match.shuffle_id).where(Match.id == sought).scalar_subquery()
        query = query.where((Shuffle.commitment == sought) | (Shuffle.id == sought) | (Shuffle.id == of_match))
    else:
        visitors = (
            select(Match.id).join(MatchSeat).join(Person).where(Match.shuffle_id == Shuffle.id, Match.is_practice)
        )
        query = query.where(~visitors.where(IS_VISITOR).exists())
    shuffles, has_more = _paged(query, page)
    using: dict[str, list[Any]] = {shuffle.id: [] for shuffle in shuffles}
    matches = select(Match.id, Match.shuffle_id, Match.tournament_id, Match.status, Match.ending)
    for match in db.session.execute(matches.where(Match.shuffle_id.in_(using)).order_by(Match.table_index, Match.id)):
        using[match.shuffle_id].append(match)
    return Page([_listed(shuffle, using[shuffle.id]) for shuffle in shuffles], has_more)


def archives(page: int, tournament_id: str | None = None) -> Page[RoundArchive]:
    """The rounds' archives, newest first, with those that a later one replaced."""
    order = (RoundArchive.published_at.desc(), RoundArchive.tournament_id, RoundArchive.number.desc())
    query = select(RoundArchive).order_by(*order)
    rows, has_more = _paged(query.filter_by(tournament_id=tournament_id) if tournament_id else query, page)
    return Page([row.RoundArchive for row in rows], has_more)


def _listed(shuffle: Any, matches: list[Any]) -> Commitment:
    in_use = any(match.status in UNFINISHED for match in matches)
    # A casual table's address is its players' to give out while they play.
    named = [match for match in matches if match.tournament_id or not in_use]
    uses = [Use(match.id, match.ending is not None and not in_use) for match in named]
    return Commitment(shuffle.id, shuffle.commitment, matches[0].tournament_id if matches else None, in_use, uses)


def _paged(query: Select[*tuple[Any, ...]], page: int) -> Page[Any]:
    rows = db.session.execute(query.offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE + 1)).all()
    return Page(rows[:PAGE_SIZE], len(rows) > PAGE_SIZE)
