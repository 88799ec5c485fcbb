"""How a club player values thirteen cards, and how high that value lets it bid."""

from collections.abc import Sequence

from engine.auction import FORCED_BID, Auction
from engine.cards import SUITS, Hand, Suit, team_of

# Tricks for the team, with an average partner, as fitted to self-play by tests/benchmarks/fit_appraisal.py.
BASE = 2.8
EACH_TRUMP = 0.43
TRUMP_HONOURS = {"A": 0.95, "K": 0.75, "Q": 0.55, "J": 0.35, "T": 0.25, "9": 0.15}
SIDE_HONOURS = {"A": 0.85, "K": 0.45, "Q": 0.25, "J": 0.1, "T": 0.05, "9": 0.05}
SHORTNESS = (1.35, 0.75, 0.25)  # of a side suit with no card, one or two

# The tricks to spare that a bid needs, by who holds the contract so far.
RESCUING, SPOILING, OVER_OPPONENT, OVER_PARTNER = 0.3, 1.8, 0.6, 2.0


def suit_value(ranks: Sequence[str], *, is_trump: bool) -> float:
    if is_trump:
        return BASE + EACH_TRUMP * len(ranks) + sum(TRUMP_HONOURS.get(rank, 0) for rank in ranks)
    shortness = SHORTNESS[len(ranks)] if len(ranks) < len(SHORTNESS) else 0
    return shortness + sum(SIDE_HONOURS.get(rank, 0) for rank in ranks)


def expected_tricks(hand: Hand, trump: Suit) -> float:
    return sum(suit_value([card[1] for card in hand if card[0] == suit], is_trump=suit == trump) for suit in SUITS)


def best_trump(hand: Hand) -> Suit:
    return max(SUITS, key=lambda trump: expected_tricks(hand, trump))


def margin(auction: Auction) -> float:
    """Defending pays well, so it takes a fine hand to let the opponents off a forced 7."""
    is_ours = team_of(auction.declarer) == team_of(auction.turn)
    if auction.bid == FORCED_BID:
        return RESCUING if is_ours else SPOILING
    return OVER_PARTNER if is_ours else OVER_OPPONENT
