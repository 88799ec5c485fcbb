"""The green-thread runtime that ``BATAK_RUNTIME`` names. No other package names one, so that it can be replaced."""

import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from league.core.errors import SetupError
from league.core.runtime import collector, descriptors
from league.core.runtime.connections import Connections

if TYPE_CHECKING:
    from flask import Flask

IS_UNDER_GUNICORN = os.environ.get("SERVER_SOFTWARE", "").startswith("gunicorn")
NAME = os.environ.get("BATAK_RUNTIME") or ("gevent" if IS_UNDER_GUNICORN else "eventlet")
DRAINING_SECONDS = 10
THREAD_NICENESS = 5  # behind the tables, and ahead of the computer players
_PUNCTUAL_SECONDS = 0.004 + 2 * time.get_clock_info("monotonic").resolution  # Windows's clock ticks every 16 ms
_LONGEST_REST_SECONDS = 0.2
_STOP_NOTICED_SECONDS, _SWEEP_SECONDS = 0.25, 2

if NAME not in ("eventlet", "gevent"):
    raise SetupError(f"BATAK_RUNTIME is {NAME!r}; it must be eventlet or gevent")
if find_spec(NAME) is None:
    raise SetupError('BATAK_RUNTIME=gevent needs the gevent extra: pip install ".[gevent]"')
_chosen = import_module(f"league.core.runtime.on_{NAME}")

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def patch() -> None:
    """Before anything else is imported."""
    os.environ["PSYCOPG_WAIT_FUNC"] = "wait_selector"  # its compiled wait would block every green thread
    _chosen.patch()


def off_loop(work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
    """Runs slow, pure work on a real thread, so that the tables play on meanwhile."""

    def behind_the_tables() -> Answer:
        if sys.platform == "linux":  # elsewhere a thread has no niceness of its own
            with suppress(PermissionError):  # the whole server is nicer still
                os.setpriority(os.PRIO_PROCESS, 0, THREAD_NICENESS)
        return work(*args, **kwargs)

    return _chosen.on_a_real_thread(behind_the_tables) if _chosen.is_patched() else work(*args, **kwargs)


def let_others_run() -> None:
    """For a long job, between two of its steps. Rests until the loop has caught up, which a punctual waking shows."""
    patience = time.monotonic() + _LONGEST_REST_SECONDS
    while _chosen.is_patched() and (began := time.monotonic()) < patience:
        time.sleep(0.001)  # a sleep of zero need not look at the sockets
        if time.monotonic() - began < _PUNCTUAL_SECONDS:
            return


def one_a_turn(app: WSGIApplication) -> WSGIApplication:
    """Requests that come in a crowd begin one to a turn of the loop, so that moves are heard between them."""
    turnstile = threading.Lock()

    def in_its_turn(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with turnstile:
            time.sleep(0)
        return app(environ, start_response)

    return in_its_turn


def fit_websockets(app: WSGIApplication, engine: Any) -> WSGIApplication:
    """Holds a message to Engine.IO's limit as it arrives, and declines compression, which triples a socket's memory."""
    _chosen.fit_websockets(engine)

    def declining(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return app(environ, start_response)

    return declining


def direct_line(carrier: Any) -> Callable[[bytes], bool] | None:
    """A function that writes a packet straight to Engine.IO's websocket if it can, and says whether it did.

    Only eventlet has one: gevent's queue does not say whether its reader is at rest.
    """
    return getattr(carrier, "write_now", None)


def tune(count_sockets: Callable[[], int] = int) -> None:
    """For a process that is about to serve."""
    descriptors.raise_limit()
    # While a real thread works, the loop waits this long for the GIL after every system call; the default is 5 ms.
    sys.setswitchinterval(0.0002)
    collector.start(count_sockets)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # inherited; without it a move waits 40 ms
    return listener


@cache
def room_for_connections() -> int:
    return descriptors.room_for_connections(descriptors.raise_limit(), _chosen.DESCRIPTORS_OF_A_CONNECTION)


def serve(app: "Flask", listener: socket.socket, is_asked_to_stop: Callable[[], bool] = bool) -> None:
    """Serves until it is signalled or asked to stop, then lets the requests in progress finish and refuses new ones.

    If it can accept no more, it does the same and then raises, so that whatever runs the server starts it again.
    """
    stopping: list[int] = []
    for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGBREAK", signal.SIGTERM)):
        signal.signal(number, lambda received, _frame: stopping.append(received))
    in_progress: set[int] = set()

    connections = Connections(listener, room_for_connections())
    timed = connections.timing(app, _chosen.line_of, app.config["MAX_CONTENT_LENGTH"])

    def counted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        """From its headers on, so that a request whose body is still coming is in progress too."""
        if stopping:
            start_response("503 Service Unavailable", [("Retry-After", "2"), ("Connection", "close")])
            return []
        if not environ["PATH_INFO"].startswith("/socket.io"):
            in_progress.add(id(environ))
        try:
            return timed(environ, start_response)
        finally:
            in_progress.discard(id(environ))

    failures: list[Exception] = []

    def accept_all() -> None:
        try:
            # No access log: one-time links travel in addresses.
            _chosen.serve(counted, connections)
        except Exception as error:
            failures.append(error)

    server = _chosen.spawn(accept_all)
    swept_at = time.monotonic()
    while not stopping and not server.dead:
        time.sleep(_STOP_NOTICED_SECONDS)
        if is_asked_to_stop():
            stopping.append(signal.SIGTERM)
        if time.monotonic() > swept_at + _SWEEP_SECONDS:
            connections.sweep()
            swept_at = time.monotonic()
    patience = time.monotonic() + DRAINING_SECONDS
    while in_progress and time.monotonic() < patience:
        time.sleep(0.05)
    if not stopping:
        raise SetupError(": ".join(["the server stopped, as it can accept no more connections", *map(str, failures)]))
