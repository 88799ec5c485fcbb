"""The default runtime."""

import os
import socket
import struct
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

os.environ.setdefault("EVENTLET_NO_GREENDNS", "yes")  # its own resolver would fail where there is no internet
with warnings.catch_warnings(action="ignore"):  # its notice of retirement is for us, not for a club's organiser
    import eventlet
    import eventlet.tpool
    import eventlet.websocket
    import eventlet.wsgi

_TEXT_FRAME = struct.Struct("!BBH")
_ORDINARY_SIZES = range(126, 4096)  # from where RFC 6455 writes a length in two bytes

patch = eventlet.monkey_patch


def is_patched() -> bool:
    return eventlet.patcher.is_monkey_patched("thread")


def on_a_real_thread(work: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    return eventlet.tpool.execute(work, *args, **kwargs)


def start_server(app: WSGIApplication, listener: socket.socket, connections: int) -> Any:
    def reading_chunks(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("HTTP_TRANSFER_ENCODING", "").lower() == "chunked":
            environ["wsgi.input_terminated"] = True  # or Werkzeug would take the body for empty
        return app(environ, start_response)

    options = {"max_size": connections, "log_output": False, "debug": False, "log": _Silent()}
    return eventlet.spawn(eventlet.wsgi.server, listener, reading_chunks, **options)


def direct_line(carrier: Any, environ: WSGIEnvironment) -> Callable[[bytes], bool] | None:
    if environ.get("HTTP_UPGRADE", "").lower() != "websocket":
        return None
    line, queue = environ["eventlet.input"].get_socket().fd, carrier.queue

    def write_now(packet: bytes) -> bool:
        is_at_rest = queue.getting() and queue.empty()  # or this would overtake a packet, or cut into one
        if not (is_at_rest and len(packet) in _ORDINARY_SIZES):
            return False
        frame = _TEXT_FRAME.pack(0x81, 126, len(packet)) + packet
        with suppress(OSError):
            if line.send(frame) < len(frame):
                # Its reader is a whole buffer behind. It will reconnect, and be sent the table as it stands.
                line.shutdown(socket.SHUT_RDWR)
            return True
        return False

    return write_now


def cap_messages(_engine: Any) -> None:
    eventlet.websocket.RFC6455WebSocket.Message = _CappedMessage


class _CappedMessage(eventlet.websocket.RFC6455WebSocket.Message):
    """eventlet limits each frame, but would gather any number of them into one message."""

    size = 0

    def push(self, data: bytes, final: bool = False) -> None:
        self.size += len(data) or 1
        if self.size > self.max_frame_length:
            raise eventlet.websocket.FailedConnectionError(1009, "Message is too big")
        super().push(data, final)


class _Silent:
    def write(self, _line: str) -> None:
        """Drops the server's own chatter; Flask logs the errors."""
