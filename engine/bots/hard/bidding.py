"""Calls and trumps by simulation: each contract that the auction may end in is played out on the same layouts."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.auction import PASS, Auction
from engine.bots.appraisal import expected_tricks
from engine.bots.hard import beliefs, rollouts
from engine.bots.hard.hands import Floats, appraised
from engine.bots.hard.position import SUIT_WORDS, Words, openings
from engine.bots.hard.stakes import Measure, worth_by_tricks
from engine.bots.hard.thinking import Thinking
from engine.bots.sight import Sight
from engine.cards import SUITS, Seat, Suit

LAYOUTS, BATCHES = 2000, 8
TRUMPS_WITHIN_TRICKS = 1.2  # of the suit that looks best
NEGLIGIBLE = 0.001  # the chance below which another seat's bid is not followed up


def trump(sight: Sight, thinking: Thinking) -> Suit:
    suits = _likely_trumps(sight)
    if len(suits) == 1:
        return suits[0]
    _, tricks = played_out(sight, [sight.seat], thinking, suits)
    worths = worth_by_tricks(sight, sight.seat, sight.auction.bid)[tricks[sight.seat]]
    return suits[worths.sum(axis=1).argmax()]


def call(sight: Sight, thinking: Thinking) -> str:
    worths = worths_of_calls(sight, *played_out(sight, possible_declarers(sight), thinking), worth_by_tricks)
    return sight.legal[worths.sum(axis=1).argmax()]


def possible_declarers(sight: Sight) -> list[Seat]:
    return sorted({sight.auction.declarer, *sight.auction.waiting})


def worths_of_calls(sight: Sight, layouts: Words, tricks: dict[Seat, Words], measure: Measure) -> Floats:
    """A row for each legal call, and a column for each layout."""
    strengths = appraised(layouts).max(axis=0)

    @cache
    def worths(declarer: Seat, bid: int) -> Floats:
        return measure(sight, declarer, bid)[tricks[declarer]]

    def prospects(auction: Auction, reach: Floats) -> Floats:
        """The worth of the rest of the auction. ``reach`` is each layout's chance of coming this far."""
        if auction.is_over:
            return max(worths(auction.declarer, auction.bid) * reach, key=np.sum)
        if auction.turn == sight.seat:
            return max((prospects(auction.after(call), reach) for call in auction.legal_calls), key=np.sum)
        bid = auction.bid + 1
        bidding = reach * beliefs.chance_of_bidding(sight, auction, bid, strengths[:, auction.turn])
        if bidding.mean() < NEGLIGIBLE:
            return prospects(auction.after(PASS), reach)
        return prospects(auction.after(PASS), reach - bidding) + prospects(auction.after(str(bid)), bidding)

    return np.array([prospects(sight.auction.after(call), np.ones(len(layouts))) for call in sight.legal])


def played_out(
    sight: Sight, declarers: Sequence[Seat], thinking: Thinking, suits: Sequence[Suit] = (), size: int = LAYOUTS
) -> tuple[Words, dict[Seat, Words]]:
    """Layouts, and each declarer's tricks in them. Our own has a row for each of the ``suits``, or the likely ones."""
    layouts, suits = beliefs.layouts(sight, thinking.rng, size), suits or _likely_trumps(sight)
    batches = [
        {declarer: _tricks(sight, declarer, batch, suits) for declarer in declarers}
        for batch in thinking.in_time(np.array_split(layouts, BATCHES))
    ]
    tricks = {declarer: np.hstack([batch[declarer] for batch in batches]) for declarer in declarers}
    return layouts[: tricks[sight.seat].shape[1]], tricks


def _tricks(sight: Sight, declarer: Seat, layouts: Words, suits: Sequence[Suit]) -> Words:
    if declarer == sight.seat:
        namings = [SUITS.index(suit) for suit in suits]
    else:
        namings = [appraised(layouts[:, declarer]).argmax(axis=0)]
    starts = (openings(layouts, declarer, SUIT_WORDS[each], sight.rules) for each in namings)
    return np.array([rollouts.final_tricks(positions) for positions in starts])


def _likely_trumps(sight: Sight) -> list[Suit]:
    tricks = {suit: expected_tricks(sight.hand, suit) for suit in SUITS}
    return [suit for suit in SUITS if tricks[suit] >= max(tricks.values()) - TRUMPS_WITHIN_TRICKS]
