import pytest

from engine.cards import SPADES
from engine.tricks import winning_place
from tests.engine.positions import after, ending, trick


@pytest.mark.parametrize(
    ("cards", "place"),
    [("H5 HT H9 H2", 1), ("HK HQ HJ HA", 3), ("H2 DA CA D3", 0), ("HA S2 HK H3", 1), ("HA S2 S3 H3", 2)],
)
def test_the_highest_trump_wins_else_the_highest_of_the_led_suit(cards, place):
    assert winning_place(trick(cards), SPADES) == place


def test_the_winner_leads_next_and_its_team_counts_the_trick():
    play = after(ending("H2 D2", "HA D3", "H5 D4", "H7 D6", leader=2), "H5 H7 H2 HA")
    assert (play.turn, play.taken, play.trick) == (1, (0, 1), ())
    assert play.last_trick == (2, trick("H5 H7 H2 HA"), 1)
