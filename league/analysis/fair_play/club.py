"""The deals of a club's events, as far as they have been analysed."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from sqlalchemy import Select, func, select

from engine.bots.judging.evidence import Showing
from league.accounts.models import Person
from league.analysis import queue
from league.analysis.fair_play.pairs import WeighedDeal
from league.analysis.models import Analysis
from league.core.db import rows_in_turns
from league.tables.models import Match, MatchSeat
from league.tables.secrecy import IS_PUBLIC
from league.tournaments.models import Tournament

MATCHES_LOOKED_AT = 1_000


def latest_matches(club_id: str) -> Select[Any]:
    theirs = (
        select(Match.id).join(Tournament, Tournament.id == Match.tournament_id).where(Tournament.club_id == club_id)
    )
    dealt = theirs.where(IS_PUBLIC, queue.DEALS_OF_A_MATCH > 0)
    return dealt.order_by(Match.ended_at.desc(), Match.id).limit(MATCHES_LOOKED_AT).correlate(None)


def weighed(club_id: str) -> Iterator[WeighedDeal]:
    """A merged guest counts as whoever they were merged into."""
    matches = latest_matches(club_id)
    done = select(Analysis.match_id, Analysis.deal, Analysis.showings, Match.stand_ins).join(Match)
    deals = list(rows_in_turns(done.where(Analysis.match_id.in_(matches), queue.IS_DONE)))
    seats = (
        select(MatchSeat.match_id, func.coalesce(Person.merged_into, Person.id).label("id"), Person.computer_level)
        .join(Person, Person.id == MatchSeat.person_id)
        .where(MatchSeat.match_id.in_(matches))
    )
    seated = defaultdict(list)
    for seat in rows_in_turns(seats.order_by(MatchSeat.number)):
        seated[seat.match_id].append(seat)
    for deal in deals:
        players = [seat.id for seat in seated[deal.match_id]]
        computers = [number for number, seat in enumerate(seated[deal.match_id]) if seat.computer_level]
        showings = [Showing.from_json(each) for each in deal.showings] if players else []
        yield WeighedDeal(deal.match_id, deal.deal, players, [*computers, *(deal.stand_ins or ())], showings)
