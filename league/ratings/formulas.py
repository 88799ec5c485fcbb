"""Elo and çekirdek for one match."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import SEATS, Seat, Team, team_of

FIRST_RATING = 1500.0
PROVISIONAL_MATCHES = 20
_CEKIRDEK_A_DEAL = {1.0: 3, 0.5: 2, 0.0: 1}


class Strength(NamedTuple):
    rating: float = FIRST_RATING
    matches: int = 0


def results_by_seat(winner: Team | None) -> list[float]:
    return [0.5 if winner is None else float(team_of(seat) == winner) for seat in SEATS]


def elo_changes(players: Sequence[Strength], results: Sequence[float]) -> list[float]:
    teams = [(players[team].rating + players[team + 2].rating) / 2 for team in (0, 1)]
    expected = [1 / (1 + 10 ** ((teams[1 - team] - teams[team]) / 400)) for team in (0, 1)]
    return [_k(players[seat]) * (results[seat] - expected[team_of(seat)]) for seat in SEATS]


def cekirdek_by_seat(winner: Team | None, finished_deals: int, loser_seat: Seat | None) -> list[int]:
    """The seat that ran out of time or resigned gets none."""
    results = results_by_seat(winner)
    return [0 if seat == loser_seat else finished_deals * _CEKIRDEK_A_DEAL[results[seat]] for seat in SEATS]


def _k(player: Strength) -> int:
    return 40 if player.matches < PROVISIONAL_MATCHES else 20
