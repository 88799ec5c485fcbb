"""Questions about a play with all four hands open, asked in the engine's terms."""

from collections.abc import Callable
from typing import Any

import numpy as np

from engine.bots.solver.bits import BEST_TRUMP, LANE, TRUMPS
from engine.bots.solver.compiling import digest_of_sources, kept_on_disk
from engine.bots.solver.memory import MEMORY
from engine.bots.solver.position import BROKEN, RAISE_AFTER_RUFF, Position
from engine.bots.solver.search import search
from engine.cards import PLACE, SUITS, Card, right_of, team_of
from engine.play import Play

NO_LIMIT = 1 << 62


def _entry_point(sources: str) -> Callable[..., bool]:
    # numba watches only this file, but it also keys its cache on a closure's values: hence the digest of the others.
    def mover_takes(memory: Any, words: tuple[int, int, int, int, int, int, int], need: int) -> bool:
        assert sources is not None
        return search(memory[0], Position(*words), need)[0]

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
        return self._reaches(play, _words(play), tricks)

    def tricks(self, play: Play, max_nodes: int | None = None) -> int:
        self._allow(max_nodes)
        return self._tricks(play)

    def tricks_by_card(self, play: Play, max_nodes: int | None = None) -> dict[Card, int]:
        self._allow(max_nodes)
        best = self._tricks(play)
        worse = 1 if team_of(play.turn) else -1
        return {card: self._walk(play.after(card), best, worse) for card in play.legal_cards}

    def _allow(self, max_nodes: int | None) -> None:
        self._node_limit[0] = NO_LIMIT if max_nodes is None else self.nodes + max_nodes

    def _tricks(self, play: Play) -> int:
        guess = play.taken[0] + (len(play.hands[play.turn]) + 1) // 2
        if self._reaches(play, _words(play), guess):
            return self._walk(play, guess, 1)
        return self._walk(play, guess - 1, -1)

    def _walk(self, play: Play, tricks: int, step: int) -> int:
        """The value, known to be ``tricks`` or to lie beyond it in the direction of ``step``."""
        words = _words(play)
        while self._reaches(play, words, tricks + 1) if step > 0 else not self._reaches(play, words, tricks):
            tricks += step
        return tricks

    def _reaches(self, play: Play, words: tuple[int, ...], tricks: int) -> bool:
        need = tricks - play.taken[0]
        if team_of(play.turn) == 0:
            return _mover_takes(self._memory, words, need)
        return not _mover_takes(self._memory, words, len(play.hands[play.turn]) - need + 1)


def _words(play: Play) -> tuple[int, ...]:
    """The fields of a ``Position``, as a plain tuple, which numba takes in much faster."""
    lanes = {suit: LANE * ((number - SUITS.index(play.trump)) % 4) for number, suit in enumerate(SUITS)}
    holders = {card: place for place in range(4) for card in play.hands[right_of(play.turn, place)]}
    holders.update(zip(play.trick, range(4 - len(play.trick), 4), strict=True))
    hands, table, suit, bit = [0, 0, 0, 0], 0, "", 0
    for card in sorted(holders, key=PLACE.__getitem__, reverse=True):
        suit, bit = card[0], bit >> 1 if card[0] == suit else BEST_TRUMP << lanes[card[0]]
        hands[holders[card]] |= bit
        if card in play.trick:
            table |= bit
    led = TRUMPS << lanes[play.trick[0][0]] if play.trick else 0
    return (*hands, table, led, BROKEN * play.broken | RAISE_AFTER_RUFF * play.raise_after_ruff)
