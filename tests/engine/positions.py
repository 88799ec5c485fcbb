"""Positions written as text."""

from engine.auction import Auction
from engine.cards import DECK, hand
from engine.deal import Deal
from engine.play import Play

KEY = "ab" * 32
# Seat 0 holds every spade, seat 1 the hearts, seat 2 the diamonds and seat 3 the clubs.
ONE_SUIT_EACH = tuple(DECK[start : start + 13] for start in range(0, 52, 13))


def trick(text):
    return tuple(text.split())


def after(position, actions):
    for action in actions.split():
        position = position.after(action)
    return position


def auction(calls, dealer=3):
    return after(Auction.opened_by(dealer), calls)


def ending(*hands, trump="S", leader=0, raise_after_ruff=True):
    return Play(tuple(map(hand, hands)), trump, raise_after_ruff, leader)


def deal(actions, dealer=3, hands=ONE_SUIT_EACH):
    return after(Deal.begin(dealer, hands), actions)


def finish_deal(game):
    """Everyone takes the first legal action, which in the auction is a pass."""
    number = len(game.deals)
    while not game.result and len(game.deals) == number:
        game = game.after(game.legal_actions[0])
    return game
