"""How often fair play flags a cheat, and an honest pair: ``python -m tests.benchmarks.fair_play [tuning]``.

Each meeting plays its deals once. Records of 40, 100 or 400 deals are then drawn from them, with replacement, so the
luck of the deals that were played is in every record: at 400 that can only add to the honest pairs flagged.
"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

from engine.bots import levels
from engine.bots.judging import weighing
from engine.bots.judging.evidence import Record
from tests.support.styles import by_rank, level, peeking, played, slipping

MATCHES, RECORDS = 70, 2000
easy, medium, hard = map(level, levels.LEVELS)
HONEST = {
    "easy": easy,
    "medium": medium,
    "hard": hard,
    "medium, slipping 1 in 4": slipping(medium, 0.25),
    "any card": slipping(medium, 1),
    "always the highest": by_rank(max),
    "always the lowest": by_rank(min),
    "always the middle": by_rank(lambda cards, key: sorted(cards, key=key)[len(cards) // 2]),
    "easy, slipping 1 in 5": slipping(easy, 0.2),
    "easy, slipping 1 in 2": slipping(easy, 0.5),
    "medium, slipping 1 in 10": slipping(medium, 0.1),
    "hard, slipping 1 in 3": slipping(hard, 1 / 3),
    "the highest, slipping 1 in 3": slipping(by_rank(max), 1 / 3),
    "the second lowest": by_rank(lambda cards, key: sorted(cards, key=key)[:2][-1]),
    "the first in the hand": by_rank(lambda cards, key: cards[0]),
}
CHEATS = {
    "medium, sees all": peeking(medium),
    "medium, shares in defence": peeking(medium, only_in_defence=True),
    "easy, sees all": peeking(easy),
    "any best card, sees all": peeking(medium, keeps_its_own=False),
    "hard, sees all": peeking(hard),
    "easy, shares in defence": peeking(easy, only_in_defence=True),
    "hard, shares in defence": peeking(hard, only_in_defence=True),
    "slipping, sees 1 in 3": peeking(slipping(medium, 0.1), 1 / 3),
    "the highest, sees all": peeking(by_rank(max)),
    "hard, slipping, sees all": peeking(slipping(hard, 0.1)),
    "the lowest, shares in defence": peeking(by_rank(min), only_in_defence=True),
    "medium, slipping, shares in defence": peeking(slipping(medium, 0.2), only_in_defence=True),
    "hard, slipping, shares in defence": peeking(slipping(hard, 0.05), only_in_defence=True),
    "easy, sees 1 in 3": peeking(easy, 1 / 3),
}
# The thresholds were chosen on these.
TUNING = [
    ("medium", "easy"),
    ("medium, sees all", "medium"),
    ("medium, shares in defence", "easy"),
    ("hard", "easy"),
    ("always the middle", "easy, slipping 1 in 5"),
    ("always the highest", "always the lowest"),
    ("easy, sees all", "medium, slipping 1 in 4"),
    ("any best card, sees all", "hard"),
    ("hard, sees all", "always the lowest"),
    ("easy, shares in defence", "always the highest"),
    ("hard, shares in defence", "medium, slipping 1 in 4"),
    ("slipping, sees 1 in 3", "any card"),
]
# Of these styles only plain hard is among the above, and there it meets others.
HELD_OUT = [
    ("hard", "easy, slipping 1 in 2"),
    ("the second lowest", "the highest, slipping 1 in 3"),
    ("the highest, sees all", "hard, slipping 1 in 3"),
    ("hard, slipping, sees all", "the first in the hand"),
    ("the lowest, shares in defence", "hard"),
    ("medium, slipping, shares in defence", "the second lowest"),
    ("hard, slipping, shares in defence", "medium, slipping 1 in 10"),
    ("easy, sees 1 in 3", "the highest, slipping 1 in 3"),
]


def evidence_of(meeting, number):
    """For each deal: what it shows of both teams, and the seconds that it took."""
    game = played(*((HONEST | CHEATS)[name] for name in meeting), f"{meeting} match {number}")
    found = []
    for place, deal in enumerate(game.deals):
        began = time.process_time()
        showings = weighing.weigh(deal, game.deals[:place], with_calls=False).showings
        found.append((showings, time.process_time() - began))
    return found


def record_of(team, deals):
    return Record({("", number): showings[team] for number, (showings, _seconds) in enumerate(deals)})


def flagged(team, deals, count):
    chance = Random(count)
    return sum(record_of(team, chance.choices(deals, k=count)).is_flagged for _ in range(RECORDS))


def main():
    honest, seconds = {10: [], 40: [], 400: []}, []
    with ProcessPoolExecutor() as pool:
        for meeting in TUNING if sys.argv[1:] == ["tuning"] else HELD_OUT:
            deals = [deal for match in pool.map(evidence_of, [meeting] * MATCHES, range(MATCHES)) for deal in match]
            seconds += [each[1] for each in deals]
            for team, name in enumerate(meeting):
                counts = {count: flagged(team, deals, count) for count in (honest if name in HONEST else (40, 100))}
                for count in counts if name in HONEST else ():
                    honest[count].append(counts[count])
                parts = record_of(team, deals).parts.items()
                figures = ", ".join(f"{part} {of.deviations:+.1f} sd, share {of.share:+.2f}" for part, of in parts)
                rates = ", ".join(f"{hits / RECORDS:.2%} at {count}" for count, hits in counts.items())
                print(f"{name} against {meeting[1 - team]}: {figures}; flagged {rates}", flush=True)
    for count, hits in honest.items():
        print(f"honest records of {count} deals: {sum(hits)} of {len(hits) * RECORDS:,} flagged")
    print(f"{len(seconds):,} deals, at {sum(seconds) / len(seconds):.2f} s of CPU each")


if __name__ == "__main__":
    main()
