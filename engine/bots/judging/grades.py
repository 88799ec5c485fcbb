"""What a choice's figures mean: a mistake, a sound choice or too close to call; and a player's accuracy."""

from collections.abc import Iterable
from math import exp
from statistics import fmean
from typing import Literal, NamedTuple

from engine.cards import PLACE, Seat
from engine.rules import Rules

Grade = Literal["sound", "suits_the_score", "close", "mistake"]

# Costs are measured in tricks' worth of points, since house rules change what a trick is worth.
NEGLIGIBLE, LEAST_MISTAKE = 0.1, 0.3
LEAST_MISTAKEN_CALL = 1  # a call's worth rests on a guess at how the others will bid
SURE_FROM_ERRORS = 2
ACCURACY_FALLS_BY_E = 0.7


class Choice(NamedTuple):
    """A call, a trump suit or a card, over the layouts that fit its player's view. Points are those of the lead."""

    at: int  # its place among the deal's actions
    seat: Seat  # who chose: the declarer, for the open hand
    better: str  # the option worth most, which may be the one taken or its equal
    cost: float  # against that option
    error: float  # the standard error of the cost
    stake: float  # from the best option to the worst
    is_disputed: bool  # the solver and the rollouts disagree
    suits_the_score: bool  # it gives up points, but no chance of winning the match


def grade(choice: Choice, rules: Rules) -> Grade:
    cost, error = choice.cost / rules.points_a_trick, choice.error / rules.points_a_trick
    least = LEAST_MISTAKE if _is_a_card(choice) else LEAST_MISTAKEN_CALL
    if cost <= NEGLIGIBLE:
        return "sound"
    if cost < max(least, SURE_FROM_ERRORS * error) or choice.is_disputed:
        return "close"
    return "suits_the_score" if choice.suits_the_score else "mistake"


def marks(choices: Iterable[Choice], rules: Rules) -> list[float]:
    """From 0 to 100, for each choice in which something was at stake."""
    scale = ACCURACY_FALLS_BY_E * rules.points_a_trick
    real = (each for each in choices if each.stake > NEGLIGIBLE * rules.points_a_trick)
    return [100 if each.suits_the_score else 100 * exp(-each.cost / scale) for each in real]


def accuracy(choices: Iterable[Choice], rules: Rules) -> float | None:
    return fmean(earned) if (earned := marks(choices, rules)) else None


def _is_a_card(choice: Choice) -> bool:
    return choice.better in PLACE
