import logging
import socket
from types import SimpleNamespace

import pytest
from engineio.packet import MESSAGE, PONG, Packet
from hypothesis import given
from hypothesis import strategies as st

from league.core.runtime import eventlet_sockets
from league.core.runtime.eventlet_sockets import Carrier, WebSocket

PACKET = b"42" + b"x" * 1998


@pytest.fixture
def line():
    """A websocket whose own writer is at rest, and the far end of it."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()) as far:
        near, _ = listener.accept()
        near.setblocking(False)
        queued = []
        queue = SimpleNamespace(getting=lambda: 1, empty=lambda: not queued, put=queued.append)
        server = SimpleNamespace(
            create_queue=lambda: queue, ping_interval=14, ping_timeout=3600, logger=logging.getLogger(__name__)
        )
        carrier = Carrier(server, "sid")
        carrier.line, carrier.upgraded = near, True
        with near:
            yield SimpleNamespace(carrier=carrier, write=carrier.write_now, queued=queued, far=far, near=near)


@pytest.mark.parametrize(
    ("size", "header"), [(1, b"\x81\x01"), (125, b"\x81\x7d"), (126, b"\x81\x7e\x00\x7e"), (2000, b"\x81\x7e\x07\xd0")]
)
def test_a_packet_goes_out_as_one_text_frame(line, size, header):
    assert line.write(PACKET[:size])
    assert line.far.recv(len(header) + size, socket.MSG_WAITALL) == header + PACKET[:size]


@pytest.mark.parametrize("busy", ["getting", "empty"])
def test_it_never_overtakes_what_is_waiting_or_being_written(line, busy):
    setattr(line.carrier.queue, busy, lambda: False)
    assert not line.write(PACKET)


def test_a_client_that_is_still_polling_is_not_written_to(line):
    line.carrier.upgraded = False
    assert not line.write(PACKET)


def test_a_long_packet_takes_the_queue_and_what_follows_it_waits_its_turn(line):
    for text in ("ğ", "x" * 5000, "after"):
        line.carrier.send(Packet(MESSAGE, text))
    assert line.far.recv(100) == b"\x81\x03" + "4ğ".encode()
    assert [packet.data for packet in line.queued] == ["x" * 5000, "after"]


def test_nothing_follows_a_frame_that_was_cut_short(line):
    while line.write(PACKET):
        pass
    line.near.close()
    received = b"".join(iter(lambda: line.far.recv(1 << 20), b""))
    frames = (b"\x81\x7e\x07\xd0" + PACKET) * (len(received) // 2004 + 1)
    assert len(received) > 2004 and frames.startswith(received)


@given(st.binary(max_size=40), st.tuples(*[st.integers(0, 255)] * 4), st.integers(0, 9))
def test_unmasking_is_that_of_rfc_6455_wherever_a_read_begins(data, mask, offset):
    byte_by_byte = bytes(byte ^ mask[(offset + place) % 4] for place, byte in enumerate(data))
    assert WebSocket._apply_mask(data, mask, len(data), offset) == byte_by_byte


def test_an_answered_ping_brings_one_more_unless_the_socket_is_closing(line, monkeypatch):
    timers = []
    hub = SimpleNamespace(schedule_call_global=lambda seconds, ping: timers.append((seconds, ping)))
    monkeypatch.setattr(eventlet_sockets, "get_hub", lambda: hub)
    for _ in range(2):  # a client may answer twice
        line.carrier.receive(Packet(PONG))
    ((seconds, ping),) = timers
    ping()
    assert seconds == 14 and line.far.recv(100) == b"\x81\x012" and line.carrier.last_ping

    line.carrier.last_ping, line.carrier.closing = None, True
    ping()
    assert line.carrier.last_ping is None
