"""The direct write, on Engine.IO's own socket, queue and writer, and read by a websocket client."""

import socket
from types import SimpleNamespace

import engineio
import eventlet
import pytest
import websocket
from engineio.packet import MESSAGE, PING, Packet
from eventlet.greenio import GreenSocket
from eventlet.websocket import RFC6455WebSocket
from socketio.packet import EVENT
from socketio.packet import Packet as SocketIOPacket

from league.core.realtime.server import Connection, send_here
from league.core.runtime.eventlet_sockets import DirectSocket

PACKET = b"42" + b"x" * 1998


def let_the_writer_run():
    for _ in range(5):
        eventlet.sleep(0)


@pytest.fixture
def line():
    """A websocket whose writer is at rest, and the far end of it."""
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname(), 10) as far,
    ):
        near, client = GreenSocket(listener.accept()[0]), websocket.WebSocket()
        client.sock = far
        ours = DirectSocket(engineio.Server(async_mode="eventlet"), "sid")
        reader = eventlet.spawn(ours._websocket_handler, RFC6455WebSocket(near, {}))
        let_the_writer_run()
        yield SimpleNamespace(ours=ours, client=client, far=far, near=near)
    reader.wait()


@pytest.mark.parametrize("size", [1, 125, 126, 4095])
def test_a_packet_goes_out_at_once_in_the_frame_that_eventlet_would_write(line, size):
    frame = RFC6455WebSocket(None, {})._pack_message("4" * size)
    assert line.ours.write_now(b"4" * size)
    assert line.far.recv(len(frame), socket.MSG_WAITALL) == frame


def test_an_event_is_the_packet_that_socketio_would_read(line):
    view = {"name": 'Çağrı "♠"', "hand": ["SA"], "clock": None}
    send_here("view", view, [Connection("sid", write_now=line.ours.write_now)])
    message = Packet(encoded_packet=line.client.recv())
    event = SocketIOPacket(encoded_packet=message.data)
    assert (message.packet_type, event.packet_type, event.data) == (MESSAGE, EVENT, ["view", view])


def test_a_long_packet_takes_the_queue_and_what_follows_it_waits_its_turn(line):
    texts = ["ğ", "x" * 5000, "after"]
    for text in texts:
        line.ours.send(Packet(MESSAGE, text))
    assert line.ours.queue.qsize() == 2
    let_the_writer_run()
    assert [line.client.recv() for _ in texts] == [f"4{text}" for text in texts]
    assert line.ours.write_now(PACKET)


def test_it_never_cuts_into_what_is_being_written(line):
    line.near.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
    line.ours.send(Packet(MESSAGE, "x" * 2**23))
    let_the_writer_run()
    line.near.fd.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2**20)  # so that a write would succeed
    assert line.ours.queue.empty() and not line.ours.write_now(PACKET)


def test_a_ping_takes_the_queue_so_that_the_writer_does_not_time_out(line):
    line.ours.send(Packet(PING))
    assert line.ours.queue.qsize() == 1
    let_the_writer_run()
    assert line.client.recv() == "2"


def test_a_client_that_is_still_polling_is_not_written_to(line):
    line.ours.upgraded = False
    assert not line.ours.write_now(PACKET)


def test_nothing_follows_a_frame_that_was_cut_short(line):
    while line.ours.write_now(PACKET):
        pass
    line.near.shutdown(socket.SHUT_WR)
    received = b"".join(iter(lambda: line.far.recv(1 << 20), b""))
    frames = (b"\x81\x7e\x07\xd0" + PACKET) * (len(received) // 2004 + 1)
    assert len(received) > 2004 and frames.startswith(received)
