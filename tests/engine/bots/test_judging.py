"""Grades rest on the view alone, and evidence on what lies beyond it."""

from functools import cache

import pytest

from engine.bots.judging import grades
from engine.bots.judging.evidence import Evidence, Record, Showing
from engine.bots.judging.grades import Choice
from engine.bots.judging.weighing import weigh
from engine.cards import hand, right_of
from engine.deal import Deal
from engine.rules import STANDARD, Rules
from tests.support.styles import level, played, slipping


@cache
def careless_against_medium():
    return played(slipping(level("medium"), 1), level("medium"), "a test")


def test_other_hidden_cards_change_no_grade():
    deal = careless_against_medium().deals[0]
    declarer, up_to_the_lead = deal.auction.declarer, deal.actions[: len(deal.auction.calls) + 2]
    hands, (left, right) = list(deal.dealt), (right_of(declarer, steps) for steps in (1, 3))
    hands[left], hands[right] = hands[right], hands[left]
    one, other = (
        weigh(Deal.begin(deal.dealer, dealt).after_all(up_to_the_lead)) for dealt in (deal.dealt, tuple(hands))
    )
    own, others = ([each for each in weighed.choices if each.seat == declarer] for weighed in (one, other))
    assert own == others and own[-1].at == len(up_to_the_lead) - 1


def test_careless_play_is_less_accurate_and_has_the_mistakes():
    deals = careless_against_medium().deals
    choices = [each for place, deal in enumerate(deals) for each in weigh(deal, deals[:place]).choices]
    careless, careful = ([each for each in choices if each.seat % 2 == team] for team in (0, 1))
    assert grades.accuracy(careless, STANDARD) < grades.accuracy(careful, STANDARD)
    mistakes = [sum(grades.grade(each, STANDARD) == "mistake" for each in side) for side in (careless, careful)]
    assert mistakes[0] > mistakes[1]


def test_naming_a_void_as_trumps_is_a_mistake():
    suits = tuple(hand(" ".join(suit + rank for rank in "23456789TJQKA")) for suit in "SHDC")
    choice = weigh(Deal.begin(3, suits).after_all([*["pass"] * 4, "H"])).choices[-1]
    assert (grades.grade(choice, STANDARD), choice.better) == ("mistake", "S") and choice.cost > 100


@pytest.mark.parametrize(
    ("figures", "rules", "grade"),
    [
        ({"cost": 0.5}, STANDARD, "sound"),
        ({"cost": 2}, STANDARD, "close"),
        ({"cost": 2, "error": 0.2}, Rules(scoring="tricks"), "mistake"),
        ({"cost": 8}, STANDARD, "mistake"),
        ({"cost": 8, "error": 5}, STANDARD, "close"),
        ({"cost": 8, "is_disputed": True}, STANDARD, "close"),
        ({"cost": 8, "better": "9"}, STANDARD, "close"),
        ({"cost": 8, "suits_the_score": True}, STANDARD, "suits_the_score"),
    ],
)
def test_a_mistake_must_be_large_and_sure(figures, rules, grade):
    assert grades.grade(Choice(9, 0, "SA", 0, 1, 20, False, False)._replace(**figures), rules) == grade


def record(deals, declaring, defending):
    """Each deal is like a real one, with these shares of a cheat's excess."""
    shares = (defending, declaring)
    return Record({("m", n): Showing(bool(n % 2), Evidence(shares[n % 2], 0.5, 1), 1) for n in range(deals)})


def test_a_flag_needs_size_and_significance_in_either_part():
    assert record(40, 1, 1).is_flagged and record(100, 0, 1).is_flagged
    assert not record(9, 3, 3).is_flagged and not record(40, 0.5, 0.5).is_flagged
    biased = record(4_000, 0.15, 0.15)
    assert biased.parts["both"].deviations > 10 and not biased.is_flagged and biased.to_look_at == []
