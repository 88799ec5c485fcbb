"""Time how long 1,024 new pairs hold the write lock: entered as a roster, and one by one.

Run it from the project's root: python -m tests.benchmarks.roster
"""

import time
from statistics import median
from tempfile import TemporaryDirectory

from league import startup
from league.accounts import clubs, people
from league.app import create_app
from league.core.config import Config
from league.core.db import transaction
from league.core.times import utc_now
from league.tournaments.entries import operations as entries
from league.tournaments.plan import Plan
from league.tournaments.rosters import operations as rosters
from league.tournaments.setup import operations as setup

PAIRS = 1024
REPEATS = 3
TEXT = "".join(f"Takım {n};Çağla Işık {n};İbrahim Öz {n}\n" for n in range(PAIRS)).encode()


def one_by_one(actor, tournament, roster, now):
    for listing in roster.listings:
        entries.enter(actor, tournament, listing.name, listing.players, now)


def seconds_locked(actor, enter):
    now = utc_now()
    with transaction():
        tournament = setup.create(actor, clubs.found(actor, "Kulüp", now), "Kupa", Plan("swiss"), now)
    roster, began = rosters.read(TEXT, tournament), time.perf_counter()
    with transaction():
        enter(actor, tournament, roster, now)
    return time.perf_counter() - began


if __name__ == "__main__":
    with TemporaryDirectory() as data, create_app(Config.from_environment({"BATAK_DATA": data})).test_request_context():
        startup.migrate()
        with transaction():
            organiser = people.sign_up("Ayşe", "no password", utc_now())
        runs = [
            (seconds_locked(organiser, rosters.enter), seconds_locked(organiser, one_by_one)) for _ in range(REPEATS)
        ]
        at_once, singly = map(median, zip(*runs, strict=True))
        print(f"as a roster {at_once:.2f} s, one by one {singly:.2f} s: {singly / at_once:.0f} times as long")
