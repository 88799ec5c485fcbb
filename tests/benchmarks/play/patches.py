"""What each patch of a library or of the interpreter buys. One server plays on, with and without it in turns."""

import asyncio
import random
import subprocess
import sys
from statistics import median, quantiles
from typing import NamedTuple

from league.core.config import ROOT
from tests.benchmarks.play.site import cpu_seconds
from tests.benchmarks.play.tables import Pace, come_to_rest, set_going
from tests.support.server import Server
from tests.support.wire import Wire

VISITORS = 200
PING_SECONDS = 14


class Switchable(Server):
    def launch(self, *arguments):
        command = [sys.executable, "-m", "tests.benchmarks.play.switchable", *arguments]
        environment = self.environment | {"PYTHONPATH": str(ROOT)}
        with self.log.open("a") as log:
            pipes = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
            return subprocess.Popen(command, env=environment, cwd=self.data, **pipes)


class Turn(NamedTuple):
    cpu: float  # seconds, as are the others
    tail: float
    longest: float
    collection: float


async def visit(port):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(b"GET / HTTP/1.0\r\n\r\n")
    assert (await reader.read()).startswith(b"HTTP/1.1 200")
    writer.close()


async def patches(site, tables, every_seconds):
    control, pace, order = await Wire.open(site.ports[0]), tables[0].pace, random.Random(1)

    async def turn(without, load):
        await control.call("switch off", patch=without)
        await asyncio.sleep(0.2)
        pace.waits, before = [], cpu_seconds(site.pids)
        await load()
        await asyncio.sleep(0.5)  # for the moves that it held up
        spent, seen = cpu_seconds(site.pids) - before, Pace(waits=list(pace.waits))
        collection = (await control.call("switch off", patch="nothing"))["collection"]
        return Turn(spent / len(seen.waits), seen.percentile(0.99), seen.percentile(1), collection)

    async def compare(title, names, rounds, load):
        turns = {name: [] for name in ("nothing", *names)}
        for _ in range(rounds):
            for name in order.sample(list(turns), len(turns)):
                turns[name].append(await turn(name, load))
        print(f"{title}: medians of {rounds} turns")
        for name, its in turns.items():
            ratios = [each.cpu / usual.cpu for each, usual in zip(its, turns["nothing"], strict=True)]
            low, middle, high = quantiles(ratios, method="inclusive")
            cpu, tail, longest, collection = (1000 * median(figures) for figures in zip(*its, strict=True))
            print(
                f"  without {name}: {1000 * cpu:.0f} µs a move, {middle:.2f} times (quartiles {low:.2f}, {high:.2f}); "
                f"99th percentile {tail:.0f} ms, longest {longest:.0f} ms, longest collection {collection:.0f} ms",
                flush=True,
            )

    def crowd():
        return asyncio.gather(*(visit(site.ports[0]) for _ in range(VISITORS)))

    await visit(site.ports[0])  # compiles its templates
    set_going(tables, every_seconds)
    await asyncio.sleep(every_seconds)
    await compare("Steady play", ["the direct write", "the first try", "the sweep"], 12, lambda: asyncio.sleep(0.5))
    collectors = ["the collector", "the collector, at a threshold of 10,000"]
    await compare("Steady play, in long turns", collectors, 3, lambda: asyncio.sleep(20))
    await compare("A second of work on a real thread", ["the switch interval"], 5, lambda: control.call("work"))
    await compare(f"{VISITORS} visitors at once", ["the gate"], 3, crowd)
    await come_to_rest(tables)
    for name in ("nothing", "the sweep"):
        await control.call("switch off", patch=name)
        before = cpu_seconds(site.pids)
        await asyncio.sleep(PING_SECONDS)
        print(f"At rest, without {name}: {(cpu_seconds(site.pids) - before) / PING_SECONDS:.1%} of a core")
    control.close()
