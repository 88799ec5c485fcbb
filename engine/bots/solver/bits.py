"""Sets of cards as 64-bit words: 16 bits a suit, trumps in the lowest lane, a higher bit for a higher card.

A suit's best card that is still in play always stands at the top of its lane, with no gaps below it. So a bit means
"the third best heart", cards that touch are neighbours, and positions that differ only in what has gone are equal.
"""

from typing import Any

from numba import int64
from numba.cpython.unsafe.numbers import leading_zeros, trailing_zeros
from numba.extending import intrinsic

from engine.bots.solver.compiling import inlined

Cards = int

LANE = 16
TRUMPS = 0x1FFF
BEST_TRUMP = 0x1000
EVERY_LANE = 0x0001_0001_0001_0001


@intrinsic
def _population(typing_context: Any, word: Any) -> Any:
    return int64(int64), lambda context, builder, signature, arguments: builder.ctpop(arguments[0])


@inlined
def count(cards: Cards) -> int:
    return _population(cards)  # type: ignore[call-arg]


@inlined
def lowest(cards: Cards) -> Cards:
    return cards & -cards


@inlined
def highest(cards: Cards) -> Cards:
    return 1 << (63 - leading_zeros(cards)) if cards else 0  # type: ignore[call-arg]


@inlined
def suit_of(card: Cards) -> Cards:
    """The whole lane."""
    return TRUMPS << (trailing_zeros(card) & -LANE)  # type: ignore[call-arg]


@inlined
def down_to(card: Cards) -> Cards:
    """The card, and all above it in its suit."""
    return suit_of(card) & -card


@inlined
def lengths(hand: Cards) -> int:
    """The number of cards in each lane, in that lane's lowest four bits."""
    pairs = hand - (hand >> 1 & 0x5555 * EVERY_LANE)
    fours = (pairs & 0x3333 * EVERY_LANE) + (pairs >> 2 & 0x3333 * EVERY_LANE)
    eights = fours + (fours >> 4) & 0x0F0F * EVERY_LANE
    return eights + (eights >> 8) & 0x000F * EVERY_LANE
