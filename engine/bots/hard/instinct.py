"""Hard's first thought: a small network that rates each card at a glance, fitted by self-play (docs/bots.md).

Each feature picks a row of weights, and the rows are added. The first half of the sum speaks for the card and the
second half against it, each unit only when positive. It is all whole numbers, so every machine rates a card alike.
"""

import math
from typing import Any

import numpy as np
from llvmlite import ir
from numba import int64
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from engine.bots.hard import features
from engine.bots.hard.features import FEATURES, SITUATIONS, VALUES
from engine.bots.hard.position import Position, choices, play, touching
from engine.bots.solver.bits import Cards, count, lowest, suit_of
from engine.bots.solver.compiling import compiled

Weights = NDArray[np.int16]

UNITS = 32
SHAPE = (SITUATIONS, FEATURES, VALUES, UNITS)
# In self-play, a card that is rated this much higher is e times as likely to be played.
RATING_SCALE = 512


@intrinsic
def rating(typing_context: Any, weights: Any, situation: Any, described: Any) -> Any:
    """Written as whole-row vector operations, which are ten times as fast as the loops that numba makes."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        row, wide_row = ir.VectorType(ir.IntType(16), UNITS), ir.VectorType(ir.IntType(32), UNITS)
        rows = builder.bitcast(context.make_array(weights)(context, builder, arguments[0]).data, row.as_pointer())
        first = builder.mul(arguments[1], cgutils.intp_t(FEATURES * VALUES))
        units = zeros = row([0] * UNITS)
        for feature, value in enumerate(cgutils.unpack_tuple(builder, arguments[2])):
            place = builder.add(first, builder.add(value, cgutils.intp_t(feature * VALUES)))
            units = builder.add(units, builder.load(builder.gep(rows, [place]), align=2))
        active = builder.select(builder.icmp_signed(">", units, zeros), units, zeros)
        votes = builder.mul(active, row([1] * (UNITS // 2) + [-1] * (UNITS // 2)))
        summing = ir.FunctionType(wide_row.element, [wide_row])
        total = cgutils.get_or_insert_function(builder.module, summing, f"llvm.vector.reduce.add.v{UNITS}i32")
        return builder.sext(builder.call(total, [builder.sext(votes, wide_row)]), cgutils.intp_t)

    assert len(described) == FEATURES
    return int64(weights, situation, described), generate


@compiled
def rate_choices(weights: Weights, position: Position) -> Cards:
    """Writes the ratings of the mover's choices into the position, lowest card first, and returns the best card."""
    seen = features.outlook(position)
    situation, table = features.situation(position, seen), features.of_table(position, seen)
    unrated, place, best, best_rating = choices(position), 0, 0, 0
    while unrated:
        suit = suit_of(unrated)
        surroundings = table + features.of_suit(seen, suit, position.trumps)
        while unrated & suit:
            card = lowest(unrated)
            described = surroundings + features.of_card(position, seen, card)
            rated: int = rating(weights, situation, described)  # type: ignore[call-arg]
            if not best or rated > best_rating:
                best, best_rating = card, rated
            position.ratings[place] = rated
            unrated, place = unrated ^ card, place + 1
    return best


@compiled
def play_out(weights: Weights, position: Position) -> int:
    """The declaring team's tricks, when every seat plays on by instinct, each knowing only what it could."""
    while position.hands[position.turn]:
        cards = choices(position)
        play(position, cards if count(cards) == 1 else rate_choices(weights, position))
    return position.taken


@compiled
def chance_of(weights: Weights, position: Position, card: Cards, spread: float) -> float:
    """How likely the mover is to play the card, if one rated ``spread`` higher is e times as likely."""
    cards, equals = choices(position), count(touching(position, card))
    if count(cards) == 1:
        return 1 / equals
    rate_choices(weights, position)
    own_rating, odds = position.ratings[count(cards & 2 * card - 1) - 1], 0.0
    for place in range(count(cards)):
        odds += math.exp((position.ratings[place] - own_rating) / spread)
    return 1 / (odds * equals)


def aligned(weights: Weights) -> Weights:
    """A copy in which each row fills one cache line exactly."""
    room = np.empty(weights.size + UNITS, np.int16)
    copy = room[-room.ctypes.data // room.itemsize % UNITS :][: weights.size].reshape(SHAPE)
    copy[:] = weights
    return copy
