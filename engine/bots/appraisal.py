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
    """The tricks to spare that a bid needs. A failed 8 loses 140 where a made one gains 30, so it is never none."""
    is_ours = team_of(auction.declarer) == team_of(auction.turn)
    if auction.bid > FORCED_BID:
        return 1.25 if is_ours else 0.5
    if auction.turn == auction.declarer:
        return 1.5  # if all pass, this hand plays the cheaper 7
    # A partner's forced 7 is worth escaping, and the opponents' is worth leaving to them.
    return 0.5 if is_ours else 2.0
