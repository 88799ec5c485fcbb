"""What a real server does with a socket that sends too much, on either runtime."""

import asyncio
import socket
import struct

import pytest
import websocket
from socketio.exceptions import ConnectionError as Refused

from league.core import limits
from tests.support.api import Api
from tests.support.gunicorn import Gunicorn
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, play, sit_down
from tests.support.wire import Wire, run


@pytest.fixture(scope="module", params=[Server, Gunicorn])
def server(request, tmp_path_factory):
    running = request.param(tmp_path_factory.mktemp("site"))
    yield running
    running.stop()


@pytest.fixture(autouse=True)
def another_table_plays_on(server):
    match, accounts, _ = Api(server.url).live_match()
    seats = [RemoteSeat(server.url, match, account) for account in accounts]
    sit_down(seats)
    yield
    assert len(play(seats, until=lambda view: view["phase"] == "play")["actions"]) > 1
    for seat in seats:
        seat.close()


def raw_socket(server, **options):
    line = websocket.create_connection(f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket", **options)
    line.settimeout(10)
    assert line.recv().startswith("0")
    return line


def is_hung_up_on(line):
    try:
        while line.sock.recv(4096):
            pass
    except ConnectionResetError:
        pass
    except TimeoutError:
        return False
    return True


def test_a_message_past_the_limit_is_refused_before_it_has_all_come(server):
    line = raw_socket(server)
    announces_a_gigabyte = b"\x81\xff" + struct.pack("!Q", 2**30) + bytes(4)
    line.sock.sendall(announces_a_gigabyte + b"4" * 2 * limits.MAX_SOCKET_MESSAGE_BYTES)
    assert is_hung_up_on(line)


def test_so_is_one_in_many_small_frames(server):
    line = raw_socket(server)
    first, more = (opcode + b"\xe4" + bytes(4) + b"4" * 100 for opcode in (b"\x01", b"\x00"))
    line.sock.sendall(first + more * (limits.MAX_SOCKET_MESSAGE_BYTES // 100 + 1))
    assert is_hung_up_on(line)


def test_compression_is_declined(server):
    line = raw_socket(server, header=["Sec-WebSocket-Extensions: permessage-deflate"])
    assert "sec-websocket-extensions" not in line.getheaders()
    line.sock.shutdown(socket.SHUT_RDWR)


def test_a_flood_is_refused_and_then_cut_off(server):
    async def flood():
        wire, answers, cut_off = await Wire.open(server.port), [], asyncio.Event()
        receive = wire.receive
        wire.receive = lambda frame: cut_off.set() if frame == b"41" else receive(frame)
        for _ in range(2 * limits.SOCKET_EVENTS_BEFORE_HANGING_UP):
            wire.emit("no such event", {}, answers.append)
        await asyncio.wait_for(cut_off.wait(), 60)
        wire.close()
        return answers

    answers = run(flood())
    assert (
        b"unknown_event" in answers[limits.SOCKET_EVENTS - 1] and b"too_many_requests" in answers[limits.SOCKET_EVENTS]
    )


def test_one_person_cannot_hold_every_connection(server):
    account = Api(server.url).account()

    async def hold_and_try_one_more():
        held = [await Wire.open(server.port, account.token) for _ in range(limits.SOCKETS_OF_A_PERSON)]
        with pytest.raises(Refused):
            await asyncio.to_thread(RemoteSeat, server.url, "", account)
        for wire in held:
            wire.close()

    run(hold_and_try_one_more())
