from itertools import product

import pytest

from engine.scoring import deal_score
from league.tournaments.results import doubts


@pytest.mark.parametrize("may_end_early", [False, True])
def test_the_possible_totals_are_those_that_three_deals_can_add_up_to(may_end_early):
    going_on, ended = {(0, 0)}, set()
    for number in (1, 2, 3):
        before, going_on = going_on, set()
        for team, bid, tricks in product((0, 1), range(7, 14), range(14)):
            one, other = deal_score(team, bid, tricks)
            (ended if bid == tricks == 13 else going_on).update((a + one, b + other) for a, b in before)
        if may_end_early or number == 3:
            ended |= going_on
    tried = set(product(range(-400, 401, 7), range(-400, 401, 5)))
    assert {each for each in tried if doubts.is_possible(each, 3, may_end_early=may_end_early)} == tried & ended


def test_the_number_of_deals_counts():
    assert not doubts.is_possible((560, 350), 3, may_end_early=False)
    assert doubts.is_possible((560, 350), 7, may_end_early=False)
    assert doubts.is_possible((-130, 130), 7, may_end_early=False)
