"""How much a 1,024-pair Swiss slows a live table on the same server.

Run from the project's root: ``.venv/bin/python -m tests.benchmarks.large_field``. It takes a few minutes.
"""

import tempfile
import time

import requests

from tests.benchmarks.live_table import LiveTable
from tests.support.api import Api
from tests.support.server import BATAK, Server

PAIRS = 1024


def main():
    with tempfile.TemporaryDirectory() as data:
        server = Server(data, command=BATAK, BATAK_LIMITS="off")
        try:
            measure(Api(server.url))
        finally:
            server.stop()


def measure(api):
    event, table = api.event(PAIRS, format="swiss", rounds=9, play="paper", start=False), LiveTable(api)
    warm_up = api.event(4, format="swiss", rounds=2, play="paper")  # a page's first visit compiles its templates
    requests.get(f"{api.url}/tournaments/{warm_up.id}", timeout=60).raise_for_status()
    table.start()
    with table.during("idle"):
        time.sleep(5)
    with table.during("start, and pair round 1"):
        api.start(event)
    *others, last = api.matches(event, "ready")
    with table.during(f"enter {len(others)} results"):
        for number, match in enumerate(others):
            api.result(event, match, (number % 7, 3))
    with table.during("last result, archive, pair round 2"):
        api.result(event, last, (1, 0))
    with table.during("standings page"):
        requests.get(f"{api.url}/tournaments/{event.id}", timeout=60).raise_for_status()
    with table.during("correct the first result"):
        api.result(event, others[0], (9, 0), reason="Benchmark")
    table.stop()


if __name__ == "__main__":
    main()
