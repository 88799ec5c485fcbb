"""A move's wait under Wine: during the first compile, at rest, and beside 1,000 open pages.

Run it as ``python -m tests.benchmarks.windows``.
"""

import asyncio
import tempfile
import time
from pathlib import Path

from tests.benchmarks.live_table import LiveTable
from tests.support import wire
from tests.support.api import Api
from tests.support.remote_visitor import RemoteVisitor
from tests.support.services import free_port
from tests.support.wine import Laptop


async def beside_open_pages(table, port, count):
    pages = [await wire.Wire.open(port) for _ in range(count)]
    with table.during(f"{len(pages):,} open pages"):
        await asyncio.sleep(15)
    for page in pages:
        page.close()


with tempfile.TemporaryDirectory() as name:
    laptop, port = Laptop(Path(name)), free_port()
    try:
        began = time.monotonic()
        laptop.start("start", "--port", str(port), BATAK_LIMITS="off").until("Stop the site")
        print(f"the first start took {time.monotonic() - began:.0f} s")
        (table := LiveTable(Api(url := f"http://127.0.0.1:{port}"))).start()
        with table.during("the first compile"):
            while "needs a minute" in RemoteVisitor(url).open("/practice").text:
                time.sleep(1)
        with table.during("idle"):
            time.sleep(10)
        for count in (200, 990):
            wire.run(beside_open_pages(table, port, count))
        table.stop()
    finally:
        laptop.pull_the_plug()
