"""``batak serve`` with few file descriptors, and with files in its data folder through which a test steers it."""

import os
import resource
import sys
import time
from importlib import import_module
from pathlib import Path

from league.core import runtime

SOFT_LIMIT, HARD_LIMIT = 64, 256
SECONDS_PASSED, ACCEPT_ERRORS = Path("seconds-passed"), Path("accept-errors")


class Listener:
    """Loses its next caller to each of the errors listed."""

    def __init__(self, real):
        self.real = real

    def __getattr__(self, name):
        return getattr(self.real, name)

    def accept(self):
        line, address = self.real.accept()
        if numbers := ACCEPT_ERRORS.read_text().split():
            ACCEPT_ERRORS.write_text(" ".join(numbers[1:]))
            line.close()
            raise OSError(int(numbers[0]), os.strerror(int(numbers[0])))
        return line, address


if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_NOFILE, (SOFT_LIMIT, HARD_LIMIT))
    runtime.patch()
    runtime._SWEEP_SECONDS = 0  # the tests wait for a sweep after each step of the clock
    listen = runtime.listen
    runtime.listen = lambda *address: Listener(listen(*address))
    # The file's size is the clock, as that can be read without a descriptor.
    runtime.connections.monotonic = lambda: time.monotonic() + SECONDS_PASSED.stat().st_size
    import_module("tests.support.shortcuts").take(os.environ["BATAK_DATA"])
    import_module("league.cli").main(sys.argv[1:], "batak")
