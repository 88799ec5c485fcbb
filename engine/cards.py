"""Cards and seats. A card is its own name, suit then rank: ``SA``, ``HT``, ``C2``."""

from collections.abc import Iterable

Card = str
Suit = str
Hand = tuple[Card, ...]
Seat = int
Team = int

SUITS: tuple[Suit, ...] = ("S", "H", "D", "C")
SPADES, HEARTS, DIAMONDS, CLUBS = SUITS
RANKS = "23456789TJQKA"
DECK: tuple[Card, ...] = tuple(suit + rank for suit in SUITS for rank in RANKS)
SEATS: tuple[Seat, ...] = (0, 1, 2, 3)
HAND_SIZE = 13

# A card's place in the new deck. Within a suit, the higher place is the higher card.
PLACE: dict[Card, int] = {card: place for place, card in enumerate(DECK)}


def sort_hand(cards: Iterable[Card]) -> Hand:
    return tuple(sorted(cards, key=PLACE.__getitem__))


def hand(text: str) -> Hand:
    """The hand written as ``"HA H3 C9"``."""
    return sort_hand(text.split())


def right_of(seat: Seat, steps: int = 1) -> Seat:
    """Play runs counter-clockwise, so the next seat is on the right."""
    return (seat + steps) % 4


def partner_of(seat: Seat) -> Seat:
    return right_of(seat, 2)


def team_of(seat: Seat) -> Team:
    return seat % 2
