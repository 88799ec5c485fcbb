"""Seeded dealers, honest and rigged, and the verdict that the aces page would give on their deals."""

from engine import shuffle
from engine.cards import HAND_SIZE
from league.verify.aces.judging import judge
from league.verify.aces.measures import counted


def honest_deals(random, count):
    key = random.randbytes(32).hex()
    return [shuffle.hands(key, number) for number in range(1, count + 1)]


def best_of(random, count, tries, liking):
    """A dealer that shuffles several times, and keeps the deal that it likes most."""
    return [max(honest_deals(random, tries), key=liking) for _ in range(count)]


def aces_of(*seats):
    return lambda hands: sum(card[1] == "A" for seat in seats for card in hands[seat])


def finding_for(deals, *seats):
    return judge(counted([card for seat in seats for card in hands[seat]] for hands in deals), HAND_SIZE * len(seats))


def probability_for_event(deals):
    """Two pairs who play each other, and the four seats: six holders who all depend on one another."""
    holders = [(0,), (1,), (2,), (3,), (0, 2), (1, 3)]
    return min(finding_for(deals, *seats).probability_among(len(holders)) for seats in holders)
