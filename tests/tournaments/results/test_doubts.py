from itertools import product

import pytest

from engine.rules import Rules
from engine.scoring import deal_score, leader
from league.tournaments.results import doubts
from league.tournaments.values import Decided, Outcome


def is_possible(score, rules, *, may_end_early=False, winner=None):
    outcome = Outcome(Decided.PLAYED, leader(score) if winner is None else winner, score)
    return doubts.is_possible(outcome, rules, may_end_early=may_end_early)


def every_ending(rules, may_end_early):
    """Totals and winners, found by playing out every way that the deals can go."""
    going_on, ended = {(0, 0)}, set()
    for number in range(1, rules.deals + 1):
        before, going_on = going_on, set()
        for team, bid, tricks in product((0, 1), range(7, 14), range(14)):
            one, other = deal_score(team, bid, tricks, rules)
            for totals in ((a + one, b + other) for a, b in before):
                if bid == tricks == 13:
                    ended.add((totals, team if rules.thirteen_wins else leader(totals)))
                elif rules.target and max(totals) >= rules.target and totals[0] != totals[1]:
                    ended.add((totals, leader(totals)))
                else:
                    going_on.add(totals)
        if may_end_early or number == rules.deals:
            ended |= {(totals, leader(totals)) for totals in going_on}
    return ended


@pytest.mark.parametrize("may_end_early", [False, True])
def test_the_possible_totals_are_those_that_three_deals_can_add_up_to(may_end_early):
    rules, tried = Rules(deals=3), set(product(range(-400, 401, 7), range(-400, 401, 5)))
    ended = {totals for totals, _winner in every_ending(rules, may_end_early)}
    assert {each for each in tried if is_possible(each, rules, may_end_early=may_end_early)} == tried & ended


@pytest.mark.parametrize("house", [{}, {"target": 15}, {"thirteen_wins": True}, {"target": 9, "thirteen_wins": True}])
def test_house_rules_change_which_totals_and_winners_are_possible(house):
    rules = Rules(deals=3, scoring="tricks", **house)
    tried = set(product(product(range(-41, 42), repeat=2), (0, 1)))
    tried = {(score, winner) for score, winner in tried if rules.thirteen_wins or winner == leader(score)}
    possible = {(score, winner) for score, winner in tried if is_possible(score, rules, winner=winner)}
    assert possible == tried & every_ending(rules, False)


def test_the_number_of_deals_counts():
    assert not is_possible((560, 350), Rules(deals=3))
    assert is_possible((560, 350), Rules(deals=7))
    assert is_possible((-130, 130), Rules(deals=7))
