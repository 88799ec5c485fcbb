"""What an outcome is worth: the chance of winning the match that it leaves."""

from collections.abc import Callable
from math import sqrt
from statistics import NormalDist

import numpy as np

from engine.auction import HIGHEST_BID
from engine.bots.hard.hands import Floats
from engine.bots.sight import Sight
from engine.cards import HAND_SIZE, Seat, team_of
from engine.match import natural_ending
from engine.scoring import deal_score, likely_deals_left, total, winner

SWING_OF_A_DEAL = 10  # the standard deviation of what one deal does to the lead, in tricks' worth
# The lead counts a little for itself, so that a match which is decided is still played properly.
A_TRICK_OF_LEAD = 0.001

Measure = Callable[[Sight, Seat, int], Floats]


def points_by_tricks(sight: Sight, declarer: Seat, bid: int) -> Floats:
    """What the deal adds to our lead, for each number of tricks that the declaring team may take."""
    us = team_of(sight.seat)
    scores = (deal_score(team_of(declarer), bid, tricks, sight.rules) for tricks in range(HAND_SIZE + 1))
    return np.array([score[us] - score[1 - us] for score in scores], float)


def worth_by_tricks(sight: Sight, declarer: Seat, bid: int) -> Floats:
    """For each number of tricks that the declaring team may take, from 0 to 13."""
    us, declaring, rules, worths = team_of(sight.seat), team_of(declarer), sight.rules, []
    for tricks in range(HAND_SIZE + 1):
        score = total([sight.score, deal_score(declaring, bid, tricks, rules)])
        thirteen_by = declaring if bid == tricks == HIGHEST_BID else None
        lead = (score[us] - score[1 - us]) / rules.points_a_trick
        if natural_ending(rules, sight.deal, score, thirteen_by):
            chance = {us: 1, None: 0.5}.get(winner(rules, score, thirteen_by), 0)
        else:
            chance = NormalDist(sigma=SWING_OF_A_DEAL * sqrt(likely_deals_left(rules, sight.deal, score))).cdf(lead)
        worths.append(chance + A_TRICK_OF_LEAD * lead)
    return np.array(worths)
