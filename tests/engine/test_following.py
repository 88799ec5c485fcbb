import pytest

from engine.cards import SPADES, hand
from engine.tricks import legal_cards, rule_against
from tests.engine.positions import trick


def test_suit_must_be_followed():
    assert legal_cards(hand("H3 H4 SA C9"), trick("HK"), SPADES) == hand("H3 H4")


def test_without_the_suit_a_trump_must_be_played():
    assert legal_cards(hand("S2 S9 C9"), trick("HK"), SPADES) == hand("S2 S9")


def test_with_neither_anything_will_do():
    assert legal_cards(hand("D2 C9"), trick("HK S3"), SPADES) == hand("D2 C9")


@pytest.mark.parametrize(
    ("card", "held", "played", "rule"),
    [
        ("HA", "H3", "HK", "not_held"),
        ("S2", "S2 H3", "", "trumps_not_broken"),
        ("S2", "S2 H3", "HK", "must_follow"),
        ("H3", "H3 HA", "HK", "must_beat"),
        ("C2", "S2 C2", "HK", "must_trump"),
        ("S2", "S2 S9", "HK S5", "must_overtrump"),
    ],
)
def test_a_forbidden_card_names_its_rule(card, held, played, rule):
    assert card not in legal_cards(hand(held), trick(played), SPADES)
    assert rule_against(card, hand(held), trick(played), SPADES) == rule
