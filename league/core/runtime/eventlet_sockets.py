"""Engine.IO's websocket on eventlet, made to take fewer turns of the loop. The turns cost more than the moves do."""

import socket
import struct
import time
from contextlib import suppress
from typing import Any

import engineio.socket
import eventlet.websocket
from engineio.packet import PING, Packet
from eventlet.hubs import get_hub

_ORDINARY_BYTES = 4096


def install() -> None:
    """Neither library has a setting for these classes."""
    engineio.socket.Socket = Carrier
    eventlet.websocket.RFC6455WebSocket = WebSocket


class Carrier(engineio.socket.Socket):
    """Writes a packet from the green thread that has it, and pings from a timer and not from a thread of its own."""

    line: socket.socket | None = None
    last_ping: float | None

    def write_now(self, packet: bytes) -> bool:
        """Writes a text packet if the line is clear, and says whether it did."""
        is_at_rest = self.queue.getting() and self.queue.empty()  # or this would overtake a packet, or cut into one
        if not (self.line and self.upgraded and is_at_rest and len(packet) < _ORDINARY_BYTES):
            return False
        frame = _text_frame(packet)
        with suppress(OSError):
            if self.line.send(frame) < len(frame):
                # Its reader is a whole buffer behind. It will reconnect, and be sent the table as it stands.
                self.line.shutdown(socket.SHUT_RDWR)
            return True
        return False

    def send(self, packet: Packet) -> None:
        if self.closing or packet.binary or not self.write_now(packet.encode().encode()):
            super().send(packet)

    def poll(self) -> list[Packet]:
        if not self.upgraded:
            return super().poll()
        packet = self.queue.get()  # with no time limit, as even the pings go past the queue
        self.queue.task_done()
        return [packet] if packet else []

    def close(self, wait: bool = True, **how: Any) -> None:
        super().close(wait and not self.upgraded, **how)  # a writer that has failed would never empty the queue

    def schedule_ping(self) -> None:
        if self.last_ping:
            self.last_ping = None
            get_hub().schedule_call_global(self.server.ping_interval, self._ping)

    def _ping(self) -> None:
        if not self.closing:
            self.last_ping = time.time()
            self.send(Packet(PING))

    def _websocket_handler(self, websocket: "WebSocket") -> Any:
        self.line = websocket.socket.fd
        return super()._websocket_handler(websocket)


class WebSocket(eventlet.websocket.RFC6455WebSocket):
    def __init__(self, line: Any, *arguments: Any, **options: Any) -> None:
        super().__init__(_ReadingAhead(line), *arguments, **options)

    class Message(eventlet.websocket.RFC6455WebSocket.Message):
        """eventlet limits each frame, but would gather any number of them into one message."""

        size = 0

        def push(self, data: bytes, final: bool = False) -> None:
            self.size += len(data) or 1
            if self.size > self.max_frame_length:
                raise eventlet.websocket.FailedConnectionError(1009, "Message is too big")
            super().push(data, final)

    @staticmethod
    def _apply_mask(data: bytes, mask: tuple[int, ...], length: int, offset: int = 0) -> bytes:
        """In one step; eventlet takes one for each byte."""
        key = (bytes(mask) * (length // 4 + 2))[offset % 4 :][:length]
        return (int.from_bytes(data) ^ int.from_bytes(key)).to_bytes(length)


class _ReadingAhead:
    """One read for a message. eventlet makes four: one that fails, then one each for the header, mask and text."""

    def __init__(self, line: Any) -> None:
        self._line, self._unread = line, b""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._line, name)

    def recv(self, most: int) -> bytes:
        if not self._unread:
            line = self._line
            line._trampoline(line.fd, read=True, timeout=line.gettimeout(), timeout_exc=TimeoutError)
            self._unread = line.recv(_ORDINARY_BYTES)
        taken, self._unread = self._unread[:most], self._unread[most:]
        return taken


def _text_frame(text: bytes) -> bytes:
    """RFC 6455 writes a length from 126 up in two more bytes."""
    return (
        struct.pack("!BB", 0x81, len(text)) if len(text) < 126 else struct.pack("!BBH", 0x81, 126, len(text))
    ) + text
