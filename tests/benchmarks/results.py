"""The CPU of a typed result and of printing slips, by the field's size: ``python -m tests.benchmarks.results``.

In process, on SQLite. A result's time includes its settling, and the sweep that tells open pages of it.
"""

import statistics
import tempfile
import time
from io import BytesIO
from itertools import chain

from league import startup
from league.app import create_app
from league.core.config import Config
from league.core.process import process
from league.core.realtime.server import Connection
from league.core.times import utc_now
from league.notices import watching
from tests.support.api import InProcessApi

FIELDS = [("swiss", 100, 1000), ("round_robin", 20, 64)]
RESULTS = 50


def cpu_ms(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - began)


class Field:
    def __init__(self, app, kind, size):
        self.app, self.api, self.costs, self.sweeps, self.ready = app, InProcessApi(app), [], [], []
        self.event = event = self.api.event(0, start=False, format=kind, play="paper")
        roster = "Player 1,Player 2\n" + "".join(f"Misafir {number}a,Misafir {number}b\n" for number in range(size))
        sent = {"data": {"file": (BytesIO(roster.encode()), "roster.csv")}}
        bearer = {"Authorization": f"Bearer {event.organiser.token}"}
        self.api.client.post(f"/api/v1/tournaments/{event.id}/roster", headers=bearer, **sent)
        self.api.start(event)

    def type_one(self):
        self.ready = self.ready or self.api.matches(self.event, "ready")
        self.costs.append(cpu_ms(self.api.result, self.event, self.ready.pop(), (len(self.ready) % 7, 3)))
        with self.app.app_context():
            self.sweeps.append(cpu_ms(watching.sweep, utc_now()))

    def slip_ms(self):
        path = f"/tournaments/{self.event.id}/print/slips?round=all"
        page = self.app.test_client().get(path).text
        slips = page.count('<section class="slip">')
        return slips, min(cpu_ms(self.app.test_client().get, path) for _ in range(2)) / slips


def main():
    for kind, *sizes in FIELDS:
        with tempfile.TemporaryDirectory() as data:
            app = create_app(Config.from_environment({"BATAK_DATA": data, "BATAK_LIMITS": "off"}))
            with app.app_context():
                startup.migrate()
                process().card_watch = watching.Watch(pages={"someone": {"sid": Connection("sid")}})
            fields = [Field(app, kind, size) for size in sizes]
            slips = [field.slip_ms() for field in fields]
            for field in chain.from_iterable([fields] * RESULTS):
                field.type_one()
            for size, field, (count, each) in zip(sizes, fields, slips, strict=True):
                print(
                    f"{kind} of {size}: a result {statistics.median(field.costs):.1f} ms,"
                    f" one that ends a round {max(field.costs):.0f} ms;"
                    f" the sweep after it {statistics.median(field.sweeps):.1f} ms; {count} slips at {each:.2f} ms"
                )
            small, large = (statistics.median(field.costs) for field in fields)
            print(f"  a result in the larger field costs {large / small:.2f} times as much", flush=True)


if __name__ == "__main__":
    main()
