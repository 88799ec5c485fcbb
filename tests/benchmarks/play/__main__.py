"""The speed of play: ``python -m tests.benchmarks.play [PART…]``, or ``--help``.

The parts are cpu, with or without saturation; crowd; restart; churn; and patches.
Real matches over real websockets on loopback, beside a stock relay measured in turns in the same run. Linux only.
"""

import argparse
import asyncio
import gc
import re
import resource
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager, suppress
from itertools import starmap

import orjson
import requests

from tests.benchmarks.play.patches import Switchable, patches
from tests.benchmarks.play.site import cpu_seconds, running_site
from tests.benchmarks.play.tables import Pace, RealTable, RelayTable, come_to_rest, seat_all, set_going
from tests.support.api import PASSWORD
from tests.support.server import Server
from tests.support.wire import Wire

EVERY_SECONDS = 2
TURNS, TURN_SECONDS = 3, 5
PAIRS_OF_AN_EVENT = 1000
SIGNING_IN, PRACTISING, LARGE_ROUND = 200, 8, 1024
TABLES_OF_A_WAVE = 40


async def seat_real_tables(site, accounts, **plan):
    opened = {}
    for first in range(0, len(accounts), 2 * PAIRS_OF_AN_EVENT):
        opened |= await asyncio.to_thread(site.open_tables, accounts[first : first + 2 * PAIRS_OF_AN_EVENT], **plan)
    pace = Pace()
    tables = [RealTable(match, pace) for match in opened]
    await seat_all(tables, site.ports, opened.values(), site.is_scattered)
    return tables


async def cost_of(tables, pids, seconds):
    """CPU seconds and waits, over one turn of steady play."""
    set_going(tables, seconds)
    await asyncio.sleep(seconds + 0.5)
    pace, before = tables[0].pace, cpu_seconds(pids)
    pace.waits, pace.view_bytes = [], 0
    await asyncio.sleep(TURN_SECONDS)
    spent, waits, view_bytes = cpu_seconds(pids) - before, list(pace.waits), pace.view_bytes
    await come_to_rest(tables)
    return spent, waits, view_bytes // (4 * len(waits))


