from itertools import chain, islice, repeat

import numpy as np
import pytest

from engine.bots.hard import beliefs, rollouts
from engine.bots.hard.hands import appraised
from engine.bots.hard.position import BIT, SUIT_WORDS
from engine.bots.hard.stakes import worth_by_tricks
from engine.bots.levels import choose
from engine.bots.reading import read
from engine.bots.solver import Solver
from engine.cards import DECK
from tests.engine.bots.views import bare_view, game_of, move, random_games

EITHER_RULE = pytest.mark.parametrize("raise_after_ruff", [True, False])
MIDDLING = "SA SK S8 S5 S2 HA H7 H3 DK D4 D2 C5 C9"


def hands_of(layout):
    return tuple(tuple(card for card in DECK if BIT[card] & hand) for hand in layout.tolist())


def layouts(game, size):
    return beliefs.layouts(read(bare_view(game)), np.random.default_rng(1), size)


def in_last_deal(seen, score):
    return seen | {"deal": 7, "score": score}


@EITHER_RULE
def test_every_move_is_legal(raise_after_ruff):
    for game in islice(random_games(3, raise_after_ruff=raise_after_ruff), 0, None, 5):
        assert move("hard", bare_view(game)) in game.legal_actions


@EITHER_RULE
def test_every_layout_gives_the_same_view(raise_after_ruff):
    for seed in range(3):
        for game in islice(random_games(seed, raise_after_ruff=raise_after_ruff), 0, None, 7):
            deal = game.deal
            for layout in layouts(game, 10):
                imagined = deal.begin(deal.dealer, hands_of(layout), deal.rules)
                assert bare_view(game._replace(deal=imagined.after_all(deal.actions))) == bare_view(game)


def test_a_bid_makes_a_hand_stronger_and_naming_trumps_makes_them_longer():
    def strength_of_seat_0(actions):
        return appraised(layouts(game_of(actions), 500)[:, 0]).max(axis=0).mean()

    assert strength_of_seat_0("pass") + 1 < strength_of_seat_0("8") < strength_of_seat_0("10") - 0.3
    hearts = np.bitwise_count(layouts(game_of("8 pass pass pass H CA", "CA"), 500) & SUIT_WORDS[1]).mean(axis=0)
    assert hearts[0] > hearts[3] + 2


def test_making_thirteen_ends_the_match_whoever_leads():
    seen = bare_view(game_of("")) | {"deal": 4}
    ahead, behind = (worth_by_tricks(read(seen | {"score": [0, theirs]}), 0, 13) for theirs in (250, 270))
    assert (round(ahead[13], 1), round(behind[13], 1)) == (1, 0)
    assert 0.02 < behind[12] < ahead[12] < 0.1


def test_the_twelfth_trick_is_worth_more_than_the_three_before_it():
    gains = np.diff(worth_by_tricks(read(bare_view(game_of(""))), 0, 8))
    assert gains[11] > 2 * gains[8:11].sum() > 0


def test_in_the_last_deal_it_bids_what_the_match_needs():
    seen = bare_view(game_of("pass pass pass", "SA SK SQ SJ ST S9 S8 S7 HA HK DA D4 C5", dealer=0))
    # Setting the forced 7 wins at most 200, and so only a high contract is any use.
    assert int(move("hard", in_last_deal(seen, [0, 215]))) >= 11
    seen = bare_view(game_of("8", "SA SK SQ SJ S9 S8 S2 HA H4 H3 DA D4 C5", dealer=2))
    assert move("hard", in_last_deal(seen, [100, 0])) == "pass"


def test_the_seed_settles_the_move_whatever_was_asked_before():
    views = [bare_view(game) for game in islice(random_games(5), 24, 30)]
    assert [move("hard", seen) for seen in views] == [move("hard", seen) for seen in reversed(views)][::-1]


@pytest.mark.parametrize("actions", ["", "8 pass pass pass S"])
def test_a_late_clock_cuts_the_thinking_to_one_batch(actions, monkeypatch):
    game, sizes, final_tricks = game_of(actions, MIDDLING), [], rollouts.final_tricks

    def rollouts_with(clock):
        sizes.clear()
        assert choose("hard", bare_view(game), seed=1, clock=clock) in game.legal_actions
        return sum(sizes)

    move("hard", bare_view(game))
    monkeypatch.setattr(rollouts, "final_tricks", lambda *given: sizes.append(len(given[0])) or final_tricks(*given))
    assert rollouts_with(lambda: 0.0) == 8 * rollouts_with(chain([0.0], repeat(2.0)).__next__)


def test_equal_cards_are_answered_without_thought(monkeypatch):
    monkeypatch.delattr(beliefs, "layouts")
    seen = bare_view(game_of("8 pass pass pass S H9", "H9 HT HA", "HK HQ HJ H2"))
    seen_by_seed = {move("hard", seen, seed) for seed in range(20)}
    assert seen_by_seed == {"HK", "HQ", "HJ"}


def test_it_gives_a_lost_trick_the_cheapest_of_cards_that_tie():
    equals = bare_view(game_of("8 pass pass pass S HA", "HA", "HK HQ HJ C2 C3 C4 C5 C6 C7 C8 C9 CT CJ"))
    assert {move("hard", equals, seed) for seed in range(10)} == {"HJ"}
    # The declarer holds every trump, so nothing that the last hand keeps will take a trick.
    every_spade, last_hand = " ".join(DECK[:13]), "H5 H7 H9 HT HA D3 DK DA C4 C6 C8 CQ CA"
    game = game_of("8 pass pass pass S SA", every_spade, "", "", last_hand)
    for _ in range(2):
        game = game.after(game.legal_actions[0])
    assert {move("hard", bare_view(game), seed) for seed in range(5)} == {"D3"}


def test_an_ending_whose_layout_is_known_is_played_perfectly():
    solver, costly_choices = Solver(), 0
    for seed in range(60):
        for game in list(random_games(seed))[-20:-8]:
            if read(bare_view(game)).table.unplaced:
                continue
            tricks = solver.tricks_by_card(game.deal.play)
            best = (min if game.actor % 2 else max)(tricks.values())
            if len(set(tricks.values())) > 1:
                costly_choices += 1
                assert tricks[move("hard", bare_view(game))] == best
    assert costly_choices > 10
