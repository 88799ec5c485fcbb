"""A Socket.IO client over a real websocket, light enough that one process can be thousands of them."""

import asyncio
import struct
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import orjson

_HANDSHAKE = (
    "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: YmF0YWstbGVhZ3VlLWtleQ==\r\n"
    "Cookie: {cookie}\r\n\r\n"
)
_MASK = bytes(4)  # the server still unmasks every byte


def run(coroutine):
    """On a thread of its own, as Playwright may be running a loop on this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class Wire(asyncio.Protocol):
    @classmethod
    async def open(cls, port, token=None, cookie=""):
        loop = asyncio.get_running_loop()
        _, wire = await loop.create_connection(lambda: cls(port, token, cookie), "127.0.0.1", port)
        await asyncio.wait_for(wire.connected, 60)
        return wire

    def __init__(self, port, token, cookie):
        self.port, self.token, self.buffer, self.is_upgraded = port, token, b"", False
        self.connected, self.ids, self.waiting = asyncio.get_running_loop().create_future(), count(1), {}
        self.cookie, self.calls, self.on_view = cookie, [], lambda _text: None

    def connection_made(self, transport):
        self.transport = transport
        transport.write(_HANDSHAKE.format(port=self.port, cookie=self.cookie).encode())

    def connection_lost(self, _error):
        for waiting in (self.connected, *self.calls):
            if not waiting.done():
                waiting.set_exception(ConnectionResetError())

    def data_received(self, data):
        self.buffer += data
        if not self.is_upgraded:
            _, self.is_upgraded, rest = self.buffer.partition(b"\r\n\r\n")
            self.buffer = rest if self.is_upgraded else self.buffer
        while self.is_upgraded and len(self.buffer) >= 2:
            length = self.buffer[1]
            start = {126: 4, 127: 10}.get(length, 2)
            length = int.from_bytes(self.buffer[2:start]) if start > 2 else length
            if len(self.buffer) < start + length:
                return
            frame, self.buffer = self.buffer[start : start + length], self.buffer[start + length :]
            self.receive(frame)

    def receive(self, frame):
        if frame.startswith(b'42["view",'):
            self.on_view(frame[10:-1])
        elif frame.startswith(b"43"):
            number, _, answer = frame[2:].partition(b"[")
            self.waiting.pop(int(number))(answer[:-1])
        elif frame == b"2":
            self.write(b"3")
        elif frame.startswith(b"0"):
            self.write(b"40" + (orjson.dumps({"token": self.token}) if self.token else b""))
        elif frame.startswith(b"40"):
            self.connected.set_result(None)

    def write(self, text):
        size = bytes([0x80 | len(text)]) if len(text) < 126 else struct.pack("!BH", 0x80 | 126, len(text))
        self.transport.write(b"\x81" + size + _MASK + text)

    def emit(self, event, payload, on_ack):
        number = next(self.ids)
        self.waiting[number] = on_ack
        self.write(b"42%d%b" % (number, orjson.dumps([event, payload])))

    async def call(self, event, may_be_refused_as=None, **payload):
        answered = asyncio.get_running_loop().create_future()
        if self.transport.is_closing():
            raise ConnectionResetError
        self.calls = [*(each for each in self.calls if not each.done()), answered]
        self.emit(event, payload, answered.set_result)
        answer = orjson.loads(await asyncio.wait_for(answered, 60))
        assert answer.get("error") == may_be_refused_as or answer.get("ok"), answer
        return answer

    def close(self):
        self.transport.close()
