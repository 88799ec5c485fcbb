"""One table that plays beside whatever a benchmark makes the server do."""

import statistics
import threading
import time
from collections import defaultdict
from contextlib import contextmanager

from tests.support.sockets import RemoteSeat, catch_up, mover, sit_down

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

    @contextmanager
    def during(self, name):
        """A phase is compared with the one named ``idle``, once there has been one."""
        self.is_playing.wait()
        self.phase, began = name, time.perf_counter()
        yield
        took, self.phase = time.perf_counter() - began, None
        time.sleep(0.5)
        waits, idle = sorted(self.waits[name]) or [0], self.waits.get("idle")
        median, tail, most = (1000 * waits[round(share * (len(waits) - 1))] for share in (0.5, 0.99, 1))
        compared = f" ({waits[-1] / statistics.median(idle):.0f} x idle)" if idle else ""
        print(
            f"{name:36} took {took:6.1f} s; {len(waits):4} moves: median {median:3.0f} ms,"
            f" 99th percentile {tail:3.0f} ms, longest {most:3.0f} ms{compared}",
            flush=True,
        )

    def stop(self):
        self.is_stopping = True
        self.join()
