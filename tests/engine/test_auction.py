import pytest

from engine.rules import IllegalAction
from tests.engine.positions import auction, deal


def test_the_seat_on_the_dealers_right_speaks_first():
    assert [auction("", dealer).turn for dealer in range(4)] == [1, 2, 3, 0]


def test_a_call_is_a_pass_or_a_higher_bid():
    assert auction("").legal_calls == ("pass", "8", "9", "10", "11", "12", "13")
    assert auction("11").legal_calls == ("pass", "12", "13")


@pytest.mark.parametrize(("calls", "call"), [("", "7"), ("", "14"), ("9", "9"), ("9", "8"), ("", "08"), ("", "S")])
def test_any_other_call_is_refused(calls, call):
    with pytest.raises(IllegalAction):
        auction(calls).after(call)


def test_who_has_passed_is_skipped():
    assert auction("pass 8 9 10").turn == 1


def test_a_partner_may_be_outbid():
    assert auction("8 pass 9 pass pass")[:2] == (2, 9)


def test_it_ends_when_the_other_three_have_passed():
    assert not auction("8 pass pass").is_over
    assert auction("8 pass pass pass").is_over


def test_it_ends_at_once_on_13():
    assert auction("pass 13").is_over
    assert auction("pass 13").declarer == 1


def test_the_fourth_seat_still_speaks_after_three_passes():
    assert auction("pass pass pass").turn == 3
    assert auction("pass pass pass 8").is_over
    assert auction("pass pass pass 8")[:2] == (3, 8)


def test_four_passes_force_7_on_the_first_speaker():
    forced = auction("pass pass pass pass", dealer=1)
    assert (forced.is_over, forced.declarer, forced.bid) == (True, 2, 7)


def test_the_declarer_names_one_of_four_suits():
    naming = deal("pass 8 pass pass")
    assert (naming.phase, naming.actor, naming.legal_actions) == ("trump", 1, ("S", "H", "D", "C"))
    with pytest.raises(IllegalAction):
        naming.after("NT")
