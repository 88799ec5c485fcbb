"""Socket.IO's message queue, which also carries the notices that a site's processes send one another.

Redis may lose a message, so a notice only hurries along what a sweep would find in the database anyway.
"""

import json
import threading
from collections.abc import Callable, Sequence
from typing import Any

from flask import Flask, current_app
from socketio import Manager, RedisManager

_NAMESPACE = "/between-processes"  # no client can connect to it: it has no handlers
_REDIS_OPTIONS = {"socket_connect_timeout": 1, "health_check_interval": 10}

_notices: dict[str, "Notice"] = {}


class Notice:
    """A function of some ids, which can also be run in every other process."""

    def __init__(self, receiver: Callable[[Sequence[str]], None]) -> None:
        self._receiver, self._name = receiver, f"{receiver.__module__}.{receiver.__name__}"
        self._waiting: set[str] = set()
        _notices[self._name] = self

    def __call__(self, ids: Sequence[str]) -> None:
        self._receiver(ids)

    def send(self, ids: Sequence[str]) -> None:
        if queue := current_app.extensions.get("relay"):
            queue.notify(self._name, ids)

    def send_soon(self, one_id: str) -> None:
        """Ids given in one turn of the loop leave together, and nobody waits for Redis."""
        if queue := current_app.extensions.get("relay"):
            is_first = not self._waiting
            self._waiting.add(one_id)
            if is_first:
                threading.Thread(target=self._send_waiting, args=[queue], daemon=True).start()

    def _send_waiting(self, queue: "Queue") -> None:
        waiting, self._waiting = self._waiting, set()
        queue.notify(self._name, waiting)


class _Delivery(Manager):
    """Stands where the queue hands a message over to this process's own sockets."""

    app: Flask

    def emit(self, event: str, data: Any, namespace: str, **options: Any) -> None:
        if namespace != _NAMESPACE:
            super().emit(event, data, namespace, **options)
        elif data["from"] != self.host_id:
            with self.app.app_context():
                _notices[event](data["ids"])


class Queue(RedisManager, _Delivery):
    def __init__(self, app: Flask, url: str, site: str) -> None:
        super().__init__(url, channel=f"batak:{site}", redis_options=_REDIS_OPTIONS)
        self.app = app
        app.extensions["relay"] = self

    def set_server(self, server: Any) -> None:
        super().set_server(server)
        self.json = json  # the server's own would measure our messages as it does a client's

    def notify(self, name: str, ids: Sequence[str] | set[str]) -> None:
        self.emit(name, {"from": self.host_id, "ids": list(ids)}, namespace=_NAMESPACE)
