"""How often the best pair wins an evening, with and without duplicate: ``python -m tests.benchmarks.duplicate [N]``.

Eight pairs play a four-round Swiss of 3-deal matches, paired and ranked by the site's own code. Each is the medium
player with a known rate of slips: a slip is a random legal card, or the easy player's call.
"""

import random
import statistics
import sys
import time
from collections import defaultdict
from dataclasses import replace

from engine import view
from engine.bots import levels
from engine.match import Game
from engine.rules import Rules
from league.tournaments import formats
from league.tournaments.duplicate import matchpoints
from league.tournaments.plan import Plan
from league.tournaments.standings import places
from league.tournaments.values import Decided, Entrant, Outcome, Snapshot

SLIPS = {f"{share}%": share / 100 for share in (5, 20, 25, 30, 35, 40, 45, 50)}
BEST, RULES = "5%", Rules(deals=3)
PLANS = {
    "ordinary": Plan(format="swiss", rounds=4),
    "duplicate, by matchpoints": Plan(format="swiss", rounds=4, duplicate=True, ranked_by="matchpoints"),
}


def play(key, pairs, chance):
    game = Game.begin(RULES, key)
    while (seat := game.actor) is not None:
        slips, legal = chance.random() < SLIPS[pairs[seat % 2]], game.legal_actions
        if len(legal) == 1 or (slips and game.deal.play):
            action = chance.choice(legal)
        else:
            action = levels.choose("easy" if slips else "medium", view.view(game, seat), seed=0, clock=time.monotonic)
        game = game.after(action)
    return game


def winner_of_an_evening(plan, chance, margins):
    seeding = chance.sample(list(SLIPS), len(SLIPS))
    snapshot = Snapshot(plan.settings(lots=chance.randbytes(8).hex()), tuple(map(Entrant, seeding)))
    while not (step := formats.advance(snapshot)).finished:
        shared = chance.randbytes(32).hex()
        games = {
            each.slot: play(shared if plan.duplicate else chance.randbytes(32).hex(), each.entries, chance)
            for each in step.add
        }
        sheets = {slot: matchpoints.Sheet([deal.score for deal in game.deals]) for slot, game in games.items()}
        percentages = matchpoints.in_round(sheets, RULES.deals) if plan.duplicate else {}
        played = []
        for each in step.add:
            result = games[each.slot].result
            outcome = Outcome(Decided.PLAYED, result.winner, result.score, percentages.get(each.slot))
            played.append(replace(each, outcome=outcome))
            for team, pair in enumerate(each.entries):
                margins[pair] += [score[team] - score[1 - team] for score in sheets[each.slot].scores]
        snapshot = replace(snapshot, fixtures=(*snapshot.fixtures, *played))
    return places.champion(snapshot)


def main(evenings):
    chance, margins = random.Random(7), defaultdict(list)
    for name, plan in PLANS.items():
        share = statistics.fmean(winner_of_an_evening(plan, chance, margins) == BEST for _ in range(evenings))
        error = 1.96 * (share * (1 - share) / evenings) ** 0.5
        print(f"{name}: the best pair won {100 * share:.0f}% ± {100 * error:.0f} of {evenings} evenings", flush=True)
    print("Points a deal, by rate of slips:", *(f"{pair} {statistics.fmean(margins[pair]):+.0f}" for pair in SLIPS))


main(int(sys.argv[1]) if sys.argv[1:] else 400)
