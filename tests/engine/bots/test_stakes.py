from types import SimpleNamespace

import pytest

from engine.bots.hard.stakes import worth_by_tricks
from engine.rules import Rules


def worths(rules, score, bid):
    """For seat 0 as the declarer of the third deal."""
    return worth_by_tricks(SimpleNamespace(seat=0, rules=rules, score=score, deal=3), 0, bid)


def test_a_trick_that_reaches_the_target_wins_the_match():
    to_61, open_ended = (worths(Rules(11, scoring="tricks", target=each), (52, 50), 8) for each in (61, None))
    assert to_61[9] == pytest.approx(1, abs=0.02)
    assert max(to_61[8], open_ended[9]) < 0.8


def test_far_behind_a_13_is_worth_the_match_only_where_it_wins_outright():
    assert worths(Rules(7), (-200, 200), 13)[13] < 0
    assert worths(Rules(7, thirteen_wins=True), (-200, 200), 13)[13] == pytest.approx(1, abs=0.02)
