import gc
import weakref

import pytest

from league.core.runtime import collector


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
