"""Garbage collection in pauses too short for a table to notice.

Python collects when objects have grown in number. In steady play each new state replaces an old one, so the number
hardly moves while young objects pile up, and the late collection is a long one. Here the young are collected by the
clock. A full collection walks every socket, so it waits for growth that the sockets do not explain. That is
usually when a crowd has gone home.
"""

import gc
import sys
import threading
import time
from collections.abc import Callable

YOUNG_SECONDS = 0.1
GROWTH_BEFORE_A_FULL_COLLECTION = 1.5
_YOUNG_COLLECTIONS_BETWEEN_WEIGHINGS = 50
BLOCKS_OF_A_SOCKET = 400  # with its share of a table
_NEVER = 2**30


class Collector:
    def __init__(self, count_sockets: Callable[[], int] = int) -> None:
        self._count_sockets = count_sockets
        self._least_blocks = sys.getallocatedblocks()  # since the last full collection, less the sockets' own

    def collect_all_if_grown(self) -> None:
        blocks, of_sockets = sys.getallocatedblocks(), BLOCKS_OF_A_SOCKET * self._count_sockets()
        if not of_sockets:
            self._least_blocks = min(self._least_blocks, blocks)
        if blocks > GROWTH_BEFORE_A_FULL_COLLECTION * (self._least_blocks + of_sockets):
            gc.collect()
            self._least_blocks = max(sys.getallocatedblocks() - of_sockets, self._least_blocks if of_sockets else 0)

    def run(self) -> None:
        while True:
            for _ in range(_YOUNG_COLLECTIONS_BETWEEN_WEIGHINGS):
                time.sleep(YOUNG_SECONDS)
                gc.collect(1)
            self.collect_all_if_grown()


def start(count_sockets: Callable[[], int]) -> None:
    gc.freeze()  # what was imported stays, so no collection need walk through it again
    gc.set_threshold(10_000, 10, _NEVER)  # for long work that never lets the clock come round
    threading.Thread(target=Collector(count_sockets).run, daemon=True).start()
