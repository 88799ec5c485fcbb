"""Whether chance explains what was dealt.

The hands of one deal depend on each other, so they are never pooled in a test. Each test follows one holder (a seat, a
player or a pair) through deals, which are independent, and sets a sum against its exact distribution. The smallest
probability is then multiplied by the number of tests, which is sound however they depend on each other.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from league.verify.aces.measures import MEASURES, Counts, chances, deals_in

FALSE_ALARMS = 0.01
USUAL = 0.95
_WINDOW_IN_DEVIATIONS = 32


class Level(StrEnum):
    ORDINARY = "ordinary"
    RARE = "rare"  # for this holder alone, but not among so many
    ALARMING = "alarming"


class Look(NamedTuple):
    """One test. Its ``total`` adds up the values or, for the spread, their squared distances from the middle one."""

    measure: str
    is_spread: bool
    total: int
    expected: float
    usual: tuple[int, int]
    probability: float  # of a total at least as far out, on either side


class Finding(NamedTuple):
    deals: int
    looks: tuple[Look, ...]

    def total_of(self, measure: str) -> Look:
        return next(look for look in self.looks if look.measure == measure and not look.is_spread)

    @property
    def oddest(self) -> Look:
        return min(self.looks, key=lambda look: look.probability)

    def probability_among(self, holders: int) -> float:
        """At least the probability that a fair shuffle gives one of so many holders something as odd."""
        return min(1.0, self.oddest.probability * len(self.looks) * holders)

    def level_among(self, holders: int) -> Level:
        if self.probability_among(holders) <= FALSE_ALARMS:
            return Level.ALARMING
        return Level.RARE if self.probability_among(1) <= FALSE_ALARMS else Level.ORDINARY


class _Sum(NamedTuple):
    """The distribution of a sum over deals, from the total ``first`` on."""

    first: int
    mean: float
    at_most: NDArray[np.float64]

    def probability(self, total: int) -> float:
        place = total - self.first
        if not 0 <= place < len(self.at_most):
            return 0.0
        at_least = 1 - self.at_most[place - 1] if place else 1.0
        return max(0.0, min(1.0, 2 * float(min(self.at_most[place], at_least))))

    def quantile(self, share: float) -> int:
        return self.first + int(np.searchsorted(self.at_most, share))


def judge(counts: Counts, held: int) -> Finding:
    """``counts`` are of one holder, who had ``held`` cards in each deal."""
    deals = deals_in(counts)
    looks = (_look(measure, is_spread, counts[measure], held) for measure in MEASURES for is_spread in (False, True))
    return Finding(deals, tuple(looks))


def _look(measure: str, is_spread: bool, counts: Sequence[int], held: int) -> Look:
    total = sum(score * count for score, count in zip(_scores(measure, is_spread, held), counts, strict=False))
    fair = _fair_sum(measure, is_spread, held, sum(counts))
    usual = fair.quantile((1 - USUAL) / 2), fair.quantile((1 + USUAL) / 2)
    return Look(measure, is_spread, total, fair.mean, usual, fair.probability(total))


@lru_cache
def _scores(measure: str, is_spread: bool, held: int) -> list[int]:
    odds = chances(measure, held)
    middle = round(sum(value * chance for value, chance in enumerate(odds)))
    return [(value - middle) ** 2 if is_spread else value for value in range(len(odds))]


@lru_cache(maxsize=64)
def _fair_sum(measure: str, is_spread: bool, held: int, deals: int) -> _Sum:
    """Convolves one deal's distribution by FFT, on a circle so long that what wraps round is lost in rounding."""
    one = np.bincount(_scores(measure, is_spread, held), weights=chances(measure, held))
    scores = np.arange(len(one))
    mean = float(one @ scores)
    deviation = float(np.sqrt(deals * one @ (scores - mean) ** 2))
    size = 1 << int(_WINDOW_IN_DEVIATIONS * deviation + 4 * len(one)).bit_length()
    first = max(0, round(deals * mean) - size // 2)
    wrapped = np.fft.irfft(np.fft.rfft(one, size) ** deals, size)
    return _Sum(first, deals * mean, np.cumsum(np.roll(wrapped, -first)))
