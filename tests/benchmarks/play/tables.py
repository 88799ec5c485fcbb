"""Tables of four websockets, which make a move whenever all four have seen the last."""

import asyncio
import random
import secrets
import time
from dataclasses import dataclass, field

import orjson

from engine import shuffle
from tests.support.wire import Wire


@dataclass
class Pace:
    """Shared by the tables of one server. With ``seconds`` 0 they move at once, and with ``None`` they rest."""

    seconds: float | None = None
    waits: list[float] = field(default_factory=list)  # from each move to the last of its four views
    view_bytes: int = 0
    refusals: list[bytes] = field(default_factory=list)

    def percentile(self, share):
        return sorted(self.waits)[int(share * (len(self.waits) - 1))]


class Table:
    def __init__(self, match, pace):
        self.match, self.pace, self.choices = match, pace, random.Random(match)
        self.is_busy = self.is_over = False
        self.moment = self.choices.random()

    async def connect(self, ports, tokens):
        self.wires = [await Wire.open(port, token) for port, token in zip(ports, tokens, strict=True)]

    def listen(self):
        for seat, wire in enumerate(self.wires):
            wire.on_view = lambda text, seat=seat: self.see(seat, text)

    def begin(self):
        if not (self.is_busy or self.is_over):
            self.move_when_due()

    def move_when_due(self):
        """At its own moment within the pace. Timed from their last moves, tables once held up would stay bunched."""
        self.is_busy, loop, seconds = True, asyncio.get_running_loop(), self.pace.seconds
        loop.call_later((self.moment * seconds - loop.time()) % seconds if seconds else 0, self.move)

    def move(self):
        if self.pace.seconds is None:
            self.is_busy = False
            return
        seat, payload = self.next_move()
        self.unseen, self.moved_at = 4, time.perf_counter()
        self.wires[seat].emit("act", {"match": self.match, **payload}, self.check)

    def check(self, answer):
        if not answer.startswith(b'{"ok":true'):
            self.pace.refusals.append(answer)
            self.is_busy, self.is_over = False, True

    def see(self, seat, text):
        self.pace.view_bytes += len(text)
        self.note(seat, text)
        self.unseen -= 1
        if self.unseen == 0:
            self.pace.waits.append(time.perf_counter() - self.moved_at)
            self.is_busy = not self.is_over
            if self.is_busy:
                self.move_when_due()

    def close(self):
        for wire in self.wires:
            wire.close()


class RealTable(Table):
    async def sit_down(self):
        secrets_by_seat = [secrets.token_hex(32) for _ in self.wires]
        for seat, (wire, secret) in enumerate(zip(self.wires, secrets_by_seat, strict=True)):
            promised = (await wire.call("join", match=self.match))["view"]["shuffle"]
            await wire.call("pledge", match=self.match, pledge=shuffle.pledge(promised["id"], seat, secret))
        dealt_to = asyncio.Queue()
        for seat, wire in enumerate(self.wires):
            wire.on_view = lambda text, seat=seat: b'"phase":"auction"' in text and dealt_to.put_nowait((seat, text))
        for wire, secret in zip(self.wires, secrets_by_seat, strict=True):
            await wire.call("reveal", match=self.match, contribution=secret)
        for _ in self.wires:
            self.note(*await dealt_to.get())
        self.listen()

    def note(self, seat, text):
        if b'"legal":[]' not in text:
            self.due = seat, text
        self.is_over = b'"phase":"over"' in text

    def next_move(self):
        seat, text = self.due
        view = orjson.loads(text)
        legal = ["pass", *view["legal"][:2]] if view["phase"] == "auction" else view["legal"]
        return seat, {"version": view["version"], "action": self.choices.choice(legal)}


class RelayTable(Table):
    version = 0

    async def sit_down(self):
        for wire in self.wires:
            await wire.call("join", match=self.match)
        self.listen()

    def note(self, seat, text):
        pass

    def next_move(self):
        self.version += 1
        return self.version % 4, {"version": self.version, "action": "SA"}


async def seat_all(tables, ports, tokens_by_table, is_scattered=False, at_once=20):
    """A table's process is drawn by lot, as the proxy's hash would have it; if scattered, each player's is."""
    turns = asyncio.Semaphore(at_once)

    async def seat(table, tokens):
        async with turns:
            drawn = table.choices.choices(ports, k=4)
            await table.connect(drawn if is_scattered else drawn[:1] * 4, tokens)
            await table.sit_down()

    await asyncio.gather(*(seat(*each) for each in zip(tables, tokens_by_table, strict=True)))


def set_going(tables, seconds):
    pace = tables[0].pace
    pace.seconds, pace.waits, pace.view_bytes = seconds, [], 0
    for table in tables:
        table.begin()


async def come_to_rest(tables):
    tables[0].pace.seconds = None
    async with asyncio.timeout(60):
        while any(table.is_busy for table in tables):
            await asyncio.sleep(0.05)
    assert not tables[0].pace.refusals, tables[0].pace.refusals[0]
