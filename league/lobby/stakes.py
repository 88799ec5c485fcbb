"""Whether a casual table's match will be rated. It is worked out beforehand, so that the label is true."""

from collections.abc import Sequence
from datetime import datetime, time
from enum import StrEnum

from sqlalchemy import func, select

from engine.cards import SEATS
from league.accounts import visitors
from league.accounts.models import Person
from league.core.config import config
from league.core.db import db
from league.lobby.models import CasualTable
from league.ratings import policy
from league.tables.models import Match, MatchSeat


class Unrated(StrEnum):
    """Why a table that was opened as rated is not."""

    COMPUTERS = "computers"
    VISITOR = "visitor"
    ENOUGH_TODAY = "enough_today"


def why_unrated(table: CasualTable, now: datetime, joining: Person | None = None) -> Unrated | None:
    if not table.was_opened_rated:
        return None
    if table.computers:
        return Unrated.COMPUTERS
    expected = [sitter.person for sitter in table.sitters] + [kept.person for kept in table.kept_seats]
    return why_unrated_among([person for person in dict.fromkeys([*expected, joining]) if person], now)


def why_unrated_among(players: Sequence[Person], now: datetime) -> Unrated | None:
    if any(player.is_unlisted for player in players):
        return Unrated.VISITOR if any(map(visitors.is_visitor, players)) else Unrated.COMPUTERS
    if len(players) == len(SEATS) and _rated_today(players, now) >= policy.CASUAL_MATCHES_A_DAY:
        return Unrated.ENOUGH_TODAY
    return None


def will_be_rated(table: CasualTable, now: datetime, joining: Person | None = None) -> bool:
    return table.was_opened_rated and why_unrated(table, now, joining) is None


def _rated_today(players: Sequence[Person], now: datetime) -> int:
    """Counted from the matches, since the last of them may not have reached the ledger yet."""
    zone = config().zone
    midnight = datetime.combine(now.astimezone(zone).date(), time(), zone)
    together = (
        select(MatchSeat.match_id)
        .join(Match)
        .where(MatchSeat.person_id.in_([player.id for player in players]), Match.ended_at >= midnight)
        .where(Match.tournament_id.is_(None), Match.is_rated, ~Match.is_annulled, Match.ending.in_(policy.CONTESTED))
        .group_by(MatchSeat.match_id)
        .having(func.count() == len(SEATS))
    )
    return len(db.session.scalars(together).all())
