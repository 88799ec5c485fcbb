"""Pairings for someone who knows only their own name: each player in alphabetical order, with their table."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from league.accounts.models import Person
from league.core.db import rows_in_turns
from league.core.names import alphabetical
from league.tables.models import Match, MatchSeat
from league.tournaments.models import Pairing
from league.tournaments.overview import Names


class Seated(NamedTuple):
    round: int
    name: str
    table: int | None  # None for a bye
    partner: str  # it tells namesakes apart
    opponents: str


def seating(names: Names, pairings: Sequence[Pairing]) -> list[Seated]:
    """By round, then by name. A substitute is listed in place of the player who is away."""
    seated, players = [], _players(pairings)
    for pairing in pairings:
        if pairing.match:
            four = players[pairing.match.id]
            for seat, name in enumerate(four):
                opponents = names.side_name(pairing.sides[1 - seat % 2])
                seated.append(Seated(pairing.round, name, pairing.table, four[seat ^ 2], opponents))
            continue
        for entry_id in (*pairing.sides[0], *pairing.sides[1]):
            own = names.entries[entry_id].players
            seated += [
                Seated(pairing.round, name, None, "".join(own[:place] + own[place + 1 :]), "")
                for place, name in enumerate(own)
            ]
    return sorted(seated, key=lambda each: (each.round, alphabetical(each.name), alphabetical(each.partner)))


def _players(pairings: Sequence[Pairing]) -> dict[str, list[str]]:
    """For each match, in the order of the seats."""
    seats = select(MatchSeat.match_id, Person.name).select_from(Pairing).join(Pairing.match)
    in_rounds = (
        seats.join(MatchSeat, MatchSeat.match_id == Match.id)
        .join(Person)
        .where(
            Pairing.tournament_id.in_({pairing.tournament_id for pairing in pairings}),
            Pairing.round.in_({pairing.round for pairing in pairings}),
        )
    )
    players = defaultdict(list)
    for match_id, name in rows_in_turns(in_rounds.order_by(MatchSeat.number)):
        players[match_id].append(name)
    return players
