"""The other runtime, and the one for gunicorn."""

import errno
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

import gevent
import gevent.monkey

from league.core.runtime.connections import Connections

DESCRIPTORS_OF_A_CONNECTION = 2  # simple-websocket works on a duplicate of the socket
_SILENCE_SECONDS = 60  # Engine.IO gives up on a silent websocket long before, but cannot wake its reader
_LINE = "batak.line"

spawn = gevent.spawn


def patch() -> None:
    if not is_patched():  # gunicorn's worker has done it
        gevent.monkey.patch_all()


def is_patched() -> bool:
    return gevent.monkey.is_module_patched("threading")


def on_a_real_thread(work: Callable[[], Any]) -> Any:
    def outcome() -> tuple[Any, Exception | None]:
        """The pool would print an error as well as raise it, and a refusal is no news for the log."""
        try:
            return work(), None
        except Exception as error:
            return None, error

    answer, error = gevent.get_hub().threadpool.apply(outcome)
    if error:
        raise error
    return answer


def serve(app: WSGIApplication, connections: Connections) -> None:
    pywsgi: Any = import_module("gevent.pywsgi")  # only once the standard library is patched

    class Handler(pywsgi.WSGIHandler):
        """A connection that was cut is no news for the log. gevent tells its reader or writer so with EBADF."""

        ignored_socket_errors = (*pywsgi.WSGIHandler.ignored_socket_errors, errno.EBADF)

        def read_request(self, line: str) -> bool:
            with suppress(OSError):
                return super().read_request(line)
            return False

        def get_environ(self) -> WSGIEnvironment:
            return super().get_environ() | {_LINE: self.socket}

    def converse(line: socket.socket, address: Any) -> None:
        with line, suppress(OSError):
            line.settimeout(_SILENCE_SECONDS)
            server.handle(line, address)

    server = pywsgi.WSGIServer(connections.listener, app, log=None, handler_class=Handler)
    server.update_environ()
    while True:
        gevent.spawn(converse, *connections.accept())


def line_of(environ: WSGIEnvironment) -> socket.socket:
    return environ[_LINE]


def fit_websockets(engine: Any) -> None:
    """Engine.IO would check a message's size only after buffering all of it, and has no setting for this."""
    websocket = engine._async["websocket"]

    def capped(*arguments: Any, limit: int) -> Any:
        handler = websocket(*arguments)
        handler.server_args["max_message_size"] = limit
        return handler

    engine._async = engine._async | {"websocket": partial(capped, limit=engine.max_http_buffer_size)}
