"""``batak serve`` with no garbage collection, and a socket event that counts the live objects of a class."""

import gc
import sys

from league.cli import serve
from league.core import runtime


def count(_sid, payload):
    return {"ok": True, "count": sum(type(each).__name__ == payload["name"] for each in gc.get_objects())}


if __name__ == "__main__":
    runtime.collector.start = lambda _count_sockets: gc.disable()
    serve.run(None, int(sys.argv[-1]), False, lambda app: app.extensions["socketio"].server.on("count", count))
