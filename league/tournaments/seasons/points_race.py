"""A season's points race. It ranks players, since pairs change."""

from bisect import bisect_right
from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction

from sqlalchemy import select

from league.accounts.people import current_ids, names_of
from league.core.db import db
from league.core.names import alphabetical
from league.tables.models import Match, MatchSeat
from league.tournaments import overview
from league.tournaments.models import Admission, Pairing, Season, Tournament, TournamentStatus
from league.tournaments.seasons.operations import one_day_tournaments
from league.tournaments.stages import chain

CHAMPIONS_BONUS = 3


@dataclass(frozen=True)
class RaceRow:
    rank: int
    name: str
    points: float
    tournaments: int


def of(season: Season) -> list[RaceRow]:
    """1 for playing, 1 for each entry finished above, and a bonus for the champions."""
    points: dict[str, Fraction] = defaultdict(Fraction)
    played_in: dict[str, set[str]] = defaultdict(set)
    for tournament in one_day_tournaments(season):
        road = chain.road_to_the_title(tournament)
        if tournament.is_cancelled or any(stage.status != TournamentStatus.FINISHED for stage in road):
            continue
        seen, seats, placings = overview.of(tournament), _seats_taken(tournament), chain.placings_of_the_event(road)
        ranks, champion_id = [placing.rank for placing in placings], chain.champions_first_entry(road)
        for placing in placings:
            entry = seen.entries[placing.entry]
            if entry.status == Admission.DISQUALIFIED:
                continue
            beaten = len(ranks) - bisect_right(ranks, placing.rank)
            earned = 1 + beaten + CHAMPIONS_BONUS * (entry.id == champion_id)
            taken = seats.get(entry.id) or Counter(entry.person_ids)
            for person_id, count in taken.items():  # whoever played every match gets it whole
                points[person_id] += Fraction(earned * count * len(entry.person_ids), taken.total())
                played_in[person_id].add(tournament.id)
    names, ranks_by_points = names_of(points), dict[Fraction, int]()
    order = sorted(points, key=lambda person: (-points[person], alphabetical(names[person])))
    return [
        RaceRow(ranks_by_points.setdefault(points[each], place), names[each], float(points[each]), len(played_in[each]))
        for place, each in enumerate(order, 1)
    ]


def _seats_taken(tournament: Tournament) -> dict[str, Counter[str]]:
    """By entry, how many of its matches each person sat in."""
    seats = select(Pairing.sides, MatchSeat.number, MatchSeat.person_id).join(Pairing.match).join(MatchSeat)
    rows = db.session.execute(seats.where(Match.tournament_id == tournament.id, ~Pairing.is_void)).all()
    people = list({row.person_id for row in rows})
    known_as = dict(zip(people, current_ids(people), strict=True))
    taken: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        side = row.sides[row.number % 2]  # a pair, or two players who each are an entry
        taken[side[row.number // 2 % len(side)]][known_as[row.person_id]] += 1
    return taken
