"""Each choice of a deal, tried on layouts that fit its player's view."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from engine.bots.hard import beliefs, bidding, playing, rollouts
from engine.bots.hard.hands import Floats
from engine.bots.hard.position import Words
from engine.bots.hard.stakes import points_by_tricks, worth_by_tricks
from engine.bots.hard.thinking import Thinking
from engine.bots.judging.evidence import Evidence, Showing, total
from engine.bots.judging.grades import Choice
from engine.bots.reading import read
from engine.bots.sight import Sight, Table
from engine.bots.solver import Solver
from engine.cards import SUITS, Card, team_of
from engine.deal import Deal
from engine.match import Game
from engine.play import Play
from engine.view import view

CALL_LAYOUTS, CARD_LAYOUTS, SOLVED_LAYOUTS = 800, 300, 10
SOLVERS_SHARE = 0.25  # of a card's worth; the rest is from rollouts, in which nobody peeks
# An honest player is taken to weigh a card e times less for each such part of a trick that it seems to cost.
HONEST_DOUBT_TRICKS = 0.15


class Tried(NamedTuple):
    """The declaring team's tricks, with a row for each run of equal cards."""

    cards: list[Card]
    played: int
    rolled_out: Words
    solved: Words
    in_truth: Words


class Weighed(NamedTuple):
    choices: list[Choice]
    showings: list[Showing]  # by team; none if no card was played


def weigh(deal: Deal, earlier: Sequence[Deal] = (), *, with_calls: bool = True) -> Weighed:
    """The same deal always gives the same answer. A choice's grade rests on nothing but its player's view."""
    choices, evidence, solver = [], list[dict[int, Evidence]](({}, {})), Solver()
    for at, before, sight in _moments(deal, earlier):
        action, seed = deal.actions[at], Random(f"{sight.hand} {before.actions}").getrandbits(64)
        thinking = Thinking(np.random.default_rng(seed), clock=float, began=0)
        if sight.table and before.play:
            if tried := _tried(sight, sight.table, before.play, action, thinking, solver):
                choices.append(_card(at, sight, tried))
                evidence[team_of(sight.seat)][len(sight.table.cards_played) + 1] = _evidence(sight, tried)
        elif with_calls:
            choices.append(_call(at, sight, action, thinking))
    declaring = team_of(deal.auction.declarer)
    showings = [
        Showing(team == declaring, total(by_card.values()), max(by_card, key=by_card.__getitem__, default=0))
        for team, by_card in enumerate(evidence)
    ]
    return Weighed(choices, showings if any(evidence) else [])


def _moments(deal: Deal, earlier: Sequence[Deal]) -> Iterator[tuple[int, Deal, Sight]]:
    before = deal.afresh()
    for at, action in enumerate(deal.actions):
        if len(before.legal_actions) > 1:
            yield at, before, read(view(Game(deal.rules, "", before, tuple(earlier)), before.actor))
        before = before.after(action)


def _tried(sight: Sight, table: Table, truth: Play, card: Card, thinking: Thinking, solver: Solver) -> Tried | None:
    if len(runs := playing.runs_of(table)) == 1:
        return None
    cards = [run[0] for run in runs]
    layouts = beliefs.layouts(sight, thinking.rng, SOLVED_LAYOUTS + CARD_LAYOUTS)
    openings = beliefs.openings_of(sight, table, layouts[SOLVED_LAYOUTS:])
    rolled_out = np.array([rollouts.final_tricks(openings, (*table.cards_played, each)) for each in cards])
    plays = (truth, *playing.plays_in(table, layouts[:SOLVED_LAYOUTS]))
    solved = np.array([playing.declarers_tricks(sight, cards, solver.tricks_by_card(play)) for play in plays]).T
    played = next(place for place, run in enumerate(runs) if card in run)
    return Tried(cards, played, rolled_out, solved[:, 1:], solved[:, :1])


def _call(at: int, sight: Sight, action: str, thinking: Thinking) -> Choice:
    measures = (points_by_tricks, worth_by_tricks)
    if sight.auction.is_over:
        tricks = bidding.played_out(sight, [sight.seat], thinking, SUITS, CALL_LAYOUTS)[1][sight.seat]
        points, chances = (measure(sight, sight.seat, sight.auction.bid)[tricks] for measure in measures)
    else:
        outcomes = bidding.played_out(sight, bidding.possible_declarers(sight), thinking, size=CALL_LAYOUTS)
        points, chances = (bidding.worths_of_calls(sight, *outcomes, measure) for measure in measures)
    options = SUITS if sight.auction.is_over else sight.legal
    return _choice(at, sight, options, options.index(action), [(1, points)], [(1, chances)])


def _card(at: int, sight: Sight, tried: Tried) -> Choice:
    judges = ((1 - SOLVERS_SHARE, tried.rolled_out), (SOLVERS_SHARE, tried.solved))
    points, chances = (
        [(share, measure(sight, sight.auction.declarer, sight.auction.bid)[tricks]) for share, tricks in judges]
        for measure in (points_by_tricks, worth_by_tricks)
    )
    return _choice(at, sight, tried.cards, tried.played, points, chances)


def _choice(
    at: int,
    sight: Sight,
    options: Sequence[str],
    played: int,
    points: Sequence[tuple[float, Floats]],
    chances: Sequence[tuple[float, Floats]],
) -> Choice:
    """Each judge has a share of the say, and a row of outcomes for each option."""
    worths, for_the_match = (
        np.array([share * outcomes.mean(axis=1) for share, outcomes in judges]).sum(axis=0)
        for judges in (points, chances)
    )
    best = int(worths.argmax())
    losses = [(share, outcomes[best] - outcomes[played]) for share, outcomes in points]
    return Choice(
        at=at,
        seat=sight.seat,
        better=options[best],
        cost=round(float(worths[best] - worths[played]), 1),
        error=round(float(np.sqrt(sum(share**2 * loss.var(ddof=1) / len(loss) for share, loss in losses))), 1),
        stake=round(float(np.ptp(worths)), 1),
        is_disputed=any(loss.mean() < 0 for _share, loss in losses),
        suits_the_score=bool(best != played and for_the_match[played] >= for_the_match[best]),
    )


def _evidence(sight: Sight, tried: Tried) -> Evidence:
    """Were the player honest, the true layout would be just one more of those that the view allows."""
    ours = 1 if team_of(sight.seat) == team_of(sight.auction.declarer) else -1
    seeming = ours * tried.rolled_out.mean(axis=1)
    weights = np.exp((seeming - seeming.max()) / HONEST_DOUBT_TRICKS)
    weights /= weights.sum()
    tricks = ours * np.hstack([tried.in_truth, tried.solved])
    is_best = tricks == tricks.max(axis=0)
    scores = is_best - weights @ is_best  # without this, a layout in which any card will do would count as a find
    excesses = scores[:, 0] - scores[:, 1:].mean(axis=1)
    peeking = weights * is_best[:, 0]
    return Evidence(
        excess=float(excesses[tried.played]),
        variance=float(scores[tried.played].var(ddof=1) * (1 + 1 / SOLVED_LAYOUTS)),
        in_full=float(peeking @ excesses / peeking.sum()),
    )
