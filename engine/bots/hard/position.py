"""A deal in play as one record of bit sets, quick enough to be played out thousands of times for a move.

A card is one bit, in a lane of 16 for each suit. Seats count from the declarer, so the open hand is always seat 2.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.bots.solver.bits import EVERY_LANE, LANE, Cards, count, highest, lowest, suit_of
from engine.bots.solver.compiling import inlined
from engine.cards import DECK, RANKS, SUITS, Card
from engine.rules import STANDARD, Rules

Words = NDArray[np.int64]
Positions = NDArray[np.void]
Position = Any

DECLARER, OPEN_HAND = 0, 2
ONE_SUIT = (1 << len(RANKS)) - 1
ALL_SUITS = ONE_SUIT * EVERY_LANE
BIT: dict[Card, Cards] = {card: 1 << LANE * SUITS.index(card[0]) + RANKS.index(card[1]) for card in DECK}
SUIT_WORDS: Words = ONE_SUIT << LANE * np.arange(len(SUITS))

POSITION = np.dtype(
    [
        ("hands", "i8", 4),
        ("denied", "i8", 4),  # what everyone has seen that a seat cannot hold
        ("trumps", "i8"),
        ("raise_after_ruff", "i8"),
        ("broken", "i8"),
        ("turn", "i8"),
        ("trick", "i8"),
        ("led", "i8"),
        ("best", "i8"),
        ("winner", "i8"),
        ("taken", "i8"),  # by the declaring team
        ("ratings", "i4", 14),  # room for the mover's thoughts
    ]
)


def bits(cards: Iterable[Card]) -> Cards:
    return sum(BIT[card] for card in cards)


def openings(layouts: Words, declarer: int, trumps: Cards | Words, rules: Rules = STANDARD) -> Positions:
    """The position before the first lead, for each row of four hands."""
    positions = np.zeros(len(layouts), POSITION)
    positions["hands"] = np.roll(layouts, -declarer, axis=1)
    positions["trumps"] = trumps
    positions["raise_after_ruff"] = rules.raise_after_ruff
    return positions


@inlined
def above(card: Cards) -> Cards:
    return suit_of(card) & -(card << 1)


@inlined
def in_hands(position: Position) -> Cards:
    return position.hands[0] | position.hands[1] | position.hands[2] | position.hands[3]


@inlined
def legal_cards(position: Position) -> Cards:
    hand = position.hands[position.turn]
    if not position.trick:
        return hand if position.broken else hand & ~position.trumps or hand
    suit = position.led if hand & position.led else position.trumps
    return hand & _duty(position, suit) or hand & suit or hand


@inlined
def _duty(position: Position, suit: Cards) -> Cards:
    """The cards of the suit that must be preferred to its others."""
    excused = not position.raise_after_ruff and suit != position.trumps and position.trick & position.trumps
    return above(highest(position.trick & suit)) if position.trick & suit and not excused else suit


@inlined
def choices(position: Position) -> Cards:
    """The legal cards that differ: of those with no other player's card between them, only the lowest."""
    legal = legal_cards(position)
    gone = ALL_SUITS & ~(in_hands(position) | position.trick)
    # Adding carries each card's bit up through the gone cards, to the next that is still in play.
    return legal & ~((legal << 1) + gone)


@inlined
def touching(position: Position, card: Cards) -> Cards:
    """The card, and those of its hand that are worth the same."""
    hand = position.hands[position.turn]
    others = (in_hands(position) | position.trick) & ~hand & suit_of(card)
    return hand & suit_of(card) & lowest(others & -card) - 1 & -max(highest(others & card - 1), 1)


@inlined
def beats_all(position: Position, card: Cards) -> bool:
    if not position.trick:
        return True
    return card > position.best if card & suit_of(position.best) else card & position.trumps != 0


@inlined
def play(position: Position, card: Cards) -> None:
    seat = position.turn
    position.denied[seat] |= _ruled_out(position, card)
    position.hands[seat] ^= card
    position.broken |= card & position.trumps != 0
    if beats_all(position, card):
        position.best, position.winner = card, seat
    position.led = position.led or suit_of(card)
    position.trick |= card
    position.turn = seat + 1 & 3
    if count(position.trick) == 4:
        position.taken += position.winner % 2 == DECLARER
        position.turn = position.winner
        position.trick = position.led = 0


@inlined
def _ruled_out(position: Position, card: Cards) -> Cards:
    if not position.trick:
        return ALL_SUITS & ~position.trumps if card & position.trumps and not position.broken else 0
    if not card & (position.led | position.trumps):
        return position.led | position.trumps
    duty = _duty(position, suit_of(card))
    return (0 if card & position.led else position.led) | (0 if card & duty else duty)
