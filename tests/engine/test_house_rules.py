import pytest

from engine.match import Ending, Game, natural_ending
from engine.rules import Rules
from engine.scoring import deal_score, likely_deals_left
from tests.engine.positions import KEY, deal, finish_deal

BY_TRICKS = Rules(scoring="tricks")


@pytest.mark.parametrize(
    ("bid", "tricks", "score"),
    [(8, 8, (8, 5)), (8, 11, (11, 2)), (8, 7, (-8, 6)), (9, 12, (12, -9)), (7, 0, (-7, 13)), (13, 13, (13, -13))],
)
def test_by_tricks_a_team_scores_what_it_took_or_minus_the_bid(bid, tricks, score):
    assert deal_score(0, bid, tricks, BY_TRICKS) == score == deal_score(1, bid, tricks, BY_TRICKS)[::-1]


@pytest.mark.parametrize(
    ("finished", "score", "thirteen_by", "ending"),
    [
        (5, (60, 12), None, None),
        (5, (12, 61), None, Ending.TARGET),
        (9, (63, 63), None, None),
        (9, (63, 62), None, Ending.TARGET),
        (11, (70, 12), None, Ending.PLAYED),
        (11, (70, 12), 0, Ending.THIRTEEN),
    ],
)
def test_the_ending_is_the_first_that_fits(finished, score, thirteen_by, ending):
    assert natural_ending(Rules(11, scoring="tricks", target=61), finished, score, thirteen_by) == ending


def test_a_target_comes_before_a_called_last_deal():
    game = Game(Rules(5, target=80), KEY, deal("8 pass pass pass S"), is_last_deal_called=True)
    assert finish_deal(game).result == (Ending.TARGET, (85, -80), 0, None)


@pytest.mark.parametrize(("thirteen_wins", "winner"), [(False, 1), (True, 0)])
def test_a_made_13_wins_from_behind_only_where_the_rules_say_so(thirteen_wins, winner):
    lost = finish_deal(Game(Rules(1), KEY, deal("pass 8 pass pass H"))).deal
    game = Game(Rules(7, thirteen_wins=thirteen_wins), KEY, deal("13 S"), (lost, lost))
    assert finish_deal(game).result == (Ending.THIRTEEN, (-30, 40), winner, None)


def test_only_3_5_or_7_deals_with_either_ruff_rule_are_standard():
    assert Rules(5, raise_after_ruff=False).is_standard
    assert not any(each.is_standard for each in (Rules(4), BY_TRICKS, Rules(target=500), Rules(thirteen_wins=True)))


def test_a_target_shortens_the_estimate_of_a_match_but_never_to_nothing():
    rules = Rules(21, scoring="tricks", target=61)
    assert [likely_deals_left(rules, *at) for at in ((0, (0, 0)), (9, (55, 3)), (12, (64, 64)))] == [13, 2, 1]
    assert likely_deals_left(Rules(11, scoring="tricks", target=61)) == 11
