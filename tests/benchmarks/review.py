"""Whether accuracy ranks the three levels, and what a review costs: ``python -m tests.benchmarks.review``."""

import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations

from engine.bots import levels
from engine.bots.judging import grades
from engine.rules import STANDARD
from league.analysis import solving
from tests.support.styles import level, played

RUNS, DEALS = 3, 10  # each level meets both others in a run, which makes 20 deals


def reviewed(first, second, name, deals=DEALS):
    """Each level's choices, and the seconds that the review took."""
    game = played(level(first), level(second), name, deals)
    told, began = [(deal.dealer, deal.dealt, deal.actions) for deal in game.deals], time.process_time()
    found = [solving.last_of(game.rules.as_json(), told[:number]) for number in range(1, len(told) + 1)]
    choices = [choice for each in found for choice in each["choices"]]
    by_level = {each: [one for one in choices if one.seat % 2 == team] for team, each in enumerate((first, second))}
    return by_level, time.process_time() - began


def main():
    levels.warm_up()
    with ProcessPoolExecutor() as pool:
        runs = [
            [pool.submit(reviewed, *meeting, f"{meeting} {run}") for meeting in combinations(levels.LEVELS, 2)]
            for run in range(RUNS)
        ]
        for run in runs:
            choices = defaultdict(list)
            for by_level, _seconds in (each.result() for each in run):
                for name, own in by_level.items():
                    choices[name] += own
            for name in levels.LEVELS:
                counts = dict(Counter(grades.grade(each, STANDARD) for each in choices[name]))
                print(f"{name}: accuracy {grades.accuracy(choices[name], STANDARD):.1f}, {counts}", flush=True)
    seconds = [reviewed("medium", "easy", f"timed {number}", 7)[1] for number in range(5)]
    print(f"a review of 7 deals took {min(seconds):.1f} to {max(seconds):.1f} s of CPU")


if __name__ == "__main__":
    main()
