"""The statistics behind the aces page."""

from math import comb
from random import Random

import numpy as np
import pytest

from league.verify.aces.judging import FALSE_ALARMS, Level, judge
from league.verify.aces.measures import MEASURES, chances, counted
from tests.verify.dealing import aces_of, best_of, finding_for, honest_deals, probability_for_event


def test_the_distributions_are_those_that_card_players_know():
    hands = comb(52, 13)
    assert chances("aces", 13)[4] == pytest.approx(11 / 4165)
    assert chances("honours", 13)[0] == pytest.approx(comb(36, 13) / hands)
    assert chances("longest", 13)[13] == pytest.approx(4 / hands)
    assert chances("longest", 13)[4:8] == pytest.approx((0.3508, 0.4434, 0.1655, 0.0353), abs=5e-5)
    assert chances("shortest", 13)[0] == pytest.approx(0.0511, abs=5e-5)
    assert chances("longest", 26)[7:10] == pytest.approx((0.1574, 0.4574, 0.2810), abs=5e-5)
    assert [sum(chances(measure, held)) for measure in MEASURES for held in (13, 26)] == pytest.approx([1] * 8)


@pytest.mark.parametrize("deals", [1, 7, 3000])
def test_a_total_is_judged_by_the_exact_distribution_of_the_sum(deals):
    exact = np.ones(1)
    for _ in range(deals):
        exact = np.convolve(exact, chances("aces", 13))
    counts = counted(hands[0] for hands in honest_deals(Random(0), deals))
    look = judge(counts, 13).total_of("aces")
    tails = exact[: look.total + 1].sum(), exact[look.total :].sum()
    assert look.probability == pytest.approx(min(1, 2 * min(tails)), abs=1e-9)
    assert exact[look.usual[0] : look.usual[1] + 1].sum() >= 0.95


def test_false_alarms_on_honest_deals_are_no_commoner_than_stated_and_not_vanishingly_rarer():
    random = Random(1)
    events = [honest_deals(random, 21) for _ in range(500)]
    of_players = np.array([finding_for(deals, seat).probability_among(1) for deals in events for seat in range(4)])
    of_events = np.array([probability_for_event(deals) for deals in events])
    for probabilities in (of_players, of_events):
        assert np.mean(probabilities <= FALSE_ALARMS) <= FALSE_ALARMS
        assert 0.03 < np.mean(probabilities <= 0.1) <= 0.1


def test_a_dealer_that_favours_a_pair_is_flagged():
    assert probability_for_event(best_of(Random(2), 100, 2, aces_of(0, 2))) <= FALSE_ALARMS


def test_a_dealer_that_favours_somebody_else_in_each_deal_is_flagged():
    deals = best_of(Random(3), 700, 3, lambda hands: max(aces_of(seat)(hands) for seat in range(4)))
    finding = finding_for(deals, 0)
    assert (finding.level_among(4), finding.oddest.measure, finding.oddest.is_spread) == (Level.ALARMING, "aces", True)


def test_a_dealer_that_evens_out_the_suits_is_flagged():
    def evenness(hands):
        return -sum(sum(card[0] == suit for card in hand) ** 2 for hand in hands for suit in "SHDC")

    finding = finding_for(best_of(Random(4), 300, 2, evenness), 0)
    assert finding.level_among(4) == Level.ALARMING
    assert finding.oddest.measure in ("longest", "shortest")


def test_one_players_rare_run_is_no_alarm_among_many():
    counts = counted(hands[0] for hands in honest_deals(Random(5), 20)) | {"aces": [2, 6, 6, 6]}
    finding = judge(counts, 13)
    assert [finding.level_among(players) for players in (1, 500)] == [Level.ALARMING, Level.RARE]
