"""The solver beside DDS, or against a plain search: ``python -m tests.benchmarks.solver speed|exact [DEALS]``."""

import statistics
import sys
import time
from importlib.metadata import version
from random import Random

from endplay import _dds
from endplay.dds.solve import SolveMode, solve_board
from endplay.types import Deal, Denom, Player

from engine.bots.solver import Solver
from engine.cards import SUITS
from tests.engine.bots.minimax import random_deal, random_ending
from tests.engine.bots.plain_search import is_value

DEALS = 200
SEED = 2026  # never used for tuning


def as_bridge(play):
    def written(hand):
        return ".".join("".join(card[1] for card in reversed(hand) if card[0] == suit) for suit in SUITS)

    deal = Deal("N:" + " ".join(map(written, play.hands)))
    deal.first, deal.trump = Player(play.leader), Denom(SUITS.index(play.trump))
    return deal


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def report(name, times, yardstick):
    figures = sum(times), statistics.median(times), max(times)
    print(f"{name:<36}", *(f"{figure:9.1f}" for figure in figures), f"{sum(times) / sum(yardstick):9.3f}")


def speed():
    """Ours starts every deal with a new table, whose making is timed. The two take turns, so that load slows both."""
    _dds.SetMaxThreads(1)
    random = Random(SEED)
    plays = [random_deal(random) for _ in range(DEALS)]
    Solver().tricks(random_ending(random, 2))
    print(f"{DEALS} deals, endplay {version('endplay')}, CPU milliseconds")
    print(f"{'':<36}", *(f"{heading:>9}" for heading in ("total", "median", "worst", "of DDS")))
    for title, question, mode in (
        ("the value", Solver.tricks, SolveMode.OptimalOne),
        ("every lead", Solver.tricks_by_card, SolveMode.Default),
    ):
        theirs, ours = [], {True: [], False: []}
        for play in plays:
            theirs.append(milliseconds(solve_board, as_bridge(play), mode))
            for rule, times in ours.items():
                times.append(milliseconds(afresh, question, play._replace(raise_after_ruff=rule)))
        report(f"{title}: DDS", theirs, theirs)
        for rule, times in ours.items():
            report(f"{title}: raise_after_ruff={rule}", times, theirs)


def afresh(question, play):
    return question(Solver(), play)


def exact(count=DEALS):
    random, solver = Random(SEED), Solver()
    plays = [random_deal(random) for _ in range(int(count))]
    wrong = [play for play in plays if not is_value(play, solver.tricks(play))]
    print(f"{len(wrong)} of {count} whole deals differ from the plain search", *wrong, sep="\n")
    sys.exit(bool(wrong))


if __name__ == "__main__":
    {"speed": speed, "exact": exact}[sys.argv[1] if sys.argv[1:] else "speed"](*sys.argv[2:])
