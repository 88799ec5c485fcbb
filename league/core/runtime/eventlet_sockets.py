"""What is changed inside Engine.IO's websocket on eventlet. docs/performance.md says what each change is worth."""

import socket
import struct
from contextlib import suppress
from typing import Any

import engineio.socket
import eventlet.websocket
from engineio.packet import MESSAGE, Packet

_LONGEST_DIRECT_BYTES = 4096


def install() -> None:
    """Neither library has a setting for these classes."""
    engineio.socket.Socket = DirectSocket
    eventlet.websocket.RFC6455WebSocket.Message = LimitedMessage


class DirectSocket(engineio.socket.Socket):
    """Writes a message from the green thread that has it. Waking the socket's own writer costs more than a move."""

    line: socket.socket | None = None

    def write_now(self, packet: bytes) -> bool:
        """Writes a text packet if the line is clear, and says whether it did."""
        is_at_rest = self.queue.getting() and self.queue.empty()  # or this would overtake a packet, or cut into one
        if not (self.line and self.upgraded and is_at_rest and len(packet) < _LONGEST_DIRECT_BYTES):
            return False
        frame = _text_frame(packet)
        with suppress(OSError):
            if self.line.send(frame) < len(frame):
                # Its reader is a whole buffer behind. It will reconnect, and be sent the table as it stands.
                self.line.shutdown(socket.SHUT_RDWR)
            return True
        return False

    def send(self, packet: Packet) -> None:
        """Pings take the queue, as the writer hangs up when nothing has come through it for a ping's time."""
        if packet.packet_type != MESSAGE or packet.binary or not self.write_now(packet.encode().encode()):
            super().send(packet)

    def _websocket_handler(self, websocket: eventlet.websocket.WebSocket) -> Any:
        self.line = websocket.socket.fd
        return super()._websocket_handler(websocket)


class LimitedMessage(eventlet.websocket.RFC6455WebSocket.Message):
    """eventlet limits each frame, but would gather any number of them into one message."""

    size = 0

    def push(self, data: bytes, final: bool = False) -> None:
        self.size += len(data) or 1
        if self.size > self.max_frame_length:
            raise eventlet.websocket.FailedConnectionError(1009, "Message is too big")
        super().push(data, final)


def _text_frame(text: bytes) -> bytes:
    """RFC 6455 writes a length from 126 up in two more bytes."""
    return (
        struct.pack("!BB", 0x81, len(text)) if len(text) < 126 else struct.pack("!BBH", 0x81, 126, len(text))
    ) + text
