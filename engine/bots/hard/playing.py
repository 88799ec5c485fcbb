"""A card is judged twice on the same layouts: by rollouts, and by the solver.

Rollouts are many and nobody in them peeks, but they miss deep plans. The solver misses nothing, but it is slow, and it
credits everyone with seeing every card. Their errors differ, so the two verdicts are mixed.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import numpy as np

from engine.bots.hard import beliefs, rollouts
from engine.bots.hard.hands import Floats
from engine.bots.hard.position import BIT, Words
from engine.bots.hard.stakes import worth_by_tricks
from engine.bots.hard.thinking import Thinking
from engine.bots.sight import ABOVE, Sight, Table, rank
from engine.bots.solver import OutOfNodes, Solver
from engine.cards import HAND_SIZE, Card, sort_hand, team_of
from engine.play import Play
from engine.tricks import winning_place

LAYOUTS, BATCHES = 1000, 8
SOLVED_LAYOUTS = 150
NODES, NODES_A_LAYOUT = 1_000_000, 300_000
# The solver's share of the verdict, of which it earns half with so many layouts.
SOLVERS_SHARE, HALF_EARNED_AT = 0.6, 20
# Verdicts tie if they differ only by rounding or, for cards that are thrown, by so few standard errors.
TIED_WITHIN, ROUNDING = 2, 1e-9


def card(sight: Sight, table: Table, thinking: Thinking) -> Card:
    play, runs = table.play, {run[0]: run for run in runs_of(table)}
    best = _best(sight, table, list(runs), thinking) if len(runs) > 1 else list(runs)
    run = runs[min(best, key=lambda card: (card[0] == play.trump, rank(card)))]
    if _is_thrown(table, run[0]):
        return run[0]
    # Always trying for a trick with the lowest of equal cards would tell the others what is not held.
    return run[thinking.rng.integers(len(run))]


def _is_thrown(table: Table, card: Card) -> bool:
    """Whether the card neither leads nor beats the trick."""
    return winning_place((*table.play.trick, card), table.play.trump) != len(table.play.trick)


def runs_of(table: Table) -> list[list[Card]]:
    """The legal cards, with those that no other player's card separates in one run."""
    play = table.play
    others = frozenset(play.trick).union(*table.possible).difference(play.hands[play.turn])
    runs: dict[tuple[str, int], list[Card]] = {}
    for card in play.legal_cards:
        runs.setdefault((card[0], len(others & ABOVE[card])), []).append(card)
    return list(runs.values())


def _best(sight: Sight, table: Table, cards: Sequence[Card], thinking: Thinking) -> list[Card]:
    """The card with the best verdict, and those that tie with it."""
    worths = worth_by_tricks(sight, sight.auction.declarer, sight.auction.bid)
    layouts = beliefs.layouts(sight, thinking.rng, LAYOUTS)
    batches = thinking.in_time(np.array_split(beliefs.openings_of(sight, table, layouts), BATCHES))
    rolled = [[rollouts.final_tricks(batch, (*table.cards_played, card)) for card in cards] for batch in batches]
    outcomes = worths[np.hstack(rolled)]
    verdict: Floats = outcomes.mean(axis=1)
    if solved := list(_solved(sight, table, cards, layouts[:SOLVED_LAYOUTS], thinking)):
        share = SOLVERS_SHARE * len(solved) / (len(solved) + HALF_EARNED_AT)
        verdict += share * (worths[solved].mean(axis=0) - verdict)
    best = int(verdict.argmax())
    errors = (outcomes - outcomes[best]).std(axis=1) / np.sqrt(outcomes.shape[1])
    are_tied = verdict[best] - verdict <= ROUNDING + (TIED_WITHIN * errors if _is_thrown(table, cards[best]) else 0)
    return [card for card, is_tied in zip(cards, are_tied, strict=True) if is_tied]


def _solved(
    sight: Sight, table: Table, cards: Sequence[Card], layouts: Words, thinking: Thinking
) -> Iterator[list[int]]:
    """The declaring team's tricks after each card, for one layout after another until the nodes are spent."""
    solver = Solver()  # a new one, or the nodes, and so the move, would depend on earlier moves
    for play in plays_in(table, layouts):
        if solver.nodes >= NODES or thinking.is_late:
            return
        with suppress(OutOfNodes):
            yield declarers_tricks(sight, cards, solver.tricks_by_card(play, NODES_A_LAYOUT))


def plays_in(table: Table, layouts: Words) -> Iterator[Play]:
    """The position as it would be in each layout."""
    possible = [sort_hand(each) for each in table.possible]
    for layout in layouts.tolist():
        hands = tuple(tuple(c for c in held if BIT[c] & hand) for held, hand in zip(possible, layout, strict=True))
        yield table.play._replace(hands=hands)


def declarers_tricks(sight: Sight, cards: Sequence[Card], team_zeros: dict[Card, int]) -> list[int]:
    return [HAND_SIZE - team_zeros[card] if team_of(sight.auction.declarer) else team_zeros[card] for card in cards]
