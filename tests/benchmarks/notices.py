"""An announcement to 1,000 people, each with a phone, while one table plays.

Run it as ``python -m tests.benchmarks.notices``. The push service is the tests' stand-in, on the same machine.
"""

import os
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.benchmarks.live_table import LiveTable
from tests.support.api import Api
from tests.support.pages import forms_in
from tests.support.push_service import PushService
from tests.support.remote_visitor import RemoteVisitor
from tests.support.server import BATAK, Server

PEOPLE, ROUNDS = 1000, 5
SIGN_IN = """
INSERT INTO tokens ({columns}) SELECT {values} FROM people, (SELECT * FROM tokens LIMIT 1) AS model
WHERE people.guest_of IS NOT NULL
"""
SUBSCRIBE = """
INSERT INTO push_subscriptions (token_digest, endpoint, service, site_host, p256dh, auth)
SELECT id, :endpoint || id, :host, 'batak.test', :p256dh, :auth FROM people WHERE guest_of IS NOT NULL
"""


def give_everyone_a_phone(data, service):
    with closing(sqlite3.connect(data / "batak.sqlite3", timeout=30)) as database, database:
        columns = [row[1] for row in database.execute("PRAGMA table_info(tokens)")]
        values = ("people.id" if name in ("digest", "person_id") else f"model.{name}" for name in columns)
        database.execute(SIGN_IN.format(columns=", ".join(columns), values=", ".join(values)))
        database.execute(SUBSCRIBE, service.subscription("") | {"host": service.host})
        database.execute("UPDATE people SET quiet_until = quiet_from")


def measure(server, service):
    api = Api(server.url)
    event = api.event(PEOPLE // 2, format="swiss", rounds=3, play="paper", start=False)
    give_everyone_a_phone(server.data, service)
    api.start(event)
    organiser, desk = RemoteVisitor(server.url, event.organiser), f"/tournaments/{event.id}/desk"
    service.wait_for(PEOPLE, seconds=120)  # that their tables are open
    table, longest = LiveTable(api), 0
    table.start()
    for number in range(ROUNDS):
        form = next(fields for action, fields in forms_in(organiser.open(desk).text) if not action)
        with table.during("idle"):
            time.sleep(10)
        with table.during("notices leave"):
            began = time.perf_counter()
            organiser.post(server.url + desk, form | {"text": f"Duyuru {number}"}, allow_redirects=False)
            assert len({post["phone"] for post in service.wait_for(PEOPLE, seconds=120)}) == PEOPLE
            longest = max(longest, time.perf_counter() - began)
    table.stop()
    idle, busy = (sorted(table.waits[phase]) for phase in ("idle", "notices leave"))
    ratio = busy[round(0.99 * (len(busy) - 1))] / idle[round(0.99 * (len(idle) - 1))]
    print(f"the slowest of {ROUNDS} took {longest:.1f} s; the 99th percentile is {ratio:.2f} times the idle one")


with tempfile.TemporaryDirectory() as name:
    stand_in = PushService(Path(name))
    os.setpriority(os.PRIO_PROCESS, stand_in.process.pid, 19)  # a real one has a machine of its own
    site = Server(Path(name) / "site", BATAK, BATAK_LIMITS="off", **stand_in.settings())
    try:
        measure(site, stand_in)
    finally:
        site.kill()
        stand_in.close()
