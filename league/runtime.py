"""The green-thread runtime. No other module names it, so that it can be replaced."""

import gc
import os
import signal
import socket
import sys
import time
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # the server looks up no names while it serves
with warnings.catch_warnings(action="ignore"):  # its notice of retirement is for us, not for a club's organiser
    import eventlet
    import eventlet.tpool
    import eventlet.wsgi

NAME = "eventlet"
MAX_CONNECTIONS = 20_000

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def patch() -> None:
    eventlet.monkey_patch()


def off_loop(work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
    """Runs slow, pure work on a real thread, so that the tables play on meanwhile."""
    if not eventlet.patcher.is_monkey_patched("thread"):
        return work(*args, **kwargs)
    return eventlet.tpool.execute(work, *args, **kwargs)


def let_others_run() -> None:
    """For a long job, between two of its transactions."""
    time.sleep(0)


def listen(host: str, port: int) -> Any:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # With reuse_port, a second server would start silently and take half the connections.
    listener = eventlet.listen((host, port), family, backlog=1024, reuse_port=False)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # inherited; without it a move waits 40 ms
    return listener


def serve(app: WSGIApplication, listener: Any) -> None:
    """Serves until SIGINT or SIGTERM. Whatever was acknowledged is already stored, so stopping needs no flush."""
    _raise_open_file_limit()
    # While a real thread works, the loop waits this long for the GIL after every system call; the default is 5 ms.
    sys.setswitchinterval(0.0002)
    gc.freeze()  # what was imported stays, so no collection need walk through it again
    stopping: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _frame: stopping.append(received))
    # No access log: one-time links travel in addresses.
    options = {"max_size": MAX_CONNECTIONS, "log_output": False, "debug": False, "log": _Silent()}
    server = eventlet.spawn(eventlet.wsgi.server, listener, _without_compression(app), **options)
    while not stopping and not server.dead:
        eventlet.sleep(0.2)


class _Silent:
    def write(self, _line: str) -> None:
        """Drops the server's own chatter; Flask logs the errors."""


def _without_compression(app: WSGIApplication) -> WSGIApplication:
    """Declines permessage-deflate, which triples the memory of a connection."""

    def declining(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return app(environ, start_response)

    return declining


def _raise_open_file_limit() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource  # Windows has none

        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
