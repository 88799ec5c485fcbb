from engine.cards import hand
from tests.engine.positions import after, ending


def test_trumps_may_not_be_led_until_they_are_broken():
    assert ending("SA H2", "H3 H4", "H5 H6", "H7 H8").legal_cards == hand("H2")


def test_a_hand_of_nothing_else_may_lead_them():
    assert ending("SA S2", "H3 H4", "H5 H6", "H7 H8").legal_cards == hand("SA S2")


def test_a_ruff_breaks_them():
    play = after(ending("H2 D2 D3", "S2 S3 C2", "H5 D4 D5", "H7 D6 D7"), "H2 S2 H5 H7")
    assert play.legal_cards == hand("S3 C2")


def test_a_forced_lead_breaks_them_too():
    play = after(ending("S2 S3 S4", "SA SK C2", "H5 D4 D5", "H7 D6 D7"), "S2 SA H5 H7")
    assert play.legal_cards == hand("SK C2")
