"""Hands by the thousand: dealing them, and valuing them as a club player would."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from engine.bots.appraisal import suit_value
from engine.bots.hard.position import BIT, ONE_SUIT, Words
from engine.bots.solver.bits import LANE
from engine.cards import DECK, HAND_SIZE, RANKS, SUITS, Card

Floats = NDArray[np.float64]

_HOLDINGS = [[rank for bit, rank in enumerate(RANKS) if word >> bit & 1] for word in range(ONE_SUIT + 1)]
_AS_TRUMPS = np.array([suit_value(ranks, is_trump=True) for ranks in _HOLDINGS])
_AS_SIDE_SUIT = np.array([suit_value(ranks, is_trump=False) for ranks in _HOLDINGS])


def dealt(
    rng: np.random.Generator, size: int, cards: Sequence[Card] = DECK, counts: Sequence[int] = (HAND_SIZE,) * 4
) -> Words:
    """``size`` random ways to share out the cards, each a row of hands with these ``counts``."""
    deck = np.array([BIT[card] for card in cards], np.int64)
    shuffled = rng.permuted(np.tile(deck, (size, 1)), axis=1)
    return np.stack([hand.sum(axis=1) for hand in np.split(shuffled, np.cumsum(counts)[:-1], axis=1)], axis=1)


def appraised(hands: Words) -> Floats:
    """``expected_tricks`` of each hand, along a new first axis of the four trump suits."""
    holdings = np.array([hands >> LANE * lane & ONE_SUIT for lane in range(len(SUITS))])
    sides = _AS_SIDE_SUIT[holdings]
    tricks: Floats = sides.sum(axis=0) - sides + _AS_TRUMPS[holdings]
    return tricks
