"""What a deal is worth, and who has won a match."""

from collections.abc import Iterable

from engine.cards import HAND_SIZE, Team

Score = tuple[int, int]

DEFENDERS_MINIMUM = 2


def deal_score(declaring: Team, bid: int, tricks: int) -> Score:
    """The points by team, when the declaring team took ``tricks``."""
    defenders_tricks = HAND_SIZE - tricks
    declarers = 10 * bid + (tricks - bid) if tricks >= bid else -10 * bid
    defenders = 10 * defenders_tricks if defenders_tricks >= DEFENDERS_MINIMUM else -10 * bid
    return (defenders, declarers) if declaring else (declarers, defenders)


def total(scores: Iterable[Score]) -> Score:
    first = second = 0
    for score in scores:
        first, second = first + score[0], second + score[1]
    return first, second


def leader(score: Score) -> Team | None:
    """The team with the higher total; ``None`` is a draw."""
    return None if score[0] == score[1] else int(score[1] > score[0])
