"""Backing up and restoring a SQLite site with a million logged events, beside SQLite's own dump of the same file.

Run it as ``python -m tests.benchmarks.backup``. With ``live``, it measures instead what the site's own backup does to
a move's wait at a live table.
"""

import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.benchmarks.live_table import LiveTable
from tests.operating.sites import Site
from tests.support.api import Api
from tests.support.server import BATAK, Server

GROW = """
WITH RECURSIVE copies(copy) AS (SELECT 1 UNION ALL SELECT copy + 1 FROM copies WHERE copy < 3900)
INSERT INTO match_events (match_id, number, at_ms, kind, seat, value)
SELECT match_id, number + 1000 * copy, at_ms + abs(random() % 100000), kind, seat, value FROM copies, match_events
"""


def seconds_of(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        for _statement in database.iterdump():
            pass


def at_rest(folder):
    site, file = Site.released(folder / "site"), folder / "backup"
    site.execute(GROW)
    with site.engine.connect() as connection:
        events = connection.exec_driver_sql("SELECT count(*) FROM match_events").scalar()
    database = site.data / "batak.sqlite3"
    baseline = seconds_of(dump, database)
    print(f"{events:,} events in {database.stat().st_size / 1e6:.0f} MB; iterdump takes {baseline:.1f} s of CPU")
    for verb, where in (("backup", site), ("restore", Site(folder / "copy"))):
        spent = seconds_of(where.run, verb, file)
        print(f"{verb}: {spent:.1f} s, {spent / baseline:.1f} times that")
    print(f"the backup is {file.stat().st_size / 1e6:.0f} MB")


def beside_a_live_table(folder):
    site = Site.released(folder / "site")
    site.execute(f"{GROW} WHERE match_id IN (SELECT id FROM matches WHERE status = 'finished')")
    with site.engine.connect() as connection:
        print(f"{connection.exec_driver_sql('SELECT count(*) FROM match_events').scalar():,} events")
    site.execute("UPDATE people SET login = 'earlier' || login")  # the live table's players want the same names
    (stick := folder / "stick").mkdir()
    server = Server(site.data, BATAK, BATAK_LIMITS="off", BATAK_BACKUP_FOLDER=str(stick))
    try:
        table = LiveTable(Api(server.url))
        table.start()
        with table.during("idle"):
            time.sleep(15)
        wait_for(site.data / "backups" / ".drafts")  # the site has rounds that no backup holds
        with table.during("a scheduled backup, and its copy"):
            wait_for(stick, "*.backup")
        idle, backing_up = (statistics.median(table.waits[phase]) for phase in table.waits if phase)
        print(f"the median wait is {backing_up / idle:.2f} times the idle one")
        table.stop()
    finally:
        server.kill()


def wait_for(folder, pattern="*"):
    deadline = time.monotonic() + 180
    while not any(folder.glob(pattern)):
        assert time.monotonic() < deadline, f"nothing came to {folder}"
        time.sleep(0.1)


with tempfile.TemporaryDirectory() as name:
    (beside_a_live_table if sys.argv[1:] == ["live"] else at_rest)(Path(name))
