"""The inside of a worker process: one call a line in, one answer a line out. See ``pool``."""

import json
import os
import pkgutil
import socket
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

ADDRESS = "BATAK_WORKER_OF"  # the server's port on loopback, and the secret to greet it with
NICENESS = 10  # a tenth of a busy core: far behind the tables, but never starved


def serve() -> None:
    """Ends when its line does, so a worker does not outlive a server that was killed."""
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    port, secret = os.environ.pop(ADDRESS).split()
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", int(port))) as line:
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        line.sendall(secret.encode())
        for call in line.makefile("rb"):
            line.sendall(json.dumps(_answer(*json.loads(call))).encode() + b"\n")


def _answer(function: str, arguments: list[Any]) -> dict[str, Any]:
    try:
        return {"answer": pkgutil.resolve_name(function)(*arguments)}
    except Exception as error:
        # Its place and kind only: the message may quote a hidden card, and this goes to the log.
        place = traceback.extract_tb(error.__traceback__)[-1]
        return {"failure": f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"}


if __name__ == "__main__":
    serve()
