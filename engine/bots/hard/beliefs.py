"""Where the hidden cards may be: layouts that fit every rule, drawn as often as they explain the calls and the play."""

import numpy as np
from numpy.random import Generator

from engine.auction import PASS, Auction
from engine.bots.appraisal import margin
from engine.bots.hard import rollouts
from engine.bots.hard.hands import Floats, appraised, dealt
from engine.bots.hard.position import SUIT_WORDS, Positions, Words, bits, openings
from engine.bots.sight import ALL_CARDS, Sight, Table
from engine.cards import HAND_SIZE, SEATS, SUITS, Seat, partner_of, sort_hand

# Of the layouts dealt, so many are kept for the auction's sake and then replayed.
DEALT, REPLAYED = 12_000, 2_500

# A bidder is sound, with medium's margins; eager, bidding whenever the contract looks likely; or wild.
EAGER_PARTNERS, EAGER_OPPONENTS, WILD_BIDDERS = 0.15, 0.7, 0.03
EAGER_MARGIN = 0.4
# How far, in tricks, a player's view of a hand strays from the appraisal.
BIDDING_BLUR, WILD_BLUR, NAMING_BLUR = 0.3, 1.0, 0.25
WHIM = 0.005  # the least chance of a trump suit, whatever the hand


def layouts(sight: Sight, rng: Generator, size: int) -> Words:
    """Rows of the four hands as they were dealt, in no order. A likely layout may come more than once."""
    table = sight.table
    fitting = _fitting_the_play(table, rng) if table else _around_own_hand(sight, rng)
    by_calls = _likelihoods_of_auction(sight, fitting)
    if not table or not table.played:
        return _resampled(fitting, by_calls, size, rng)
    kept = _resampled(fitting, by_calls, REPLAYED, rng)
    _, firsts, repeats = np.unique(kept[:, _hidden_seats(sight)[0]], return_index=True, return_counts=True)
    watcher = (sight.seat - sight.auction.declarer) % 4
    by_cards = rollouts.likelihoods(openings_of(sight, table, kept[firsts]), table.cards_played, watcher)
    return _resampled(kept[firsts], repeats * by_cards, size, rng)


def openings_of(sight: Sight, table: Table, layouts: Words) -> Positions:
    trumps = SUIT_WORDS[SUITS.index(table.play.trump)]
    return openings(layouts, sight.auction.declarer, trumps, sight.rules)


def chance_of_bidding(sight: Sight, auction: Auction, bid: int, expected_tricks: Floats) -> Floats:
    """The chance that the seat whose call is due would go as high as ``bid``."""
    eager = EAGER_PARTNERS if auction.turn == partner_of(sight.seat) else EAGER_OPPONENTS
    styles = (
        (1 - eager - WILD_BIDDERS, margin(auction), BIDDING_BLUR),
        (eager, EAGER_MARGIN, BIDDING_BLUR),
        (WILD_BIDDERS, 0, WILD_BLUR),
    )
    chances = [share / (1 + np.exp((bid + spare - expected_tricks) / blur)) for share, spare, blur in styles]
    return np.array(chances).sum(axis=0)


def _around_own_hand(sight: Sight, rng: Generator) -> Words:
    others = dealt(rng, DEALT, sort_hand(ALL_CARDS.difference(sight.hand)), (HAND_SIZE,) * 3)
    return np.insert(others, sight.seat, bits(sight.hand), axis=1)


def _fitting_the_play(table: Table, rng: Generator) -> Words:
    """Only two hands are hidden, so a card either has a known holder or may be with either, and no draw is wasted."""
    unplaced = table.unplaced
    placed = [cards - unplaced for cards in table.possible]
    known = [bits(placed[seat]) + bits(card for by, card in table.played if by == seat) for seat in SEATS]
    return known + dealt(rng, DEALT, sort_hand(unplaced), [table.counts[seat] - len(placed[seat]) for seat in SEATS])


def _likelihoods_of_auction(sight: Sight, layouts: Words) -> Floats:
    appraisals = {seat: appraised(layouts[:, seat]) for seat in _hidden_seats(sight)}
    likelihoods, auction = np.ones(len(layouts)), Auction.opened_by(sight.dealer)
    for seat, call in sight.auction.calls:
        if seat in appraisals:
            bid = auction.bid + 1 if call == PASS else int(call)
            bids = chance_of_bidding(sight, auction, bid, appraisals[seat].max(axis=0))
            likelihoods *= 1 - bids if call == PASS else bids
        auction = auction.after(call)
    if sight.table and auction.declarer in appraisals:
        odds = np.exp(appraisals[auction.declarer] / NAMING_BLUR)
        likelihoods *= WHIM + odds[SUITS.index(sight.table.play.trump)] / odds.sum(axis=0)
    return likelihoods


def _hidden_seats(sight: Sight) -> list[Seat]:
    return [seat for seat in SEATS if seat != sight.seat and not (sight.table and seat == sight.open_seat)]


def _resampled(layouts: Words, weights: Floats, size: int, rng: Generator) -> Words:
    """At even steps along the weights, which repeats fewer layouts than independent draws would."""
    steps = (rng.random() + np.arange(size)) / size * weights.sum()
    return layouts[rng.permutation(np.searchsorted(weights.cumsum()[:-1], steps))]
