"""Accepts connections while there is room, and hangs up on those that keep the server waiting.

Only a wait for the other end is timed: for a request, for its body, or for an answer to be taken. A websocket or a
long poll is the site's own work in progress, and Engine.IO's pings watch over it. The servers' own timeouts would not
do, as they begin anew with each byte.
"""

import errno
import heapq
import io
import logging
import math
import socket
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 30
SLOWEST_BYTES_A_SECOND = 500
PATIENCE_WHEN_FULL_SECONDS = 1
_BODY_PIECE_BYTES, _ANSWER_PIECE_BYTES = 2048, 16 * 1024
_SHARE_CLEARED_AT_ONCE = 1 / 16
_RETRY_SECONDS, _SECONDS_BETWEEN_WARNINGS = 0.02, 60
_LISTENER_IS_GONE = (errno.EBADF, errno.EINVAL, errno.ENOTSOCK)
_OUT_OF_DESCRIPTORS = (errno.EMFILE, errno.ENFILE)


@dataclass(slots=True, eq=False)
class _Connection:
    line: socket.socket
    due: float = math.inf  # when patience with the other end runs out
    is_cut: bool = False

    def wait(self, seconds: float = PATIENCE_SECONDS) -> None:
        self.due = monotonic() + seconds

    def stop_waiting(self) -> float:
        """Returns the seconds that were left."""
        left, self.due = self.due - monotonic(), math.inf
        return left

    def cut(self) -> None:
        """Its green thread wakes to the end of the stream, and closes it."""
        self.due, self.is_cut = math.inf, True
        with suppress(OSError):
            self.line.shutdown(socket.SHUT_RDWR)


class Connections:
    """Stands in for the listening socket."""

    def __init__(self, listener: socket.socket, room: int) -> None:
        self.listener, self._room = listener, room
        self._open: dict[socket.socket, _Connection] = {}
        self._warned_at = -math.inf

    def __getattr__(self, name: str) -> Any:
        return getattr(self.listener, name)

    def accept(self) -> tuple[socket.socket, Any]:
        """Fails only if the listener itself is gone."""
        line, address = self._next_caller()
        while self._is_full():
            self._warn(f"all {self._room} connections are in use; a higher limit of open files would allow more")
            self._make_room()
            time.sleep(_RETRY_SECONDS)
        self._open[line] = connection = _Connection(line)
        connection.wait()
        return line, address

    def sweep(self) -> None:
        self._forget_the_closed()
        now = monotonic()
        for connection in [each for each in self._open.values() if each.due < now]:
            connection.cut()

    def timing(
        self, app: WSGIApplication, line_of: Callable[[WSGIEnvironment], socket.socket], most_body_bytes: int
    ) -> WSGIApplication:
        def timed(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            connection = self._open[line_of(environ)]
            # Where the stream was cut, the server may have taken its end for the end of the headers.
            if not _receive_body(environ, connection, most_body_bytes) or connection.is_cut:
                start_response("400 Bad Request", [("Content-Type", "text/plain"), ("Connection", "close")])
                return [b"The request did not arrive whole.\n"]
            connection.stop_waiting()
            try:
                answer = app(environ, start_response)
            finally:
                connection.wait()
            # Engine.IO answers with short lists, whose length the server works out only if it can see them.
            return answer if isinstance(answer, list) else _Answer(answer, connection)

        return timed

    def _next_caller(self) -> tuple[socket.socket, Any]:
        while True:
            try:
                return self.listener.accept()
            except OSError as error:
                if error.errno in _LISTENER_IS_GONE:
                    raise
                self._warn(f"could not accept a connection, and will try again: {error.strerror}")
                if error.errno in _OUT_OF_DESCRIPTORS:
                    self._make_room()
            time.sleep(_RETRY_SECONDS)

    def _is_full(self) -> bool:
        if len(self._open) >= self._room:
            self._forget_the_closed()
        return len(self._open) >= self._room

    def _forget_the_closed(self) -> None:
        for line in [each for each in self._open if each.fileno() < 0]:
            del self._open[line]

    def _make_room(self) -> None:
        """Those that have kept the server waiting longest give way."""
        latest = monotonic() + PATIENCE_SECONDS - PATIENCE_WHEN_FULL_SECONDS
        waiting = [each for each in self._open.values() if each.due < latest]
        for connection in heapq.nsmallest(math.ceil(self._room * _SHARE_CLEARED_AT_ONCE), waiting, lambda of: of.due):
            connection.cut()

    def _warn(self, news: str) -> None:
        if monotonic() > self._warned_at + _SECONDS_BETWEEN_WARNINGS:
            self._warned_at = monotonic()
            logger.warning("%s", news)


def _receive_body(environ: WSGIEnvironment, connection: _Connection, most_bytes: int) -> bool:
    """Says whether it came. Were the site to wait for it, a slow sender would hold a database connection meanwhile."""
    length = int(environ.get("CONTENT_LENGTH") or 0)
    if length > most_bytes or not (length or "HTTP_TRANSFER_ENCODING" in environ):
        return True  # one that is too long is refused unread
    stream, body = environ["wsgi.input"], io.BytesIO()
    connection.wait()
    try:
        while body.tell() <= most_bytes and (piece := stream.read(_BODY_PIECE_BYTES)):
            body.write(piece)
            connection.wait(min(PATIENCE_SECONDS, connection.stop_waiting() + len(piece) / SLOWEST_BYTES_A_SECOND))
    except (OSError, ValueError):
        return False
    is_whole = body.tell() >= length
    body.seek(0)
    environ["wsgi.input"] = body
    return is_whole


class _Answer:
    """In pieces, so that a long download is timed by its progress and not by its length."""

    def __init__(self, parts: Iterable[bytes], connection: _Connection) -> None:
        self._parts, self._connection = parts, connection

    def __iter__(self) -> Iterator[bytes]:
        self._connection.stop_waiting()
        for part in self._parts:
            for start in range(0, len(part), _ANSWER_PIECE_BYTES):
                self._connection.wait()
                yield part[start : start + _ANSWER_PIECE_BYTES]
            self._connection.stop_waiting()
        self._connection.wait()

    def close(self) -> None:
        self._connection.wait()
        if hasattr(self._parts, "close"):
            self._parts.close()
