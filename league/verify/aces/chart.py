"""A measure's columns: how often each value was dealt, beside how often a fair shuffle deals it."""

from itertools import zip_longest
from typing import NamedTuple

from engine.cards import HAND_SIZE
from league.verify.aces.measures import chances

_RAREST_SHOWN = 0.002  # unless it was dealt


class Column(NamedTuple):
    value: int
    hands: int
    share: float
    fair_share: float


def columns(measure: str, counts: list[int]) -> list[Column]:
    hands = sum(counts)
    pairs = zip_longest(counts, chances(measure, HAND_SIZE), fillvalue=0)
    every = [Column(value, int(count), count / hands, chance) for value, (count, chance) in enumerate(pairs)]
    shown = [column.value for column in every if column.hands or column.fair_share >= _RAREST_SHOWN]
    return every[shown[0] : shown[-1] + 1]
