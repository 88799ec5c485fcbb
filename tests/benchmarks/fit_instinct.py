"""Fits hard's instinct by self-play, from random weights: ``python -m tests.benchmarks.fit_instinct FILE``.

At each choice of a deal, the network plays every card out to the end. It is then moved towards the cards that took more
tricks: a policy gradient over all actions, with a bonus for staying undecided.
"""

import time
from pathlib import Path

import click
import numpy as np
from numba import njit

from engine.bots.hard import features
from engine.bots.hard.features import FEATURES
from engine.bots.hard.hands import appraised, dealt
from engine.bots.hard.instinct import RATING_SCALE, SHAPE, UNITS, aligned, play_out, rate_choices
from engine.bots.hard.position import DECLARER, SUIT_WORDS, choices, openings, play
from engine.bots.solver.bits import count, lowest, suit_of
from engine.cards import HAND_SIZE

DEALS_A_ROUND = 5000
REPLAYS_A_ROUND = 8  # of earlier rounds, from the newer half
FIRST_SPREAD = 0.015
FIRST_STEP, LAST_STEP = 0.012, 0.0002
DOUBT = 0.15  # the tricks that a nat of entropy is worth

# A card that could have been played. Only the first option of a choice says how many ``choices`` there were.
OPTION = np.dtype([("situation", "u1"), ("features", "u1", FEATURES), ("gain", "i1"), ("choices", "i1")])
MOST_OPTIONS_A_DEAL = 4 * sum(range(HAND_SIZE + 1))


def contracts(rng, size):
    """Half are forced on any hand, and half go to the best hand of the four. A quarter waive the raise after a ruff."""
    layouts = dealt(rng, size)
    declarers = np.where(rng.random(size) < 0.5, 0, appraised(layouts).max(axis=0).argmax(axis=1))
    layouts = np.take_along_axis(layouts, (declarers[:, None] + np.arange(4)) % 4, axis=1)
    trumps = (appraised(layouts[:, DECLARER]) + rng.normal(0, 0.2, (4, size))).argmax(axis=0)
    positions = openings(layouts, DECLARER, SUIT_WORDS[trumps])
    positions["raise_after_ruff"] = rng.random(size) < 0.75
    return positions


@njit
def describe(option, position, card):
    seen = features.outlook(position)
    option.situation = features.situation(position, seen)
    surroundings = features.of_table(position, seen) + features.of_suit(seen, suit_of(card), position.trumps)
    for feature, value in enumerate(surroundings + features.of_card(position, seen, card)):
        option.features[feature] = value


@njit
def experience(weights, positions):
    """Every option in these deals, with the tricks that it gains over the card that the network plays."""
    options, size, trial = np.empty(len(positions) * MOST_OPTIONS_A_DEAL, OPTION), 0, positions[:1].copy()
    for deal, position in enumerate(positions):
        trial[0] = positions[deal]
        outcome = play_out(weights, trial[0])
        while position.hands[position.turn]:
            cards, best = choices(position), rate_choices(weights, position)
            untried = cards if count(cards) > 1 else 0
            while untried:
                card, option = lowest(untried), options[size]
                describe(option, position, card)
                trial[0] = positions[deal]
                play(trial[0], card)
                gain = 0 if card == best else play_out(weights, trial[0]) - outcome
                option.gain = gain if position.turn % 2 == DECLARER else -gain
                option.choices = count(cards) if untried == cards else 0
                untried, size = untried ^ card, size + 1
            play(position, best)
    return options[:size].copy()


@njit(fastmath=True, _nrt=False)
def forward(exact, option, units):
    """The option's rating, by the unrounded weights. ``units`` is left holding the rating's slope by each unit."""
    units[:] = 0
    for feature in range(FEATURES):
        row = exact[option.situation, feature, option.features[feature]]
        for unit in range(len(units)):
            units[unit] += row[unit]
    rating = np.float32(0)
    for unit in range(len(units)):
        slope = np.float32((units[unit] > 0) * (1 if unit < UNITS // 2 else -1))
        rating += slope * units[unit]
        units[unit] = slope
    return rating


@njit(fastmath=True, _nrt=False)
def backward(exact, option, slopes, step):
    for feature in range(FEATURES):
        row = exact[option.situation, feature, option.features[feature]]
        for unit in range(len(slopes)):
            row[unit] += step * slopes[unit]


@njit(fastmath=True)
def learn(exact, options, step):
    slopes, odds, worths = np.empty((HAND_SIZE, UNITS), np.float32), np.empty(HAND_SIZE), np.empty(HAND_SIZE)
    for first in range(len(options)):
        size, all_odds, all_worth = options[first].choices, 0.0, 0.0
        for each in range(size):
            rating = forward(exact, options[first + each], slopes[each])
            odds[each], worths[each] = np.exp(np.float64(rating)), options[first + each].gain - DOUBT * rating
            all_odds, all_worth = all_odds + odds[each], all_worth + odds[each] * worths[each]
        for each in range(size):
            pull = odds[each] / all_odds * (worths[each] - all_worth / all_odds)
            backward(exact, options[first + each], slopes[each], np.float32(step * pull))


def rounded(exact):
    return aligned(np.rint(exact * RATING_SCALE).astype(np.int16))


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--rounds", default=100, show_default=True)
def main(file, rounds):
    rng = np.random.default_rng(1)
    initial = rng.normal(0, FIRST_SPREAD, SHAPE).astype(np.float32)
    exact, history = initial.copy(), []
    for done, step in enumerate(np.linspace(FIRST_STEP, LAST_STEP, rounds)):
        history.append(experience(rounded(exact), contracts(rng, DEALS_A_ROUND)))
        for replayed in (done, *rng.integers(done // 2, done + 1, min(done, REPLAYS_A_ROUND))):
            learn(exact, history[replayed], step)
        # Rows that no position has used are left out, which makes the file smaller.
        np.savez_compressed(file, weights=rounded(exact * (exact != initial)))
        click.echo(f"Round {done + 1} of {rounds}, after {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
