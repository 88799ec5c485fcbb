import socket
from types import SimpleNamespace

import pytest

from league.runtime import on_eventlet

PACKET = b"42" + b"x" * 1998


@pytest.fixture
def line():
    """A websocket whose own writer is at rest, and the far end of it."""
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.create_connection(listener.getsockname()) as far:
        near, _ = listener.accept()
        near.setblocking(False)
        queue = SimpleNamespace(getting=lambda: 1, empty=lambda: True)
        connection = SimpleNamespace(get_socket=lambda: SimpleNamespace(fd=near))
        environ = {"HTTP_UPGRADE": "WebSocket", "eventlet.input": connection}
        with near:
            write = on_eventlet.direct_line(SimpleNamespace(queue=queue), environ)
            yield SimpleNamespace(write=write, queue=queue, far=far, near=near)


def test_a_packet_goes_out_as_one_text_frame(line):
    assert line.write(PACKET)
    assert line.far.recv(2004, socket.MSG_WAITALL) == b"\x81\x7e\x07\xd0" + PACKET


@pytest.mark.parametrize("busy", ["getting", "empty"])
def test_it_never_overtakes_what_is_waiting_or_being_written(line, busy):
    setattr(line.queue, busy, lambda: False)
    assert not line.write(PACKET)


def test_nothing_follows_a_frame_that_was_cut_short(line):
    while line.write(PACKET):
        pass
    line.near.close()
    received = b"".join(iter(lambda: line.far.recv(1 << 20), b""))
    frames = (b"\x81\x7e\x07\xd0" + PACKET) * (len(received) // 2004 + 1)
    assert len(received) > 2004 and frames.startswith(received)
