"""Fits the weights that engine/bots/appraisal.py rounds: ``python -m tests.benchmarks.fit_appraisal``.

Least squares, of the tricks that hard's instinct takes in self-play on what the declarer holds.
"""

import numpy as np

from engine.bots.hard import rollouts
from engine.bots.hard.hands import appraised, dealt
from engine.bots.hard.position import BIT, DECLARER, SUIT_WORDS, openings
from engine.cards import SUITS

DEALS = 200_000


def main():
    layouts = dealt(np.random.default_rng(1), DEALS)
    hands = layouts[:, DECLARER]
    trumps = SUIT_WORDS[appraised(hands).argmax(axis=0)]
    tricks = rollouts.final_tricks(openings(layouts, DECLARER, trumps))

    terms = {"base": np.ones(DEALS), "each trump": np.bitwise_count(hands & trumps)}
    for rank in "AKQJT9":
        held = hands & sum(BIT[suit + rank] for suit in SUITS)
        terms[f"trump {rank}"], terms[f"side {rank}"] = held & trumps != 0, np.bitwise_count(held & ~trumps)
    for length in range(3):
        terms[f"side suit of {length}"] = sum(np.bitwise_count(hands & suit) == length for suit in SUIT_WORDS)
    columns = np.column_stack(list(terms.values()))
    weights = np.linalg.lstsq(columns, tricks)[0]
    for name, weight in zip(terms, weights, strict=True):
        print(f"{name:16}{weight:5.2f}")
    print(f"Standard error of a deal: {np.std(tricks - columns @ weights):.2f} tricks")


if __name__ == "__main__":
    main()
