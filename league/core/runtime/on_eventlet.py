"""The default runtime."""

import os
import socket
import sys
import warnings
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from league.core.runtime.connections import Connections

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # its own resolver would fail where there is no internet
with warnings.catch_warnings(action="ignore"):  # its notice of retirement is for us, not for a club's organiser
    import eventlet
    import eventlet.tpool
    import eventlet.wsgi

DESCRIPTORS_OF_A_CONNECTION = 1

if sys.platform == "win32":
    import eventlet.hubs.selects

    from league.core.runtime import winsock

    eventlet.hubs.selects.select = winsock

patch, spawn = eventlet.monkey_patch, eventlet.spawn


def is_patched() -> bool:
    return eventlet.patcher.is_monkey_patched("thread")


def on_a_real_thread(work: Callable[[], Any]) -> Any:
    return eventlet.tpool.execute(work)


def serve(app: WSGIApplication, connections: Connections) -> None:
    def adjusted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        del environ["eventlet.set_idle"]  # unused here, and a cycle that would keep the closed connection in memory
        if environ.get("HTTP_TRANSFER_ENCODING", "").lower() == "chunked":
            environ["wsgi.input_terminated"] = True  # or Werkzeug would take the body for empty
        return app(environ, start_response)

    quietly = {"log_output": False, "debug": False, "log": _Silent()}
    eventlet.wsgi.server(connections, adjusted, protocol=_Protocol, custom_pool=_NoPool(), **quietly)


def line_of(environ: WSGIEnvironment) -> socket.socket:
    return environ["eventlet.input"].get_socket()


def fit_websockets(_engine: Any) -> None:
    import_module("league.core.runtime.eventlet_sockets").install()  # only once the standard library is patched


class _Protocol(eventlet.wsgi.HttpProtocol):
    def finish(self) -> None:
        with self.rfile:  # or after a failed write it would stay open, and keep the socket's descriptor
            super().finish()

    def log_message(self, *_words: object) -> None:
        """It would quote a request that was cut short, which may be for a one-time link."""


class _NoPool:
    """``Connections`` does the counting."""

    spawn = staticmethod(eventlet.spawn)

    def waitall(self) -> None:
        """A server that has failed would wait here, deaf, for as long as one phone kept its websocket."""


class _Silent:
    def write(self, _line: str) -> None:
        """Drops the server's own chatter; Flask logs the errors."""
