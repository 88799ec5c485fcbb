import asyncio
import gc
import subprocess
import sys
import weakref

import pytest

from league.core.config import ROOT
from league.core.runtime import collector
from tests.support.server import Server
from tests.support.wire import Wire, run


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def blocks(monkeypatch):
    """What the collector takes for the memory in use. Nothing else collects meanwhile."""
    in_use = [1000]
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: in_use[-1])
    gc.disable()
    yield in_use
    gc.enable()


@pytest.mark.parametrize(
    ("course", "is_collected"), [([1400], False), ([1600], True), ([600, 1000], True), ([600, 800], False)]
)
def test_a_full_collection_waits_until_memory_has_grown_by_half_from_its_lowest(blocks, course, is_collected):
    watching, garbage = collector.Collector(), weakref.ref(Cycle())
    for in_use in course:
        blocks.append(in_use)
        watching.collect_all_if_grown()
    assert (garbage() is None) == is_collected


def test_growth_that_sockets_explain_is_collected_only_once_they_have_gone(blocks):
    sockets = [100]
    watching, garbage = collector.Collector(lambda: sockets[-1]), weakref.ref(Cycle())
    blocks.append(1000 + 140 * collector.BLOCKS_OF_A_SOCKET)
    watching.collect_all_if_grown()
    assert garbage() is not None
    sockets.append(2)
    watching.collect_all_if_grown()
    assert garbage() is None


class Counting(Server):
    def launch(self, *arguments):
        command = [sys.executable, "-m", "tests.core.counting_server", *arguments]
        environment = self.environment | {"PYTHONPATH": str(ROOT)}
        with self.log.open("a") as log:
            return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True)


def test_a_closed_websocket_is_freed_without_waiting_for_a_collection(tmp_path):
    async def left_behind(port):
        asking, leaving = await Wire.open(port), [await Wire.open(port) for _ in range(10)]

        async def count(name):
            return (await asking.call("count", name=name))["count"]

        assert await count("_Protocol") == 11
        for wire in leaving:
            wire.close()
        for _ in range(20):  # each answer is a turn of the server's loop
            counts = await count("_Protocol"), await count("Request")
        asking.close()
        return counts

    server = Counting(tmp_path)
    try:
        assert run(asyncio.wait_for(left_behind(server.port), 120)) == (1, 0)
    finally:
        server.stop()
