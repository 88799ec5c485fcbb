"""Where a chart's line and grid fall, in percent of its width and height."""

from collections.abc import Mapping, Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from league.players.records import Mark
from league.ratings.formulas import FIRST_RATING

POINTS = 120
_MOST_BANDS = 4


class Plot(NamedTuple):
    points: list[tuple[float, float]]
    levels: list[tuple[int, float]]  # a round value, and how far down it lies


class Chart(NamedTuple):
    plot: Plot
    lowest: float
    highest: float
    first: Mark
    last: Mark


def drawn(marks: Sequence[Mark]) -> Chart:
    """The line starts where everyone does, and each match takes the same width."""
    ratings = {0: FIRST_RATING, **{mark.matches: mark.rating for mark in marks}}
    return Chart(plotted(ratings, 25), min(ratings.values()), max(ratings.values()), marks[0], marks[-1])


def plotted(values: Mapping[int, float], least_step: int) -> Plot:
    """At least two values, by their places from 0."""
    lowest, highest, width = min(values.values()), max(values.values()), max(values)
    steps = (least_step * 2**power for power in count())
    step = next(step for step in steps if highest - lowest <= step * _MOST_BANDS)
    bottom = step * floor(lowest / step)
    top = max(step * ceil(highest / step), bottom + step)

    def down(value: float) -> float:
        return round(100 * (top - value) / (top - bottom), 1)

    points = [(round(100 * place / width, 1), down(value)) for place, value in values.items()]
    return Plot(points, [(level, down(level)) for level in range(bottom, top + 1, step)])
