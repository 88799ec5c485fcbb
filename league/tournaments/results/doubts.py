"""Typed totals that are worth a second look: the rules cannot give them, or hardly ever do."""

from functools import cache

from flask_babel import gettext as _

from engine.auction import FORCED_BID, HIGHEST_BID
from engine.cards import HAND_SIZE
from engine.scoring import Score, deal_score
from league.tournaments.models import Pairing

# Averages over a match's deals, beyond which a result is far out.
FAR_TOTAL, FAR_GAP = 100, 150

_THIRTEENS = frozenset(deal_score(team, HIGHEST_BID, HAND_SIZE) for team in (0, 1))
_OTHER_DEALS = frozenset(
    deal_score(team, bid, tricks)
    for team in (0, 1)
    for bid in range(FORCED_BID, HIGHEST_BID + 1)
    for tricks in range(HAND_SIZE + 1)
    if (bid, tricks) != (HIGHEST_BID, HAND_SIZE)
)
_MOST_IN_A_DEAL = max(abs(points) for score in _THIRTEENS | _OTHER_DEALS for points in score)


def about(pairing: Pairing, score: Score) -> list[str]:
    """They are asked about and never refused, since a club may give penalties of its own."""
    assert pairing.match
    deals, typed = pairing.match.rules.deals, written(score)
    may_end_early = pairing.tournament.plan.limit_minutes is not None or pairing.match.was_locked
    if not is_possible(score, deals, may_end_early=may_end_early):
        return [_("The rules cannot give %(score)s in %(count)d deals. Check the sums.", score=typed, count=deals)]
    if max(map(abs, score)) > FAR_TOTAL * deals or abs(score[0] - score[1]) > FAR_GAP * deals:
        return [_("%(score)s is possible in %(count)d deals, but far out. Check the sums.", score=typed, count=deals)]
    return []


def written(score: Score) -> str:
    return "{} : {}".format(*score).replace("-", "−")


def is_possible(score: Score, deals: int, *, may_end_early: bool) -> bool:
    if max(map(abs, score)) > _MOST_IN_A_DEAL * deals:
        return False
    return bool(_possible_totals(deals, may_end_early) >> (_origin(deals) + _distance(score, deals)) & 1)


@cache
def _possible_totals(deals: int, may_end_early: bool) -> int:
    """A bit for each pair of totals, so that adding a deal to all of them is one shift. A set would take seconds."""
    going_on, ended = 1 << _origin(deals), 0
    for number in range(1, deals + 1):
        ended |= _after_one_of(_THIRTEENS, going_on, deals)
        going_on = _after_one_of(_OTHER_DEALS, going_on, deals)
        if may_end_early or number == deals:
            ended |= going_on
    return ended


def _after_one_of(scores: frozenset[Score], totals: int, deals: int) -> int:
    after = 0
    for score in scores:
        distance = _distance(score, deals)
        after |= totals << distance if distance >= 0 else totals >> -distance
    return after


def _origin(deals: int) -> int:
    """The bit of 0 : 0."""
    return _distance((_MOST_IN_A_DEAL * deals, _MOST_IN_A_DEAL * deals), deals)


def _distance(score: Score, deals: int) -> int:
    return score[0] * (2 * _MOST_IN_A_DEAL * deals + 1) + score[1]
