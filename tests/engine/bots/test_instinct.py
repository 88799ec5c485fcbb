"""The compiled rules against the engine's, and what the network may and may not know."""

from itertools import islice

import numpy as np
import pytest

from engine.bots.appraisal import expected_tricks
from engine.bots.hard import beliefs, rollouts
from engine.bots.hard.hands import appraised
from engine.bots.hard.position import bits
from engine.bots.reading import read
from engine.cards import SUITS, team_of
from tests.engine.bots.views import bare_view, random_games

EITHER_RULE = pytest.mark.parametrize("raise_after_ruff", [True, False])
NOBODY = -1


def plays(seed, raise_after_ruff):
    return [game for game in random_games(seed, raise_after_ruff=raise_after_ruff) if game.deal.play]


def true_layout(game):
    return np.array([[bits(hand) for hand in game.deal.dealt]])


def chances_of_each_card(sight, layouts):
    starts, played = beliefs.openings_of(sight, sight.table, layouts), sight.table.cards_played
    so_far = rollouts.likelihoods(starts, played, NOBODY)
    return np.array([rollouts.likelihoods(starts, (*played, card), NOBODY) / so_far for card in sight.legal])


@EITHER_RULE
def test_a_rollout_counts_tricks_as_the_engine_does(raise_after_ruff):
    for seed in range(40):
        game = plays(seed, raise_after_ruff)[-1]
        sight, finished = read(bare_view(game)), game.deal.after(game.legal_actions[0])
        starts = beliefs.openings_of(sight, sight.table, true_layout(game))
        taken = finished.play.taken[team_of(finished.auction.declarer)]
        assert rollouts.final_tricks(starts, sight.table.cards_played).tolist() == [taken]


@EITHER_RULE
def test_the_chances_of_the_engines_legal_cards_add_up_to_one(raise_after_ruff):
    for seed in range(12):
        for game in plays(seed, raise_after_ruff):
            assert chances_of_each_card(read(bare_view(game)), true_layout(game)).sum() == pytest.approx(1)


@EITHER_RULE
def test_nobody_in_a_rollout_sees_a_hidden_card(raise_after_ruff):
    for game in islice(plays(1, raise_after_ruff), 0, None, 3):
        sight = read(bare_view(game))
        chances = chances_of_each_card(sight, beliefs.layouts(sight, np.random.default_rng(1), 20))
        assert np.ptp(chances, axis=1) == pytest.approx(0)


def test_hands_are_valued_in_bulk_as_they_are_singly():
    game = next(random_games(1))
    singly = [[expected_tricks(hand, trump) for hand in game.deal.dealt] for trump in SUITS]
    assert appraised(true_layout(game)[0]) == pytest.approx(np.array(singly))
