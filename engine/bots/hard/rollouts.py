"""The two questions that Python asks the compiled instinct, each about thousands of layouts at once."""

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from engine.bots.hard.hands import Floats
from engine.bots.hard.instinct import RATING_SCALE, Weights, aligned, chance_of, play_out
from engine.bots.hard.position import BIT, DECLARER, OPEN_HAND, Positions, Words, legal_cards, play
from engine.bots.solver.bits import count
from engine.bots.solver.compiling import digest_of_sources, kept_on_disk
from engine.cards import Card

# Other players are not the instinct. They are taken to follow it loosely, and now and then to play any legal card.
SPREAD = float(RATING_SCALE)
SLIPS = 0.15

_FOLDER = Path(__file__).parent
with np.load(_FOLDER / "instinct.npz") as _file:
    WEIGHTS = aligned(_file["weights"])


def final_tricks(openings: Positions, played: Iterable[Card] = ()) -> Words:
    """The declaring team's tricks in each layout, when these cards are played and instinct does the rest."""
    tricks = np.empty(len(openings), np.int64)
    _play_out(WEIGHTS, openings.copy(), _words(played), tricks)
    return tricks


def likelihoods(openings: Positions, played: Iterable[Card], watcher: int) -> Floats:
    """The chance in each layout that the others would have played as they did. ``watcher`` counts from the declarer."""
    chances = np.ones(len(openings))
    _explain(WEIGHTS, openings.copy(), _words(played), watcher, chances)
    return chances


def _words(cards: Iterable[Card]) -> Words:
    return np.array([BIT[card] for card in cards], np.int64)


def _entry_points(sources: str) -> tuple[Callable[..., None], Callable[..., None]]:
    # numba watches only this file, but it also keys its cache on a closure's values: hence the digest of the others.
    def play_all_out(weights: Weights, positions: Positions, played: Words, tricks: Words) -> None:
        assert sources is not None
        for layout in range(len(positions)):
            for card in played:
                play(positions[layout], card)
            tricks[layout] = play_out(weights, positions[layout])

    def explain(weights: Weights, positions: Positions, played: Words, watcher: int, chances: Floats) -> None:
        assert sources is not None
        for layout in range(len(positions)):
            position = positions[layout]
            for card in played:
                if watcher != (DECLARER if position.turn == OPEN_HAND else position.turn):
                    meant = chance_of(weights, position, card, SPREAD)
                    chances[layout] *= (1 - SLIPS) * meant + SLIPS / count(legal_cards(position))
                play(position, card)

    return kept_on_disk(play_all_out), kept_on_disk(explain)


_own_sources = hashlib.sha256(b"".join(source.read_bytes() for source in sorted(_FOLDER.glob("*.py")))).hexdigest()
_play_out, _explain = _entry_points(_own_sources + digest_of_sources())
