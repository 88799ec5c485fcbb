"""Duplicate's scoring: on each deal, a pair is set against the pairs that held the same cards at the other tables.

It gets 2 matchpoints for each whose margin (own points less the opponents') it beat, and 1 for each that it tied.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from engine.cards import Team
from engine.scoring import Score

# Giving up must not be a way to leave bad deals out, nor a present too large for the opponents.
FOR_A_DEAL_ABANDONED, FOR_THE_OPPONENTS = 0.0, 60.0

Percentages = tuple[float, float]  # by team


class Sheet(NamedTuple):
    """What one table made of the round's deals."""

    scores: Sequence[Score]  # of those that it finished
    abandoned_by: Team | None = None


def on_deal(sheets: Mapping[str, Sheet], deal: int) -> dict[str, Percentages]:
    """Among the tables that finished the deal, which counts from 0. One table alone is compared with nothing."""
    margins = {
        key: each.scores[deal][0] - each.scores[deal][1] for key, each in sheets.items() if deal < len(each.scores)
    }
    ordered, top = sorted(margins.values()), 2 * (len(margins) - 1)
    if top <= 0:
        return {}
    won = {key: bisect_left(ordered, margin) + bisect_right(ordered, margin) - 1 for key, margin in margins.items()}
    return {key: (100 * points / top, 100 * (top - points) / top) for key, points in won.items()}


def in_round(sheets: Mapping[str, Sheet], deals: int) -> dict[str, Percentages]:
    """Each table's mean over the deals that count for it."""
    return {
        key: (fmean(each[0] for each in figures), fmean(each[1] for each in figures))
        for key, figures in counted(sheets, deals).items()
        if figures
    }


def counted(sheets: Mapping[str, Sheet], deals: int) -> dict[str, list[Percentages]]:
    """For each table: the deals on which it was compared, and then those that it abandoned."""
    compared, shares = [on_deal(sheets, deal) for deal in range(deals)], (FOR_A_DEAL_ABANDONED, FOR_THE_OPPONENTS)
    figures = {key: [each[key] for each in compared if key in each] for key in sheets}
    for key, sheet in sheets.items():
        if sheet.abandoned_by is not None:
            figures[key] += [(shares[sheet.abandoned_by], shares[1 - sheet.abandoned_by])] * (deals - len(sheet.scores))
    return figures
