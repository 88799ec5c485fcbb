"""What the lobby's pages list."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Select, func, select
from sqlalchemy.orm import selectinload

from engine.cards import SEATS
from engine.match import Ending
from league.accounts.models import Person
from league.accounts.people import names_of
from league.core.db import db
from league.lobby import seating
from league.lobby.models import CasualTable, ComputerSeat, KeptSeat, Sitter
from league.ratings import ledger, policy
from league.ratings.models import SITE
from league.tables.models import OPEN, Match, MatchSeat, MatchStatus
from league.tournaments.models import Tournament

_INVITATIONS_SHOWN = 3
_NO_SHOW_TOLD_FOR = timedelta(minutes=10)


class Agenda(NamedTuple):
    """What the lobby has for one person, the most pressing first."""

    match: Match | None
    table: CasualTable | None
    invitations: Sequence[KeptSeat]
    no_show: Match | None
    sides: tuple[str, ...] = ()  # of the match


class Billing(NamedTuple):
    match: Match
    sides: tuple[str, ...]
    tournament_name: str | None


def joinable() -> Select[Any]:
    """Listed tables where someone is waiting and a seat is free, the fullest first."""
    sitting = select(func.count()).where(Sitter.table_id == CasualTable.id).scalar_subquery()
    kept = select(func.count()).where(KeptSeat.table_id == CasualTable.id).scalar_subquery()
    computers = select(func.count()).where(ComputerSeat.table_id == CasualTable.id).scalar_subquery()
    waiting = select(CasualTable).filter_by(match_id=None, is_listed=True)
    has_room = waiting.where(sitting > 0, sitting + kept + computers < len(SEATS))
    return has_room.order_by(sitting.desc(), CasualTable.opened_at, CasualTable.id)


def in_play() -> Select[Any]:
    is_listed = select(CasualTable.id).where(CasualTable.match_id == Match.id, CasualTable.is_listed).exists()
    playing = select(Match).where(Match.status == MatchStatus.PLAYING, Match.tournament_id.is_not(None) | is_listed)
    return playing.options(selectinload(Match.seats)).order_by(Match.sit_by.desc(), Match.id)


def rated_matches(player: Person | None) -> Select[Any]:
    rated = _casual_matches(player).where(Match.is_rated, Match.ending.in_(policy.CONTESTED))
    return rated.options(selectinload(Match.seats)).order_by(Match.ended_at.desc(), Match.id)


def agenda(person: Person, now: datetime) -> Agenda:
    if match := match_due(person):
        return Agenda(match, None, (), None, billings([match])[0].sides)
    sitter = seating.sitter_of(person.id)
    asked = select(KeptSeat).filter_by(person_id=person.id).join(CasualTable).where(CasualTable.empty_since.is_(None))
    invitations = db.session.scalars(asked.order_by(CasualTable.opened_at.desc()).limit(_INVITATIONS_SHOWN)).all()
    no_show = None if sitter or invitations else _no_show(person, now)
    return Agenda(None, sitter.table if sitter else None, invitations, no_show)


def match_due(person: Person) -> Match | None:
    return db.session.scalar(_casual_matches(person).where(Match.status.in_(OPEN)))


def is_in_a_match(person_id: str) -> bool:
    """Of any kind, practice too."""
    seats = select(MatchSeat).join(Match).where(MatchSeat.person_id == person_id, Match.status.in_(OPEN))
    return bool(db.session.scalar(select(seats.exists())))


def billings(matches: Sequence[Match]) -> list[Billing]:
    names = names_of(player for match in matches for player in match.players)
    cited = Tournament.id.in_({match.tournament_id for match in matches})
    titles = {row.id: row.name for row in db.session.execute(select(Tournament.id, Tournament.name).where(cited))}
    return [
        Billing(
            match,
            tuple(" & ".join(names[player] for player in match.players[team::2]) for team in (0, 1)),
            titles.get(match.tournament_id),
        )
        for match in matches
    ]


def elo_at(tables: Iterable[CasualTable]) -> dict[str, int]:
    """By person id, for those who have played a rated match."""
    ratings = ledger.ratings_of(SITE, (sitter.person_id for table in tables for sitter in table.sitters))
    return {person_id: round(row.rating) for person_id, row in ratings.items() if row.matches}


def _casual_matches(player: Person | None) -> Select[Any]:
    casual = select(Match).join(CasualTable, CasualTable.match_id == Match.id)
    return casual.join(MatchSeat).where(MatchSeat.person_id == player.id) if player else casual


def _no_show(person: Person, now: datetime) -> Match | None:
    recent = _casual_matches(person).where(Match.ended_at > now - _NO_SHOW_TOLD_FOR).order_by(Match.ended_at.desc())
    last = db.session.scalar(recent.limit(1))
    return last if last and last.ending == Ending.FORFEIT else None
