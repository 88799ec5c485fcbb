"""Socket.IO's message queue, which also carries the notifications that a site's processes send one another.

Redis may lose a message, so a notification only hurries along what a sweep would find in the database anyway.
"""

import json
import threading
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from flask import Flask
from socketio import Manager, RedisManager

from league.core.process import process

Receivers = Mapping[str, Callable[[Sequence[str]], object]]  # by topic

_NAMESPACE = "/between-processes"  # no client can connect to it: it has no handlers
_REDIS_OPTIONS = {"socket_connect_timeout": 1, "health_check_interval": 10}


def notify(topic: str, *ids: str) -> None:
    """Has every other process run the topic's receiver. Nobody waits for Redis."""
    if relay := process().relay:
        relay.send_soon(topic, ids)


class _Delivery(Manager):
    """Stands where the queue hands a message over to this process's own sockets."""

    app: Flask
    receivers: Receivers

    def emit(self, event: str, data: Any, namespace: str, **options: Any) -> None:
        if namespace != _NAMESPACE:
            super().emit(event, data, namespace, **options)
        elif data["from"] != self.host_id and event in self.receivers:
            with self.app.app_context():
                self.receivers[event](data["ids"])


class Relay(RedisManager, _Delivery):
    def __init__(self, app: Flask, url: str, site: str, receivers: Receivers) -> None:
        super().__init__(url, channel=f"batak:{site}", redis_options=_REDIS_OPTIONS)
        self.app, self.receivers = app, receivers
        self._waiting: dict[str, set[str]] = {}

    def set_server(self, server: Any) -> None:
        super().set_server(server)
        self.json = json  # the server's own would measure our messages as it does a client's

    @property
    def is_listening(self) -> bool:
        """Within a second of losing Redis, the library puts a new subscription in the place of the old."""
        return bool(self.pubsub and self.pubsub.subscribed)

    def send_soon(self, topic: str, ids: Collection[str]) -> None:
        """Ids given in one turn of the loop leave together."""
        is_first = topic not in self._waiting
        self._waiting.setdefault(topic, set()).update(ids)
        if is_first:
            threading.Thread(target=self._send, args=[topic], daemon=True).start()

    def _send(self, topic: str) -> None:
        self.emit(topic, {"from": self.host_id, "ids": list(self._waiting.pop(topic))}, namespace=_NAMESPACE)
