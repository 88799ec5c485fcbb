"""The default runtime."""

import os
import socket
import warnings
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # its own resolver would fail where there is no internet
with warnings.catch_warnings(action="ignore"):  # its notice of retirement is for us, not for a club's organiser
    import eventlet
    import eventlet.tpool
    import eventlet.wsgi

patch = eventlet.monkey_patch


def is_patched() -> bool:
    return eventlet.patcher.is_monkey_patched("thread")


def on_a_real_thread(work: Callable[[], Any]) -> Any:
    return eventlet.tpool.execute(work)


def start_server(app: WSGIApplication, listener: socket.socket, connections: int) -> Any:
    def adjusted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        del environ["eventlet.set_idle"]  # unused here, and a cycle that would keep the closed connection in memory
        if environ.get("HTTP_TRANSFER_ENCODING", "").lower() == "chunked":
            environ["wsgi.input_terminated"] = True  # or Werkzeug would take the body for empty
        return app(environ, start_response)

    options = {"max_size": connections, "log_output": False, "debug": False, "log": _Silent()}
    return eventlet.spawn(eventlet.wsgi.server, listener, adjusted, **options)


def fit_websockets(_engine: Any) -> None:
    import_module("league.runtime.eventlet_sockets").install()  # only once the standard library is patched


class _Silent:
    def write(self, _line: str) -> None:
        """Drops the server's own chatter; Flask logs the errors."""
