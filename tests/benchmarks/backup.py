"""Backing up and restoring a SQLite site with a million logged events, beside SQLite's own dump of the same file.

Run it as ``python -m tests.benchmarks.backup``.
"""

import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.operating.sites import Site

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


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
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
