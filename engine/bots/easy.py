"""A beginner: bids on aces, kings and a long suit, grabs tricks while it can, and remembers no card."""

from engine.auction import PASS
from engine.bots.sight import Sight, rank
from engine.cards import SUITS, Card, Hand, Suit, team_of
from engine.play import Play
from engine.tricks import winning_place

HOPED_FROM_PARTNER = 0.0
HIGH_CARDS = {"A": 1.0, "K": 0.5}


def choose(sight: Sight) -> str:
    if sight.table:
        play = sight.table.play
        return _follow(play) if play.trick else _lead(play)
    longest = max(SUITS, key=lambda suit: _length(sight.hand, suit))
    if sight.auction.is_over:
        return longest
    hoped = _length(sight.hand, longest) + sum(HIGH_CARDS.get(card[1], 0) for card in sight.hand) + HOPED_FROM_PARTNER
    bid = sight.auction.bid + 1
    return str(bid) if hoped >= bid else PASS


def _lead(play: Play) -> Card:
    highest = max(play.legal_cards, key=rank)
    return highest if highest[1] in HIGH_CARDS else min(play.legal_cards, key=rank)


def _follow(play: Play) -> Card:
    cards = sorted(play.legal_cards, key=rank)
    place = len(play.trick)
    winners = [card for card in cards if winning_place((*play.trick, card), play.trump) == place]
    is_partners = team_of(winning_place(play.trick, play.trump)) == team_of(place)
    if is_partners or not winners:
        return cards[0]
    return winners[-1] if place < 3 and winners[-1][1] == "A" else winners[0]


def _length(hand: Hand, suit: Suit) -> int:
    return sum(card[0] == suit for card in hand)
