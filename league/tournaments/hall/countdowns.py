"""The moments that a hall is waiting for."""

from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import select

from league.core.db import db
from league.core.times import from_ms
from league.tables.models import OPEN, Match, MatchStatus
from league.tournaments import formats, overview
from league.tournaments.models import Pairing, Tournament, TournamentStatus
from league.tournaments.rounds import pairings


class Countdown(NamedTuple):
    to: datetime
    kind: Literal["sit_down", "limit", "round"]
    round: int


def of(tournament: Tournament, current_round: int, now: datetime) -> list[Countdown]:
    """The soonest of each kind that is still to come, soonest first."""
    if tournament.status == TournamentStatus.FINISHED:
        return []
    soonest: dict[str, Countdown] = {}
    for countdown in sorted([*_at_open_tables(tournament), *_to_rounds(tournament, current_round)]):
        if countdown.to > now:
            soonest.setdefault(countdown.kind, countdown)
    return list(soonest.values())


def _at_open_tables(tournament: Tournament) -> list[Countdown]:
    running = (Match.tournament_id == tournament.id, Match.status.in_(OPEN), Match.paused_for.is_(None))
    tables = (
        select(Pairing.round, Match.status, Match.sit_by, Match.last_deal_at_ms).join(Pairing.match).where(*running)
    )
    found = []
    for table in db.session.execute(tables):
        if table.status == MatchStatus.READY and table.sit_by:
            found.append(Countdown(table.sit_by, "sit_down", table.round))
        if table.last_deal_at_ms:
            found.append(Countdown(from_ms(table.last_deal_at_ms), "limit", table.round))
    return found


def _to_rounds(tournament: Tournament, current_round: int) -> list[Countdown]:
    if tournament.paused_at:  # no table opens meanwhile
        return []
    last = 1
    if tournament.status == TournamentStatus.RUNNING:
        snapshot = overview.of(tournament).snapshot
        last = min(current_round + 1, formats.planned_rounds(snapshot.settings, len(snapshot.entrants)))
    times = pairings.round_times(tournament, range(current_round, last + 1))
    return [Countdown(moment, "round", number) for number, moment in times.items() if moment]