@contextmanager
def relay_server():
    command = [sys.executable, "-W", "ignore", "-m", "tests.benchmarks.play.baseline"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield [process.pid], [int(process.stdout.readline())]
        finally:
            process.kill()


async def cpu(site, tables, saturates):
    with relay_server() as (its_pids, its_ports):
        pace = Pace()
        relays = [RelayTable(f"table{number:07}", pace) for number in range(len(tables))]
        await seat_all(relays, its_ports, [[None] * 4] * len(relays))
        steady = (f"{len(tables) // EVERY_SECONDS} moves a second", EVERY_SECONDS)
        for name, seconds in (steady, *[("saturation", 0)] * saturates):
            spent, paces = defaultdict(float), defaultdict(Pace)
            for _ in range(TURNS):
                ours = await cost_of(tables, site.pids, seconds)
                await relays[0].wires[0].call("size", bytes=ours[2])
                for who, (cost, waits, _) in {"ours": ours, "relay": await cost_of(relays, its_pids, seconds)}.items():
                    spent[who] += cost
                    paces[who].waits += waits
            a_move = {who: spent[who] / len(paces[who].waits) for who in spent}
            print(f"{name}, views of {ours[2]} bytes: {a_move['ours'] / a_move['relay']:.2f} of the relay's CPU")
            for who, measured in paces.items():
                rate = len(measured.waits) / (TURNS * TURN_SECONDS)
                print(f"  {who:5} {1e6 * a_move[who]:4.0f} µs a move, {rate:5.0f} moves a second; {latency(measured)}")
        for relay in relays:
            relay.close()


def latency(pace, until="to all four views"):
    median, tail, most = (1000 * pace.percentile(share) for share in (0.5, 0.99, 1))
    return f"{until}: median {median:.0f} ms, 99th percentile {tail:.0f} ms, longest {most:.0f} ms"


async def practise(site, moves):
    """Someone who passes, and plays at once, against hard."""
    browser = requests.Session()
    form = (await asyncio.to_thread(browser.get, f"{site.api.url}/practice")).text
    choices = {"csrf_token": re.search(r'name="csrf_token"[^>]*value="([^"]+)', form)[1], "level": "hard", "deals": 7}
    table = RealTable((await asyncio.to_thread(browser.post, f"{site.api.url}/practice", choices)).url[-12:], Pace())
    wire = await Wire.open(site.ports[0], cookie=f"session={browser.cookies['session']}")
    table.wires = [wire]
    await table.sit_down()

    def answer(text):
        moves.append(view := orjson.loads(text))
        if view["legal"]:
            wire.emit("act", {"match": table.match, "version": view["version"], "action": view["legal"][0]}, len)

    wire.on_view = answer
    answer(orjson.dumps((await wire.call("join", match=table.match))["view"]))
    return wire


async def sign_in(site, account):
    """Not on a thread: 200 of those would hold up this generator, and the wait would be counted against the server."""
    body = orjson.dumps({"username": account.name, "password": PASSWORD})
    reader, writer = await asyncio.open_connection("127.0.0.1", site.ports[0])
    head = f"POST /api/v1/tokens HTTP/1.0\r\nContent-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    writer.write(head.encode() + body)
    assert b'"token"' in await reader.read()
    writer.close()


async def crowd(site, tables):
    """Everything at once, while the tables keep their pace."""
    others = site.accounts[4 * len(tables) :]
    large, moves = await asyncio.to_thread(site.enter, others[: 2 * LARGE_ROUND], rounds=5), []
    practising = [await practise(site, moves) for _ in range(PRACTISING)]
    set_going(tables, EVERY_SECONDS)
    loop, moves_before = asyncio.get_running_loop(), len(moves)
    began = loop.time()
    signing_in = asyncio.gather(*(sign_in(site, account) for account in others[:SIGNING_IN]))
    await asyncio.sleep(3)
    await asyncio.gather(asyncio.to_thread(site.api.start, large), signing_in)
    took = loop.time() - began
    await come_to_rest(tables)
    assert len(await asyncio.to_thread(site.api.matches, large, "ready")) == LARGE_ROUND // 2
    print(f"{SIGNING_IN} sign-ins at once, a live round of {LARGE_ROUND} pairs paired and {PRACTISING} practice tables")
    print(f"  over {took:.0f} s, with {len(moves) - moves_before} practice moves; {latency(tables[0].pace)}")
    for wire in practising:
        wire.close()


async def restart(site, tables):
    """Every socket of one process comes back in the same moment, as soon as the port answers."""
    loop, server = asyncio.get_running_loop(), site.servers[0]
    await asyncio.to_thread(server.restart)
    began, waits, seated_at = loop.time(), [], {}

    async def come_back(table, token):
        while True:
            with suppress(OSError):  # a queue of callers that is full turns one away, and a browser tries again
                wire = await Wire.open(server.port, token)
                await wire.call("join", match=table.match)
                waits.append(loop.time() - began)
                seated_at[table.match] = time.time()
                return wire

    cut_off = [(table, wire.token) for table in tables for wire in table.wires if wire.port == server.port]
    wires = await asyncio.gather(*starmap(come_back, cut_off))
    print(f"{len(wires)} sockets at once after a restart: {latency(Pace(waits=waits), 'to be seated')}")
    await asyncio.sleep(5)  # beside other processes, the time comes back once the dead one has been silent for 4 s
    views = {
        table.match: await wire.call("join", match=table.match) for (table, _), wire in zip(cut_off, wires, strict=True)
    }
    spare = [views[match]["view"]["clock"]["starts_at"] / 1000 - at for match, at in seated_at.items()]
    print(f"  the last had {min(spare):.0f} s of the time given back left")


async def churn(site, waves):
    """Whole matches, from the pairing to the archive, on new sockets each time."""
    sizes, moves, before = [], 0, cpu_seconds(site.pids)
    for _ in range(waves):
        tables = await seat_real_tables(site, site.accounts[-4 * TABLES_OF_A_WAVE :], deals=3)
        set_going(tables, 0)
        async with asyncio.timeout(120):
            while not all(table.is_over for table in tables):
                await asyncio.sleep(0.1)
        await come_to_rest(tables)
        moves += len(tables[0].pace.waits)
        for table in tables:
            table.close()
        await asyncio.sleep(1)
        sizes.append(site.resident_kb() // 1024)
    print(f"{waves} waves of {TABLES_OF_A_WAVE} whole 3-deal matches: {' '.join(map(str, sizes))} MB after each")
    print(f"  {1e6 * (cpu_seconds(site.pids) - before) / moves:.0f} µs a move, with pairing, sitting down and settling")


async def measure(site, table_count, waves, parts):
    if "churn" in parts:
        await churn(site, waves)
    if parts == ["churn"]:
        return
    empty, began = site.resident_kb(), time.monotonic()
    tables = await seat_real_tables(site, site.accounts[: 4 * table_count])
    print(f"{table_count / (time.monotonic() - began):.0f} tables entered, paired and seated a second")
    await cost_of(tables, site.pids, EVERY_SECONDS)
    each = (site.resident_kb() - empty) / (4 * table_count)
    print(f"{table_count} tables: {each:.0f} kB a connection, its share of the table included")
    if "cpu" in parts:
        await cpu(site, tables, "saturation" in parts)
    if "crowd" in parts:
        await crowd(site, tables)
    if "patches" in parts:
        await patches(site, tables, EVERY_SECONDS)
    if "restart" in parts:
        await restart(site, tables)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["cpu", "saturation", "crowd", "restart"])
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--waves", type=int, default=40)
    parser.add_argument("--processes", type=int, help="on PostgreSQL and Redis, in place of one on SQLite")
    parser.add_argument("--scattered", action="store_true", help="a table's players are on different processes")
    asked = parser.parse_args()
    gc.disable()  # a pause here would be counted against the server
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    in_play = 0 if asked.parts == ["churn"] else 4 * asked.tables
    players = in_play + (2 * LARGE_ROUND if "crowd" in asked.parts else 4 * TABLES_OF_A_WAVE)
    kind = Switchable if "patches" in asked.parts else Server
    with running_site(players, asked.processes, asked.scattered, kind) as site:
        asyncio.run(asyncio.wait_for(measure(site, asked.tables, asked.waves, asked.parts), 1200))


main()
