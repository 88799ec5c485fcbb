"""What the seat on the move knows: its own cards, the open hand, and all that follows from the cards played."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.auction import Auction
from engine.cards import DECK, RANKS, Card, Hand, Seat, Suit, partner_of
from engine.play import Play
from engine.rules import Rules
from engine.scoring import Score

Cards = frozenset[Card]

ALL_CARDS: Cards = frozenset(DECK)
OF_SUIT: dict[Suit, Cards] = {card[0]: frozenset(other for other in DECK if other[0] == card[0]) for card in DECK}
ABOVE: dict[Card, Cards] = {card: OF_SUIT[card[0]].intersection(DECK[place + 1 :]) for place, card in enumerate(DECK)}


class Table(NamedTuple):
    """The play so far. In ``play`` the two hidden hands are empty; ``possible`` says what each seat may hold."""

    play: Play
    played: tuple[tuple[Seat, Card], ...]
    possible: tuple[Cards, ...]
    counts: tuple[int, ...]

    @property
    def cards_played(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.played)

    @property
    def unplaced(self) -> Cards:
        """The cards that either hidden hand may hold."""
        return frozenset().union(*(first & second for first, second in combinations(self.possible, 2)))


class Sight(NamedTuple):
    """``table`` is ``None`` until trumps are named."""

    seat: Seat
    rules: Rules
    deal: int
    dealer: Seat
    score: Score
    hand: Hand
    auction: Auction
    legal: tuple[str, ...]
    table: Table | None

    @property
    def open_seat(self) -> Seat:
        return partner_of(self.auction.declarer)


def rank(card: Card) -> int:
    return RANKS.index(card[1])


def ruled_out(card: Card, trick: Sequence[Card], trump: Suit, rules: Rules, broken: bool) -> Cards:
    """The cards that a player cannot hold, as any one of them would have made ``card`` illegal."""
    suit = card[0]
    if not trick:
        return ALL_CARDS - OF_SUIT[trump] if suit == trump and not broken else frozenset()
    led = trick[0][0]
    if suit == led:
        excused = not rules.raise_after_ruff and led != trump and not OF_SUIT[trump].isdisjoint(trick)
        return frozenset() if excused else _beaters_withheld(card, trick)
    return OF_SUIT[led] | (_beaters_withheld(card, trick) if suit == trump else OF_SUIT[trump])


def _beaters_withheld(card: Card, trick: Sequence[Card]) -> Cards:
    return min((ABOVE[higher] for higher in trick if higher in ABOVE[card]), key=len, default=frozenset())
