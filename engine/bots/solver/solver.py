"""Questions about a play with all four hands open, asked in the engine's terms."""

from collections.abc import Callable
from typing import Any

import numpy as np

from engine.bots.solver.bits import BEST_TRUMP, EVERY_LANE, LANE, TRUMPS, Cards
from engine.bots.solver.compiling import digest_of_sources, kept_on_disk
from engine.bots.solver.memory import MEMORY
from engine.bots.solver.position import BROKEN, RAISE_AFTER_RUFF, Position, after_card
from engine.bots.solver.search import search
from engine.cards import PLACE, SUITS, Card, right_of, team_of
from engine.play import Play

Words = tuple[int, ...]  # the fields of a Position: numba takes a plain tuple in much faster

ANY_CARD = 0
NO_LIMIT = 1 << 62
_BEST_OF_EACH_SUIT = BEST_TRUMP * EVERY_LANE


def _entry_point(sources: str) -> Callable[[Any, Words, Cards, int], bool]:
    # numba watches only this file, but it also keys its cache on a closure's values: hence the digest of the others.
    def mover_takes(memory: Any, words: Words, card: Cards, need: int) -> bool:
        assert sources is not None
        position, is_ours = Position(*words), True
        if card != ANY_CARD:
            position, need, is_ours = after_card(position, card, need)
        return search(memory[0], position, need)[0] == is_ours

    return kept_on_disk(mover_takes)


_mover_takes = _entry_point(digest_of_sources())


class Solver:
    """Exact answers, for best play by all. What it learns holds for any deal, so one solver serves many.

    Tricks are team 0's at the end of the deal, those already taken included. A call that would search more than
    ``max_nodes`` raises ``OutOfNodes``, and what it has learnt by then is kept.
    """

    def __init__(self) -> None:
        self._memory = np.zeros(1, MEMORY)
        self._nodes, self._node_limit = self._memory["nodes"], self._memory["node_limit"]

    @property
    def nodes(self) -> int:
        """The positions searched so far, over all calls."""
        return int(self._nodes[0])

    def reaches(self, play: Play, tricks: int, max_nodes: int | None = None) -> bool:
        self._allow(max_nodes)
        words, need = _encoded(play)[0], tricks - play.taken[0]
        if team_of(play.turn) == 0:
            return _mover_takes(self._memory, words, ANY_CARD, need)
        return not _mover_takes(self._memory, words, ANY_CARD, _tricks_left(play) - need + 1)

    def tricks(self, play: Play, max_nodes: int | None = None) -> int:
        self._allow(max_nodes)
        return _for_team_zero(play, self._most(_encoded(play)[0]))

    def tricks_by_card(self, play: Play, max_nodes: int | None = None) -> dict[Card, int]:
        self._allow(max_nodes)
        words, bits = _encoded(play)
        most = self._most(words)
        return {card: _for_team_zero(play, self._at_most(words, bits[card], most)) for card in play.legal_cards}

    def _allow(self, max_nodes: int | None) -> None:
        self._node_limit[0] = NO_LIMIT if max_nodes is None else self.nodes + min(max_nodes, NO_LIMIT)

    def _most(self, words: Words) -> int:
        """How many of the tricks left the mover's team takes, found by steps of one from a guess."""
        tricks = guess = _guess(words)
        while _mover_takes(self._memory, words, ANY_CARD, tricks + 1):
            tricks += 1
        return tricks if tricks > guess else self._at_most(words, ANY_CARD, guess)

    def _at_most(self, words: Words, card: Cards, tricks: int) -> int:
        while not _mover_takes(self._memory, words, card, tricks):
            tricks -= 1
        return tricks


def _guess(words: Words) -> int:
    """Half the tricks, and more for each trump and each suit's best two cards that the opponents cannot match."""
    ours, theirs = words[0] | words[2], words[1] | words[3]
    strong = (TRUMPS, _BEST_OF_EACH_SUIT, _BEST_OF_EACH_SUIT >> 1)
    surplus = sum((ours & cards).bit_count() - (theirs & cards).bit_count() for cards in strong)
    return round(words[0].bit_count() / 2 + 0.35 * surplus)


def _tricks_left(play: Play) -> int:
    return len(play.hands[play.turn])


def _for_team_zero(play: Play, movers_tricks: int) -> int:
    return play.taken[0] + (_tricks_left(play) - movers_tricks if team_of(play.turn) else movers_tricks)


def _encoded(play: Play) -> tuple[Words, dict[Card, Cards]]:
    """The position, and the bit of each card that is still in play."""
    lanes = {suit: LANE * ((number - SUITS.index(play.trump)) % 4) for number, suit in enumerate(SUITS)}
    holders = {card: place for place in range(4) for card in play.hands[right_of(play.turn, place)]}
    holders.update(zip(play.trick, range(4 - len(play.trick), 4), strict=True))
    hands, bits, suit, bit = [0, 0, 0, 0], {}, "", 0
    for card in sorted(holders, key=PLACE.__getitem__, reverse=True):
        bits[card] = bit = bit >> 1 if card[0] == suit else BEST_TRUMP << lanes[card[0]]
        hands[holders[card]] |= bit
        suit = card[0]
    table, led = sum(bits[card] for card in play.trick), TRUMPS << lanes[play.trick[0][0]] if play.trick else 0
    return (*hands, table, led, BROKEN * play.broken | RAISE_AFTER_RUFF * play.rules.raise_after_ruff), bits
