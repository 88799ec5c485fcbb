"""The other runtime, and the one for gunicorn."""

import socket
from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any
from wsgiref.types import WSGIApplication

import gevent
import gevent.monkey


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


def start_server(app: WSGIApplication, listener: socket.socket, connections: int) -> Any:
    pywsgi = import_module("gevent.pywsgi")  # only once the standard library is patched
    return gevent.spawn(pywsgi.WSGIServer(listener, app, spawn=connections, log=None).serve_forever)


def fit_websockets(engine: Any) -> None:
    """Engine.IO would check a message's size only after buffering all of it, and has no setting for this."""
    websocket = engine._async["websocket"]

    def capped(*arguments: Any, limit: int) -> Any:
        handler = websocket(*arguments)
        handler.server_args["max_message_size"] = limit
        return handler

    engine._async = engine._async | {"websocket": partial(capped, limit=engine.max_http_buffer_size)}
