"""What an outcome is worth: the chance of winning the match that it leaves."""

from math import sqrt
from statistics import NormalDist

import numpy as np

from engine.auction import HIGHEST_BID
from engine.bots.hard.hands import Floats
from engine.bots.sight import Sight
from engine.cards import HAND_SIZE, Seat, team_of
from engine.scoring import deal_score

SWING_OF_A_DEAL = 100  # the standard deviation of what one deal does to the lead
# Points count a little for themselves, so that a match which is decided is still played properly.
POINT = 0.0001


def worth_by_tricks(sight: Sight, declarer: Seat, bid: int) -> Floats:
    """For each number of tricks that the declaring team may take, from 0 to 13."""
    us, worths = team_of(sight.seat), []
    for tricks in range(HAND_SIZE + 1):
        points = deal_score(team_of(declarer), bid, tricks)
        lead = sight.score[us] + points[us] - sight.score[1 - us] - points[1 - us]
        deals_left = 0 if bid == tricks == HIGHEST_BID else sight.rules.deals - sight.deal
        worths.append(_chance_of_winning(lead, deals_left) + POINT * lead)
    return np.array(worths)


def _chance_of_winning(lead: int, deals_left: int) -> float:
    if not deals_left:
        return 0.5 if lead == 0 else float(lead > 0)
    return NormalDist(sigma=SWING_OF_A_DEAL * sqrt(deals_left)).cdf(lead)
