"""A socket's message is measured before it is parsed, and one that cannot be read is still answered and counted."""

import json
from typing import Any

import engineio.json
from socketio.packet import ACK, BINARY_EVENT, CONNECT, DISCONNECT, EVENT, Packet

MAX_BRACKETS = 256  # bounds the nesting, which the library walks by recursion; a line of chat may hold 200
UNREADABLE = object()  # the argument of the event that stands in for such a message


class MeasuredJson:
    """For both Engine.IO and Socket.IO. The former's parser refuses an integer of over 100 digits."""

    dumps = staticmethod(json.dumps)

    @staticmethod
    def loads(text: str) -> Any:
        if text.count("[") + text.count("{") > MAX_BRACKETS:
            raise ValueError("too many lists and objects")
        return engineio.json.loads(text)


class MeasuredPacket(Packet):
    """The library would log a traceback for each unreadable message, and say nothing to its sender."""

    packet_type: int
    data: Any

    def __init__(self, *arguments: Any, **options: Any) -> None:
        if "encoded_packet" not in options:
            super().__init__(*arguments, **options)
            return
        super().__init__()
        if not self._read(options["encoded_packet"]):
            self.attachment_count = 0
            is_greeting = self.packet_type == CONNECT
            self.packet_type, self.data = (CONNECT, {"token": ""}) if is_greeting else (EVENT, ["", UNREADABLE])

    def _read(self, message: Any) -> bool:
        if not isinstance(message, str):
            return False
        try:
            self.attachment_count = self.decode(message)
        except ValueError:
            return False
        if self.packet_type in (EVENT, BINARY_EVENT):
            return isinstance(self.data, list) and bool(self.data) and isinstance(self.data[0], str)
        return self.packet_type in (CONNECT, DISCONNECT, ACK)
