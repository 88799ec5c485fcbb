"""Kills a server during running tournaments: ``python -m tests.benchmarks.crashes [--kills N] [--processes 2]``."""

import argparse
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support.crashing import Crashing
from tests.support.server import Server
from tests.support.services import Redis, running_postgres

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--kills", type=int, default=100)
parser.add_argument("--seed", type=int, default=1)
parser.add_argument("--processes", type=int, help="on PostgreSQL and Redis, in place of one on SQLite")
asked = parser.parse_args()

with ExitStack() as stack:
    data, settings = stack.enter_context(tempfile.TemporaryDirectory()), {"BATAK_LIMITS": "off"}
    if asked.processes:
        postgres, redis = stack.enter_context(running_postgres(as_deployed=True)), Redis(Path(data))
        stack.callback(redis.stop)
        settings |= {"BATAK_DATABASE_URL": postgres.new_database(), "BATAK_REDIS_URL": redis.url}
    servers = []
    for _ in range(asked.processes or 1):
        servers.append(Server(data, **settings))
        stack.callback(servers[-1].stop)
    crashing = Crashing(*servers, seed=asked.seed)
    crashing.run(kills=asked.kills)
    matches = crashing.check()
print(
    f"{crashing.kills} kills in {len(crashing.events)} tournaments of {matches} matches: all "
    f"{len(crashing.acknowledged)} acknowledged actions are in archives that verify, every result counted once, "
    f"and {crashing.clocks_checked} running clocks got their downtime back. At the desk: {dict(crashing.desk.done)}"
)
