"""Where an Elo chart's line and grid fall, in percent of its width and height."""

from collections.abc import Sequence
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from league.players.records import Mark
from league.ratings.formulas import FIRST_RATING

POINTS = 120
_MOST_BANDS = 4


class Chart(NamedTuple):
    points: list[tuple[float, float]]
    levels: list[tuple[int, float]]  # a round rating, and how far down it lies
    lowest: float
    highest: float
    first: Mark
    last: Mark


def drawn(marks: Sequence[Mark]) -> Chart:
    """The line starts where everyone does, and each match takes the same width."""
    ratings = [(0, FIRST_RATING), *((mark.matches, mark.rating) for mark in marks)]
    lowest, highest = min(rating for _, rating in ratings), max(rating for _, rating in ratings)
    step = next(step for step in (25 * 2**power for power in count()) if highest - lowest <= step * _MOST_BANDS)
    bottom = step * floor(lowest / step)
    top = max(step * ceil(highest / step), bottom + step)

    def down(rating: float) -> float:
        return round(100 * (top - rating) / (top - bottom), 1)

    points = [(round(100 * matches / marks[-1].matches, 1), down(rating)) for matches, rating in ratings]
    levels = [(level, down(level)) for level in range(bottom, top + 1, step)]
    return Chart(points, levels, lowest, highest, marks[0], marks[-1])
