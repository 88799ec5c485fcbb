"""Two players compared on boards. Each holds both teams' cards in turn, which takes out most of the luck."""

import hashlib
from collections.abc import Callable, Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from engine.cards import Team, team_of
from engine.match import Game
from engine.rules import MATCH_LENGTHS, Rules
from engine.view import View, view

Player = Callable[[View], str]


class Outcome(NamedTuple):
    """One deal. Side 0 is the first player, and ``lead`` is its score minus the other's."""

    lead: int
    declaring_side: int
    is_made: bool


Board = tuple[Outcome, Outcome]


class Estimate(NamedTuple):
    """The first player's lead a deal, and half the width of its 95% interval."""

    mean: float
    margin: float | None

    @classmethod
    def over(cls, boards: Sequence[Board]) -> "Estimate":
        # A board's two deals share their cards, so the board is the independent trial.
        leads = [fmean(deal.lead for deal in board) for board in boards]
        margin = _students_t(len(leads) - 1) * stdev(leads) / sqrt(len(leads)) if len(leads) > 1 else None
        return cls(fmean(leads), margin)


def play_board(first: Player, second: Player, name: str) -> Board:
    """The board is the first deal of a long match, where winning the match and winning points are the same aim."""
    game = Game.begin(Rules(deals=max(MATCH_LENGTHS)), hashlib.sha256(name.encode()).hexdigest())
    return _first_deal(game, (first, second), 0), _first_deal(game, (second, first), 1)


def _first_deal(game: Game, players: tuple[Player, Player], firsts_team: Team) -> Outcome:
    while (score := game.deals[0].score) is None:
        assert game.actor is not None
        game = game.after(players[team_of(game.actor)](view(game, game.actor)))
    declaring = team_of(game.deals[0].auction.declarer)
    return Outcome(score[firsts_team] - score[1 - firsts_team], declaring ^ firsts_team, score[declaring] > 0)


def _students_t(freedom: int) -> float:
    """The 97.5th percentile, as a series that is within 1.5% at any number of degrees of freedom."""
    return sum(term / freedom**power for power, term in enumerate((1.96, 2.372, 2.823, 2.556, 3.0)))
