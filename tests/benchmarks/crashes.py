"""Kills the server 100 times during running tournaments: ``python -m tests.benchmarks.crashes [SEED]``."""

import sys
import tempfile

from tests.support.crashing import Crashing
from tests.support.server import Server

with tempfile.TemporaryDirectory() as data:
    server = Server(data, BATAK_LIMITS="off")
    try:
        crashing = Crashing(server, seed=int(sys.argv[1]) if sys.argv[1:] else 1)
        crashing.run(kills=100)
        matches = crashing.check()
    finally:
        server.stop()
print(
    f"{crashing.kills} kills in {len(crashing.events)} tournaments of {matches} matches: all "
    f"{len(crashing.acknowledged)} acknowledged actions are in archives that verify, every result counted once, "
    f"and {crashing.clocks_checked} running clocks got their downtime back"
)
