"""Typed totals that are worth a second look: the rules cannot give them, or hardly ever do."""

from functools import lru_cache

from flask_babel import gettext as _

from engine.auction import FORCED_BID, HIGHEST_BID
from engine.cards import HAND_SIZE
from engine.rules import Rules
from engine.scoring import Score, deal_score
from league.tournaments.models import Pairing
from league.tournaments.values import Outcome

# Averages over a match's deals, in tricks' worth, beyond which a result is far out.
FAR_TOTAL, FAR_GAP = 10, 15
# That of seven standard deals. Longer matches can end in nearly any totals, and listing them would take seconds.
_WIDEST_SPAN = 910


def about(pairing: Pairing, outcome: Outcome) -> list[str]:
    """They are asked about and never refused, since a club may give penalties of its own."""
    assert pairing.match
    rules, score, typed = pairing.match.rules, outcome.score, written(outcome.score)
    may_end_early = pairing.tournament.plan.limit_minutes is not None or pairing.match.was_locked
    if not is_possible(outcome, rules, may_end_early=may_end_early):
        if rules.target or rules.thirteen_wins:
            return [_("These house rules cannot end a match this way at %(score)s. Check the slip.", score=typed)]
        return [
            _("The rules cannot give %(score)s in %(count)d deals. Check the sums.", score=typed, count=rules.deals)
        ]
    deals, scale = rules.deals, max(rules.deals, 3) * rules.points_a_trick  # a single deal may well be lopsided
    if max(map(abs, score)) > FAR_TOTAL * scale or abs(score[0] - score[1]) > FAR_GAP * scale:
        return [_("%(score)s is possible in %(count)d deals, but far out. Check the sums.", score=typed, count=deals)]
    return []


def written(score: Score) -> str:
    return "{} : {}".format(*score).replace("-", "−")


def is_possible(outcome: Outcome, rules: Rules, *, may_end_early: bool) -> bool:
    span = _span(rules)
    if max(map(abs, outcome.score)) > span:
        return False
    if span > _WIDEST_SPAN:
        return True
    bit = _distance((span + outcome.score[0], span + outcome.score[1]), span)
    endings = _possible_totals(rules, may_end_early)
    ways = [None, 0, 1] if not rules.thirteen_wins else [outcome.winner, *[None] * (not outcome.is_won_from_behind)]
    return any(endings[thirteen_by] >> bit & 1 for thirteen_by in ways)


@lru_cache(maxsize=16)
def _possible_totals(rules: Rules, may_end_early: bool) -> dict[int | None, int]:
    """By the team that made 13, if one did. A bit for each pair of totals, so that adding a deal to all is a shift."""
    span = _span(rules)
    ordinary = {
        deal_score(team, bid, tricks, rules)
        for team in (0, 1)
        for bid in range(FORCED_BID, HIGHEST_BID + 1)
        for tricks in range(HAND_SIZE + 1)
        if (bid, tricks) != (HIGHEST_BID, HAND_SIZE)
    }
    going_on, at_the_target = 1 << _distance((span, span), span), _at_the_target(rules.target, span)
    ended: dict[int | None, int] = {None: 0, 0: 0, 1: 0}
    for number in range(1, rules.deals + 1):
        for team in (0, 1):
            ended[team] |= _after_one_of({deal_score(team, HIGHEST_BID, HAND_SIZE, rules)}, going_on, span)
        going_on = _after_one_of(ordinary, going_on, span)
        ended[None] |= going_on if may_end_early or number == rules.deals else going_on & at_the_target
        going_on &= ~at_the_target
    return ended


def _at_the_target(target: int | None, span: int) -> int:
    if target is None or target > span:
        return 0
    width, short = 2 * span + 1, span + target  # how many totals there are, and how many fall short
    rows = [
        "0" * short + "1" * (width - short) if own < short else "1" * own + "0" + "1" * (width - own - 1)
        for own in range(width)
    ]
    return int("".join(rows)[::-1], 2)


def _after_one_of(scores: set[Score], totals: int, span: int) -> int:
    after = 0
    for score in scores:
        distance = _distance(score, span)
        after |= totals << distance if distance >= 0 else totals >> -distance
    return after


def _span(rules: Rules) -> int:
    """No total is further from 0."""
    return HAND_SIZE * rules.points_a_trick * rules.deals


def _distance(score: Score, span: int) -> int:
    return score[0] * (2 * span + 1) + score[1]
