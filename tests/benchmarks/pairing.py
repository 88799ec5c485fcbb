"""Time Swiss pairing beside networkx's matching, and see how long it keeps another thread waiting.

Run it from the project's root: python -m tests.benchmarks.pairing
"""

import threading
import time
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import median

import networkx

from league.tournaments.formats import FORMATS, advance, apply
from league.tournaments.formats.swiss import Field
from league.tournaments.standings.places import standings
from league.tournaments.values import Decided, Entrant, Outcome, Settings, Snapshot

ROUNDS_PLAYED = 5
REPEATS = 7


def after_rounds(name, size, rounds):
    """An event with seeded random results, about to pair its next round."""
    random = Random(size)
    snapshot = Snapshot(Settings(name, rounds=rounds + 4), tuple(Entrant(str(number)) for number in range(size)))

    def result():
        score = random.randint(-20, 40), random.randint(-20, 40)
        return Outcome(Decided.PLAYED, None if score[0] == score[1] else int(score[1] > score[0]), score)

    for number in range(1, rounds + 1):
        snapshot = apply(snapshot, advance(snapshot))
        due = (replace(f, outcome=result()) if f.pending and f.round <= number else f for f in snapshot.fixtures)
        snapshot = replace(snapshot, fixtures=tuple(due))
    return snapshot


def milliseconds(work, snapshot):
    def once():
        start = time.process_time()
        work(snapshot)
        return 1000 * (time.process_time() - start)

    return median(once() for _ in range(REPEATS))


def networkx_round(snapshot):
    """The time of its matching alone, over all who have not met, and the sum of its squared gaps in points."""
    field = Field(snapshot, [entrant.id for entrant in snapshot.entrants], ROUNDS_PLAYED + 1)
    costs = {(a, b): field.cost(a, b) for a, b in combinations(range(field.size), 2) if not field.met[a][b]}
    ceiling = max(costs.values()) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from((a, b, ceiling - cost) for (a, b), cost in costs.items())
    start = time.process_time()
    pairs = networkx.max_weight_matching(graph, maxcardinality=True)
    return 1000 * (time.process_time() - start), squared_gaps(snapshot, [(str(a), str(b)) for a, b in pairs])


def squared_gaps(snapshot, pairs):
    points = {row.entry: row.points for row in standings(snapshot)[0].rows}
    return sum((points[a] - points[b]) ** 2 for a, b in pairs)


def longest_stall(work, snapshot):
    """The longest gap, in ms, between this thread's 1 ms ticks while another does the work."""
    worker = threading.Thread(target=lambda: [work(snapshot) for _ in range(REPEATS)])
    longest, last = 0.0, time.perf_counter()
    worker.start()
    while worker.is_alive():
        time.sleep(0.001)
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
    return 1000 * longest


def main():
    small, large = (after_rounds("swiss", size, ROUNDS_PLAYED) for size in (256, 1024))
    ours, ours_large = milliseconds(advance, small), milliseconds(advance, large)
    theirs, their_gaps = networkx_round(small)
    our_gaps = squared_gaps(small, [fixture.entries for fixture in advance(small).add])
    print(f"Swiss round {ROUNDS_PLAYED + 1}, 256 pairs: {ours:.0f} ms; networkx {theirs:.0f} ms ({theirs / ours:.0f}x)")
    print(f"  sum of squared gaps in points: {our_gaps:g}; networkx over the whole field {their_gaps:g}")
    print(f"Swiss round {ROUNDS_PLAYED + 1}, 1,024 pairs: {ours_large:.0f} ms ({ours_large / ours:.1f}x that for 256)")
    print(f"Longest stall with a sleeping worker: {longest_stall(lambda _: time.sleep(0.2), None):.0f} ms\n")

    print(f"{'format':20}{'entries':>8}{'advance ms':>12}{'stall ms':>10}{'standings ms':>14}")
    for name, rules in FORMATS.items():
        snapshot = after_rounds(name, rules.max_entries, ROUNDS_PLAYED)
        figures = milliseconds(advance, snapshot), longest_stall(advance, snapshot), milliseconds(standings, snapshot)
        print("{:20}{:8}{:12.0f}{:10.0f}{:14.0f}".format(name, rules.max_entries, *figures))


if __name__ == "__main__":
    main()
