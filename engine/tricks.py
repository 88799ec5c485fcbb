"""Which cards may be played to a trick, and which card takes it."""

from collections.abc import Sequence

from engine.cards import PLACE, Card, Hand, Suit
from engine.rules import STANDARD, Rules


def legal_cards(hand: Hand, trick: Sequence[Card], trump: Suit, rules: Rules = STANDARD, broken: bool = False) -> Hand:
    if not trick:
        return hand if broken else tuple([card for card in hand if card[0] != trump]) or hand
    led = trick[0][0]
    if following := _of_suit(hand, led):
        excused = not rules.raise_after_ruff and led != trump and _of_suit(trick, trump)
        return following if excused else _beating(following, trick) or following
    if trumps := _of_suit(hand, trump):
        return _beating(trumps, trick) or trumps
    return hand


def rule_against(card: Card, hand: Hand, trick: Sequence[Card], trump: Suit) -> str:
    """Names the rule that forbids a card which ``legal_cards`` left out."""
    if card not in hand:
        return "not_held"
    if not trick:
        return "trumps_not_broken"
    led = trick[0][0]
    if _of_suit(hand, led):
        return "must_beat" if card[0] == led else "must_follow"
    return "must_overtrump" if card[0] == trump else "must_trump"


def winning_place(trick: Sequence[Card], trump: Suit) -> int:
    """The place in the trick, from 0, of the card that takes it."""
    best = trick[0]
    for card in trick:
        if PLACE[card] > PLACE[best] if card[0] == best[0] else card[0] == trump:
            best = card
    return trick.index(best)


def _of_suit(cards: Sequence[Card], suit: Suit) -> Hand:
    return tuple([card for card in cards if card[0] == suit])


def _beating(one_suit: Hand, trick: Sequence[Card]) -> Hand:
    suit, highest = one_suit[0][0], -1
    for played in trick:
        if played[0] == suit and PLACE[played] > highest:
            highest = PLACE[played]
    return tuple([card for card in one_suit if PLACE[card] > highest])
