"""Where easy and medium lose tricks, in the eyes of hard's instinct: ``python -m tests.benchmarks.rules_of_thumb``.

A match needs thousands of boards to show what one rule is worth. This needs a few hundred deals, so it is the measure
by which medium's reasons and their weights were chosen.
"""

from collections import Counter

import numpy as np
from numba import njit

from engine.bots import easy, medium
from engine.bots.hard import beliefs, rollouts
from engine.bots.hard.instinct import RATING_SCALE, rate_choices
from engine.bots.hard.position import BIT, bits, choices, play
from engine.bots.reading import read
from engine.bots.solver.bits import count
from engine.cards import team_of
from engine.match import Game
from engine.rules import Rules
from engine.view import view
from tests.benchmarks.fit_instinct import DOUBT

DEALS = 300


@njit
def ratings_after(weights, position, played, cards):
    for card in played:
        play(position, card)
    rate_choices(weights, position)
    return [position.ratings[count(choices(position) & 2 * card - 1) - 1] for card in cards]


def tricks_lost_by_card(sight, dealt):
    start = beliefs.openings_of(sight, sight.table, np.array([[bits(hand) for hand in dealt]]))[0]
    played, legal = (
        np.array([BIT[card] for card in each], np.int64) for each in (sight.table.cards_played, sight.legal)
    )
    ratings = np.array(ratings_after(rollouts.WEIGHTS, start, played, legal))
    return dict(zip(sight.legal, (ratings.max() - ratings) / RATING_SCALE * DOUBT, strict=True))


def main():
    lost = {easy: Counter(), medium: Counter()}
    for number in range(DEALS):
        game = Game.begin(Rules(), f"{number:064x}")
        while not (game.earlier or game.result):
            sight = read(view(game, game.actor))
            if sight.table:
                costs = tricks_lost_by_card(sight, game.deal.dealt)
                role = "declaring" if team_of(sight.seat) == team_of(sight.auction.declarer) else "defending"
                for level, tricks in lost.items():
                    tricks[role, len(sight.table.play.trick) + 1] += costs[level.choose(sight)] / DEALS
            game = game.after(medium.choose(sight))
    print("Tricks lost a deal     easy  medium")
    for role, place in sorted(lost[easy]):
        print(f"{role}, card {place}    {lost[easy][role, place]:6.2f}  {lost[medium][role, place]:6.2f}")


if __name__ == "__main__":
    main()
