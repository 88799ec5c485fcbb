"""Pages on a synthetic site of 10,000 players and 100,000 matches, beside one a tenth of that size.

Run from the project's root: ``.venv/bin/python -m tests.benchmarks.pages [FOLDER]``. It takes a few minutes, or less
when the sites that it built are still in FOLDER.
"""

import gc
import shutil
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import mean, median

from league import startup
from league.app import create_app
from league.core.config import Config, config
from league.core.db import db, transaction
from league.core.times import utc_now
from league.ratings import jobs as rating_jobs
from league.tables.commands import director
from league.tables.models import Match
from league.tournaments import revisions
from league.tournaments.models import Tournament
from league.tournaments.sockets import MS_A_FOLLOWER
from league.verify import publishing
from tests.benchmarks.live_table import LiveTable
from tests.support import large_site
from tests.support.api import Account, Api, InProcessApi
from tests.support.page_costs import pages_of, queries_of
from tests.support.pages import Visitor
from tests.support.server import BATAK, Server

CLUBS, WEEKS = {"small": 10, "large": 100}, 50
PAIRS, WATCHERS, REPEATS = 64, 500, 15


def site_in(data):
    return create_app(Config.from_environment({"BATAK_DATA": str(data), "BATAK_LIMITS": "off"}))


def copy_of_a_site(name, kept, scratch):
    if not (kept / name).exists():
        with site_in(kept / name).app_context():
            startup.migrate()
            with transaction():
                publishing.register_site_key(utc_now())
            large_site.build(CLUBS[name], WEEKS, utc_now())
            db.session.remove()
            db.engine.dispose()
    return site_in(shutil.copytree(kept / name, scratch / f"{name}-copy"))


def running_event(app):
    """A Swiss in its third round, and one of its players."""
    api, chance = InProcessApi(app), Random(1)
    event = api.event(PAIRS - 1, format="swiss", rounds=7, play="paper", start=False)
    player = api.member(event.club)
    api.enter(event, "Son Takım", [player, "Ortak"])
    api.start(event)
    for _ in range(2):
        for match in api.matches(event, "ready"):
            api.result(event, match, (chance.randrange(200), chance.randrange(200)))
    return event.id, Account(player.name, "")


def cpu_ms(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


def fetch(client, path):
    assert client.get(path).status_code == 200, path


def move_revision_on(app, event_id):
    with app.app_context(), transaction():
        revisions.bump(db.session.get_one(Tournament, event_id))


def compare_pages(sites, events):
    """The two sites take turns, and the standings are worked out afresh each time."""
    pages = {size: pages_of(app, events[size][0]) for size, app in sites.items()}
    print(f"{'page':26} {'queries':>9} {'small ms':>9} {'large ms':>9} {'ratio':>6}")
    for name in pages["small"]:
        times, queries = {size: [] for size in sites}, {}
        for _ in range(REPEATS):
            for size, app in sites.items():
                if name == "standings":
                    move_revision_on(app, events[size][0])
                with queries_of(app) as sent:
                    times[size].append(cpu_ms(fetch, *pages[size][name]))
                queries[size] = len(sent)
        small, large = median(times["small"]), median(times["large"])
        print(f"{name:26} {queries['small']:4} {queries['large']:4} {small:9.1f} {large:9.1f} {large / small:6.2f}")


def measure_watchers(app, event_id, player):
    path = f"/tournaments/{event_id}"
    for name, client in (("visitors", Visitor(app).client), ("players", Visitor(app, player).client)):
        move_revision_on(app, event_id)
        first, *others = (cpu_ms(fetch, client, path) for _ in range(WATCHERS))
        share = (first + sum(others)) / (WATCHERS * MS_A_FOLLOWER)
        print(
            f"{WATCHERS} {name} after a result: the first {first:.1f} ms, the others {mean(others):.1f} ms"
            f" ({mean(others) / first:.2f} of it); {share:.0%} of the time that they spread over"
        )


def measure_correction(app):
    """A real server replays the whole ledger, while a table plays on it."""
    with app.app_context():
        server = Server(config().data, command=BATAK, BATAK_LIMITS="off")
        try:
            table = LiveTable(Api(server.url))
            table.start()
            with table.during("idle"):
                time.sleep(10)
            with table.during("annulling the oldest casual match"):
                with transaction():
                    director.annul(db.session.get_one(Match, "m16"))
                while rating_jobs.is_owed():
                    time.sleep(0.5)
            table.stop()
        finally:
            server.stop()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        kept = Path(sys.argv[1] if sys.argv[1:] else scratch)
        sites = {size: copy_of_a_site(size, kept, Path(scratch)) for size in CLUBS}
        events = {size: running_event(app) for size, app in sites.items()}
        gc.freeze()  # as a server does
        compare_pages(sites, events)
        measure_watchers(sites["large"], *events["large"])
        measure_correction(sites["large"])


if __name__ == "__main__":
    main()
