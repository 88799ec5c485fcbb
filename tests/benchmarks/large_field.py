"""How much a 1,024-pair Swiss slows a live table on the same server.

Run from the project's root: ``.venv/bin/python -m tests.benchmarks.large_field``. It takes a few minutes.
"""

import statistics
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import contextmanager

import requests

from tests.support.api import Api
from tests.support.server import BATAK, Server
from tests.support.sockets import RemoteSeat, catch_up, mover, sit_down

PAIRS = 1024
MOVE_EVERY = 0.05


class LiveTable(threading.Thread):
    """Plays match after match, timing each move to its acknowledgement under the current ``phase``."""

    def __init__(self, api):
        super().__init__(daemon=True)
        self.api, self.waits, self.phase, self.is_stopping = api, defaultdict(list), None, False
        self.event = api.event(2, deals=7, start=False)
        self.is_playing = threading.Event()

    def run(self):
        while not self.is_stopping:
            event = self.api.event(0, deals=7, start=False, organiser=self.event.organiser, club=self.event.club)
            for number, players in enumerate(self.event.players.values()):
                self.api.enter(event, str(number), players)
            self.api.start(event)
            (match,) = self.api.matches(event)
            seats = [RemoteSeat(self.api.url, match["id"], account) for account in event.seats(match)]
            sit_down(seats)
            self.is_playing.set()
            self.play(seats)
            for seat in seats:
                seat.close()

    def play(self, seats):
        while not self.is_stopping and seats[0].view["phase"] != "over":
            seat, phase, began = mover(seats), self.phase, time.perf_counter()
            version = seat.act(seat.view["legal"][0])["version"]
            waited = time.perf_counter() - began
            if catch_up(seats, version)["phase"] != "over":  # the last move's answer also waits for its own settling
                self.waits[phase or self.phase].append(waited)
            time.sleep(MOVE_EVERY)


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
    table.is_playing.wait()

    @contextmanager
    def phase(name):
        table.phase, began = name, time.perf_counter()
        yield
        took, table.phase = time.perf_counter() - began, None
        time.sleep(0.5)
        waits, idle = table.waits[name] or [0], statistics.median(table.waits["idle"])
        print(
            f"{name:38} took {took:6.2f} s; longest move {1000 * max(waits):4.0f} ms, {max(waits) / idle:5.1f} x idle"
        )

    with phase("idle"):
        time.sleep(5)
    with phase("start, and pair round 1"):
        api.start(event)
    *others, last = api.matches(event, "ready")
    with phase(f"enter {len(others)} results"):
        for number, match in enumerate(others):
            api.result(event, match, (number % 7, 3))
    with phase("last result, archive, pair round 2"):
        api.result(event, last, (1, 0))
    with phase("standings page"):
        requests.get(f"{api.url}/tournaments/{event.id}", timeout=60).raise_for_status()
    with phase("correct the first result"):
        api.result(event, others[0], (9, 0), reason="Benchmark")
    table.is_stopping = True
    table.join()
    print(f"idle: median move {1000 * statistics.median(table.waits['idle']):.1f} ms")


if __name__ == "__main__":
    main()
