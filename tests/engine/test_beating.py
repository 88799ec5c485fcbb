from engine.cards import SPADES, hand
from engine.rules import Rules
from engine.tricks import legal_cards
from tests.engine.positions import trick


def test_the_highest_card_of_the_suit_must_be_beaten():
    assert legal_cards(hand("H3 HT HQ HA"), trick("H5 HJ"), SPADES) == hand("HQ HA")


def test_partner_must_be_overtaken():
    assert legal_cards(hand("HA H3 C9"), trick("HK H5"), SPADES) == hand("HA")


def test_a_discard_need_not_be_beaten():
    assert legal_cards(hand("H3 H6"), trick("H5 DA"), SPADES) == hand("H6")


def test_a_trump_must_be_overtrumped():
    assert legal_cards(hand("S2 S9 C4"), trick("H5 S5"), SPADES) == hand("S9")


def test_who_cannot_overtrump_must_still_trump():
    assert legal_cards(hand("S2 S3 C4"), trick("H5 S5"), SPADES) == hand("S2 S3")


def test_the_duty_holds_after_a_ruff_by_default():
    assert legal_cards(hand("H3 HA"), trick("H5 S2"), SPADES) == hand("HA")


def test_a_club_may_waive_it_after_a_ruff():
    assert legal_cards(hand("H3 HA"), trick("H5 S2"), SPADES, Rules(raise_after_ruff=False)) == hand("H3 HA")


def test_the_waiver_touches_nothing_else():
    waived = Rules(raise_after_ruff=False)
    assert legal_cards(hand("H3 HA"), trick("H5 H6"), SPADES, waived) == hand("HA")
    assert legal_cards(hand("S3 SA"), trick("S5 S6"), SPADES, waived) == hand("SA")
    assert legal_cards(hand("S3 SA"), trick("H5 S6"), SPADES, waived) == hand("SA")
