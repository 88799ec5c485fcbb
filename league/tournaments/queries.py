"""Queries for the lists that pages and the API show."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Select, bindparam, case, select, union_all
from sqlalchemy.orm import contains_eager, joinedload

from league.accounts.models import Person
from league.accounts.people import ids_of
from league.core.db import db, is_id, not_found
from league.core.locks import Scope
from league.ratings.models import CareerLine
from league.tables.models import UNFINISHED, Match, MatchSeat, MatchStatus
from league.tournaments.models import Admission, Entry, EntryPlayer, Pairing, Tournament, TournamentStatus

_WHOLE_PAIRING = (
    select(Pairing)
    .filter_by(id=bindparam("id"))
    .options(
        joinedload(Pairing.tournament), joinedload(Pairing.reports), joinedload(Pairing.match).joinedload(Match.seats)
    )
)
_TOURNAMENT_OF = select(Pairing.tournament_id).where(Pairing.id == bindparam("id"))


def tournaments(**having: Any) -> Select[Any]:
    """Running ones first, then open ones, each newest first."""
    by_stage = case(
        (Tournament.status == TournamentStatus.RUNNING, 0), (Tournament.status == TournamentStatus.OPEN, 1), else_=2
    )
    query = select(Tournament).filter_by(**having).options(joinedload(Tournament.club))
    return query.order_by(by_stage, Tournament.created_at.desc(), Tournament.division)


def first_tournaments(count: int) -> Sequence[Tournament]:
    """The head of the whole list, found among the newest of each stage, so that the rest need not be sorted."""
    newest = (
        select(Tournament.id)
        .filter_by(gives_title=True)
        .order_by(Tournament.created_at.desc(), Tournament.division)
        .limit(count)
    )
    candidates = union_all(*(newest.filter_by(status=stage).subquery().select() for stage in TournamentStatus))
    return db.session.scalars(tournaments().where(Tournament.id.in_(candidates)).limit(count)).all()


def states_in_round(tournament: Tournament, number: int) -> tuple[Any, ...]:
    """What a round's list shows that can change with no new revision: a table that locks, or is sealed."""
    states = select(Match.id, Match.status, Match.is_sealed).select_from(Pairing).join(Pairing.match)
    in_round = states.where(Pairing.tournament_id == tournament.id, Pairing.round == number)
    return tuple(db.session.execute(in_round.order_by(Match.id)))


def whole_pairing(match_id: str) -> Pairing:
    """With all that deciding it reads, in one query."""
    pairing = is_id(match_id) and db.session.scalars(_WHOLE_PAIRING, {"id": match_id}).unique().one_or_none()
    if not pairing:
        raise not_found()
    return pairing


def scope_of(match_id: str) -> Scope:
    """Its tournament, which never changes."""
    tournament_id = is_id(match_id) and db.session.connection().scalar(_TOURNAMENT_OF, {"id": match_id})
    return Scope(tournament_id or "no tournament")


def pairings(tournament: Tournament, *conditions: Any, first: int = 0, count: int | None = None) -> Sequence[Pairing]:
    query = select(Pairing).where(Pairing.tournament_id == tournament.id, *conditions)
    whole = query.options(joinedload(Pairing.match).joinedload(Match.shuffle))
    order = (Pairing.round, Pairing.is_void, Pairing.table.is_(None), Pairing.table, Pairing.slot)
    return db.session.scalars(whole.order_by(*order).offset(first).limit(count)).all()


def next_matches(person: Person, count: int, tournament: Tournament | None = None) -> Sequence[Pairing]:
    """A match in play comes first, then open tables, then the rest, as they are expected to be played."""
    query = _matches_of(person).where(Match.status.in_(UNFINISHED))
    if tournament:
        query = query.where(Match.tournament_id == tournament.id)
    stages = (Match.status != MatchStatus.PLAYING, Match.status == MatchStatus.PENDING)
    order = (*stages, Match.opens_at.nulls_first(), Pairing.round)
    return db.session.scalars(query.order_by(*order).limit(count)).all()


def last_matches(person: Person, count: int) -> Sequence[Pairing]:
    """From the person's own career: asked for finished matches, SQLite would walk through all the site's."""
    ended = _with_matches().join(CareerLine, CareerLine.match_id == Match.id)
    theirs = ended.where(CareerLine.person_id.in_(ids_of(person)))
    return db.session.scalars(theirs.order_by(CareerLine.ended_at.desc()).limit(count)).all()


def current_entries(person: Person, ended_after: datetime | None = None) -> Sequence[Entry]:
    """The person's entries, and invitations to them, in tournaments that are not over or that ended lately."""
    own = Entry.id.in_(select(EntryPlayer.entry_id).where(EntryPlayer.person_id == person.id))
    invited = (
        (Entry.invited_id == person.id)
        & (Entry.status == Admission.INCOMPLETE)
        & (Tournament.status == TournamentStatus.OPEN)
    )
    is_current = Tournament.status != TournamentStatus.FINISHED
    if ended_after:
        is_current |= Tournament.finished_at > ended_after
    query = select(Entry).join(Entry.tournament).where(own | invited, is_current)
    return db.session.scalars(query.options(contains_eager(Entry.tournament))).unique().all()


def _matches_of(person: Person) -> Select[Any]:
    """For unfinished matches, whose seats follow a merge."""
    return _with_matches().join(MatchSeat).where(MatchSeat.person_id == person.id)


def _with_matches() -> Select[Any]:
    return select(Pairing).join(Pairing.match).options(contains_eager(Pairing.match), joinedload(Pairing.tournament))
