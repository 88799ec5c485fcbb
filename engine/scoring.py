"""What a deal is worth, and who has won a match."""

from collections.abc import Iterable
from math import ceil

from engine.cards import HAND_SIZE, Team
from engine.rules import STANDARD, Rules

Score = tuple[int, int]

DEFENDERS_MINIMUM = 2
# What the team ahead gains in a deal, in tricks: from 4.6 to 5.5 between medium players, by the length of the match.
LEADERS_PACE = 5


def deal_score(declaring: Team, bid: int, tricks: int, rules: Rules = STANDARD) -> Score:
    """The points by team, when the declaring team took ``tricks``."""
    defenders_tricks, each = HAND_SIZE - tricks, rules.points_a_trick
    declarers = each * bid + (tricks - bid) if tricks >= bid else -each * bid
    defenders = each * defenders_tricks if defenders_tricks >= DEFENDERS_MINIMUM else -each * bid
    return (defenders, declarers) if declaring else (declarers, defenders)


def total(scores: Iterable[Score]) -> Score:
    first = second = 0
    for score in scores:
        first, second = first + score[0], second + score[1]
    return first, second


def leader(score: Score) -> Team | None:
    """The team with the higher total; ``None`` is a draw."""
    return None if score[0] == score[1] else int(score[1] > score[0])


def winner(rules: Rules, score: Score, thirteen_by: Team | None) -> Team | None:
    """Of a match that was played to its end. ``thirteen_by`` is the team that bid and made 13, if one did."""
    return thirteen_by if rules.thirteen_wins and thirteen_by is not None else leader(score)


def likely_deals_left(rules: Rules, finished: int = 0, score: Score = (0, 0)) -> int:
    """In a match that is not over."""
    if rules.target is None:
        return rules.deals - finished
    to_the_target = ceil((rules.target - max(score)) / (LEADERS_PACE * rules.points_a_trick))
    return min(rules.deals - finished, max(to_the_target, 1))
