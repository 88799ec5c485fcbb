"""The strongest level: it imagines layouts of the hidden cards, and tries its choices on them. See docs/bots.md."""

from collections.abc import Callable
from functools import cache
from random import Random

from numpy.random import default_rng

from engine.bots.hard import bidding, playing, rollouts
from engine.bots.hard.hands import dealt
from engine.bots.hard.position import DECLARER, SUIT_WORDS, openings
from engine.bots.hard.thinking import Thinking
from engine.bots.sight import Sight
from engine.bots.solver import Solver
from engine.cards import hand
from engine.play import Play


def choose(sight: Sight, seed: int, clock: Callable[[], float]) -> str:
    """The thinking is a counted amount of work, so the seed and the sight settle the move."""
    warm_up()
    cards_played = sight.table.cards_played if sight.table else ()
    rng = default_rng(Random(f"{seed} {sight.hand} {cards_played}").getrandbits(64))
    thinking = Thinking(rng, clock, began=clock())
    if sight.table:
        return playing.card(sight, sight.table, thinking)
    return bidding.trump(sight, thinking) if sight.auction.is_over else bidding.call(sight, thinking)


@cache
def warm_up() -> None:
    positions = openings(dealt(default_rng(0), 1), DECLARER, SUIT_WORDS[0])
    rollouts.final_tricks(positions)
    rollouts.likelihoods(positions, (), DECLARER)
    ending = tuple(hand(cards) for cards in ("SA H2", "SK H3", "SQ H4", "SJ H5"))
    Solver().tricks_by_card(Play(ending, "S", leader=0))
