from functools import partial

import pytest

from engine.bots.duel import Estimate, play_board
from engine.bots.levels import LEVELS
from tests.engine.bots.views import bare_view, game_of, move, random_games

STRONG = "SA SK SQ SJ S9 S8 S2 HA HK H3 DA D4 C5"
WEAK = "S2 S5 S7 H3 H6 H9 D2 D4 D8 DJ C3 C6 C7"


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("raise_after_ruff", [True, False])
def test_every_move_is_legal(level, raise_after_ruff):
    for seed in range(10):
        for game in random_games(seed, raise_after_ruff=raise_after_ruff):
            assert move(level, bare_view(game)) in game.legal_actions


@pytest.mark.parametrize("level", LEVELS)
def test_a_strong_hand_outbids_and_names_its_long_suit_and_a_weak_one_passes(level):
    assert move(level, bare_view(game_of("8", STRONG, dealer=2))) != "pass"
    assert move(level, bare_view(game_of("8 pass pass pass", STRONG))) == "S"
    assert move(level, bare_view(game_of("8", WEAK, dealer=2))) == "pass"


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_good_hand_rescues_its_partner_from_the_forced_seven_but_not_an_opponent(level):
    good = "SA SK SQ S8 S5 S2 HA H7 H3 DK D4 C5 C9"
    assert move(level, bare_view(game_of("pass pass", good, dealer=1))) == "8"
    assert move(level, bare_view(game_of("pass pass pass", good, dealer=0))) == "pass"


def test_medium_remembers_that_the_ace_has_gone_and_easy_does_not():
    hands = ("HA H2 HT", "H3 H6 H7", "H4 H8 HK", "H5 H9 HQ HJ")
    seen = bare_view(game_of("8 pass pass pass S HA H3 H4 H5 H2 H6", *hands))
    assert (move("medium", seen), move("easy", seen)) == ("HK", "H8")


def test_medium_beats_easy():
    boards = [play_board(partial(move, "medium"), partial(move, "easy"), f"test {number}") for number in range(40)]
    mean, margin = Estimate.over(boards)
    assert mean - margin > 0


def test_an_unknown_level_is_named():
    with pytest.raises(ValueError, match="the levels are easy, medium, hard, not expert"):
        move("expert", bare_view(game_of("")))
