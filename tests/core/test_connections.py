"""A real server with 256 file descriptors, on each runtime."""

import errno
import json
import os
import resource
import select
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest
import requests
import socketio
import websocket

from league.core.config import ROOT
from tests.core.cramped_server import ACCEPT_ERRORS, HARD_LIMIT, SECONDS_PASSED
from tests.support.api import PASSWORD, Api
from tests.support.pages import forms_in
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, play, sit_down

pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")

GET = b"GET /healthz HTTP/1.1\r\nHost: site\r\n"
POST = b"POST /api/v1/tokens HTTP/1.1\r\nHost: site\r\nContent-Type: application/json\r\n"
UNFINISHED = {
    "nothing": b"",
    "half a line": GET[:9],
    "headers": GET + b"X-Slow: ",
    "a body": POST + b"Content-Length: 9000\r\n\r\n{",
    "a chunked body": POST + b"Transfer-Encoding: chunked\r\n\r\nfff\r\n{",
    "a body that nobody reads": GET + b"Content-Length: 9000\r\n\r\n{",
    "the next request": GET + b"\r\n",
}


class Cramped(Server):
    def launch(self, *arguments):
        for file in (SECONDS_PASSED, ACCEPT_ERRORS):
            (self.data / file).touch()
        command = [sys.executable, "-m", "tests.core.cramped_server", *arguments]
        environment = self.environment | {"PYTHONPATH": str(ROOT)}
        with self.log.open("a") as log:
            pipes = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
            return subprocess.Popen(command, env=environment, cwd=self.data, **pipes)

    def pass_time(self, seconds):
        assert self.answers()  # so it has read what was sent before
        with (self.data / SECONDS_PASSED).open("ab") as clock:
            clock.write(bytes(seconds))

    def answers(self):
        return requests.get(f"{self.url}/healthz", timeout=30).ok

    def sockets(self):
        """Less the one over which each worker process is called."""
        tasks = Path(f"/proc/{self.process.pid}/task")
        count = -len((tasks / str(self.process.pid) / "children").read_text().split())
        for descriptor in Path(f"/proc/{self.process.pid}/fd").iterdir():
            with suppress(FileNotFoundError):
                count += str(descriptor.readlink()).startswith("socket:")
        return count


@pytest.fixture(scope="module", params=["eventlet", "gevent"])
def site(request, tmp_path_factory):
    server = Cramped(tmp_path_factory.mktemp("cramped"), BATAK_RUNTIME=request.param, BATAK_LIMITS="off")
    with requests.Session() as first:  # the first password hash starts the threads, which eventlet wakes by sockets
        assert first.post(f"{server.url}/api/v1/accounts", json={"username": "Oya", "password": PASSWORD}).ok
        server.sockets_at_rest = server.sockets() - 1
    yield server
    server.stop()


@pytest.fixture
def call(site):
    """Opens a connection, and sends the beginning of a request."""
    with ExitStack() as lines:

        def call(beginning=b""):
            line = lines.enter_context(socket.create_connection(("127.0.0.1", site.port), timeout=20))
            line.sendall(beginning)
            return line

        yield call


@pytest.fixture
def table(site):
    match, accounts, _ = Api(site.url).live_match(move_seconds=600)
    seats = [RemoteSeat(site.url, match, account) for account in accounts]
    sit_down(seats)
    yield seats
    for seat in seats:
        seat.close()


def plays_on(seats):
    version = seats[0].view["version"]
    return play(seats, until=lambda view: view["version"] > version + 4)["version"] > version + 4


def is_closed(line, within=20):
    with suppress(ConnectionResetError):
        while select.select([line], [], [], within)[0]:
            if not line.recv(2**16):
                return True
        return False
    return True


def eventually(condition):
    deadline = time.monotonic() + 20
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.02)
    return holds


def test_the_limit_is_raised_as_far_as_allowed(site):
    assert resource.prlimit(site.process.pid, resource.RLIMIT_NOFILE) == (HARD_LIMIT, HARD_LIMIT)


def test_what_never_finishes_is_closed_after_half_a_minute_however_it_drips(site, call, table):
    sentinel = call()
    site.pass_time(11)
    lines = {kind: call(beginning) for kind, beginning in UNFINISHED.items()}
    site.pass_time(20)
    assert is_closed(sentinel)
    assert [kind for kind, line in lines.items() if is_closed(line, within=0)] == []
    for kind in lines.keys() - {"nothing"}:
        lines[kind].sendall(b"a")
    site.pass_time(11)
    assert [kind for kind, line in lines.items() if not is_closed(line)] == []
    assert plays_on(table)


def test_a_request_that_was_cut_off_is_not_carried_out(site, call):
    api = Api(site.url)
    event = api.event(2, play="paper", start=False)
    start = f"POST /api/v1/tournaments/{event.id}/start HTTP/1.1\r\nHost: site\r\n"
    line = call(f"{start}Authorization: Bearer {event.organiser.token}\r\n".encode())
    site.pass_time(31)
    assert is_closed(line)
    assert api.state(event)["status"] == "open"


@pytest.mark.parametrize(("bytes_a_second", "is_served"), [(600, True), (150, False)])
def test_an_upload_may_take_minutes_if_it_keeps_a_pace(site, call, bytes_a_second, is_served):
    piece = 20 * bytes_a_second
    body = json.dumps({"username": Api(site.url).account().name, "password": PASSWORD}).encode().rjust(5 * piece)
    line = call(POST + b"Content-Length: %d\r\n\r\n" % len(body))
    answer, sentinel = b"", None
    with suppress(ConnectionError):
        for start in range(0, len(body), piece):
            earlier, sentinel = sentinel, call()
            site.pass_time(20)
            assert earlier is None or is_closed(earlier)  # so the server has seen the time pass
            line.sendall(body[start : start + piece])
        answer = line.recv(10)
    assert answer == (b"HTTP/1.1 2" if is_served else b"")


def test_a_long_poll_is_left_alone(site, call):
    path = "/socket.io/?EIO=4&transport=polling"
    path += "&sid=" + json.loads(requests.get(site.url + path, timeout=30).text[1:])["sid"]
    poll, idle = call(f"GET {path} HTTP/1.1\r\nHost: site\r\n\r\n".encode()), call()
    site.pass_time(300)
    assert is_closed(idle)
    requests.post(site.url + path, "40", timeout=30)
    assert poll.recv(12) == b"HTTP/1.1 200"


def test_an_answer_that_nobody_takes_is_given_up(site, call):
    line = call(b"GET /static/vendor/socket.io/socket.io.esm.min.js HTTP/1.1\r\nHost: site\r\n\r\n" * 400)
    assert line.recv(12) == b"HTTP/1.1 200"

    def is_given_up():
        sentinel = call()
        site.pass_time(31)
        return is_closed(sentinel) and site.sockets() == site.sockets_at_rest

    assert eventually(is_given_up)


@pytest.mark.parametrize("kind", ["nothing", "headers", "a body", "a member's upload", "the next request"])
def test_with_more_callers_than_descriptors_tables_play_on_and_newcomers_are_served(site, call, table, kind):
    api = Api(site.url)
    event = api.event(2, play="paper", start=False)
    upload = (
        f"POST /api/v1/tournaments/{event.id}/roster HTTP/1.1\r\nHost: site\r\nContent-Length: 9000\r\n"
        f"Authorization: Bearer {event.organiser.token}\r\nContent-Type: multipart/form-data; boundary=b\r\n\r\n--b"
    )
    for _ in range(HARD_LIMIT + 50):
        call(UNFINISHED.get(kind, upload.encode()))
    site.pass_time(0)
    assert plays_on(table)
    pages = ["/", "/guide", "/rules", f"/tournaments/{event.id}", "/static/site/theme.css", "/verify/batak-verify.html"]
    with ThreadPoolExecutor(len(pages)) as phones:
        assert set(phones.map(lambda page: requests.get(site.url + page, timeout=30).status_code, pages)) == {200}
    api.start(event)
    assert "connections are in use" in site.log.read_text()


def test_a_hall_that_signs_in_at_once_is_served(site, call):
    body = json.dumps({"username": Api(site.url).account().name, "password": PASSWORD}).encode()
    lines = [call(POST + b"Connection: close\r\nContent-Length: %d\r\n\r\n" % len(body)) for _ in range(70)]
    for line in lines:
        line.sendall(body)
    assert {line.recv(10) for line in lines} == {b"HTTP/1.1 2"}


def test_a_websocket_that_leaves_halfway_through_its_upgrade_holds_no_descriptor(site):
    path = "/socket.io/?EIO=4&transport="
    sid = json.loads(requests.get(f"{site.url}{path}polling", timeout=30).text[1:])["sid"]
    websocket.create_connection(f"ws://127.0.0.1:{site.port}{path}websocket&sid={sid}", timeout=30).shutdown()
    assert eventually(lambda: site.sockets() == site.sockets_at_rest)


def practice_seat(site):
    browser = requests.Session()
    _, form = next(each for each in forms_in(browser.get(f"{site.url}/practice").text) if "level" in each[1])
    match = browser.post(f"{site.url}/practice", form | {"level": "easy"}).url.rpartition("/")[2]
    browser.close()
    seat = RemoteSeat(site.url, match)
    seat.close()
    seat.client = socketio.Client(reconnection=False)
    seat.client.on("*", seat.receive)
    cookies = "; ".join(map("=".join, browser.cookies.items()))
    seat.client.connect(site.url, headers={"Cookie": cookies}, transports=["websocket"], wait_timeout=30)
    return seat


def test_websockets_that_fill_the_server_leave_the_site_its_own_descriptors(site, table):
    learner = practice_seat(site)
    address = f"ws://127.0.0.1:{site.port}/socket.io/?EIO=4&transport=websocket"
    with ExitStack() as crowd:
        with pytest.raises(websocket.WebSocketTimeoutException):
            for _ in range(HARD_LIMIT):
                crowd.callback(websocket.create_connection(address, timeout=2).shutdown)
        assert site.sockets() - site.sockets_at_rest <= HARD_LIMIT - 96 + 1
        assert plays_on(table)
        if is_first := sit_down([learner])["dealer"] == 3:
            assert learner.act("pass")["ok"]
        assert learner.wait_for(lambda view: len(view["actions"]) > is_first)  # a worker process has started
    assert site.answers()
    for seat in (*table, learner):
        seat.close()
    assert eventually(lambda: site.sockets() == site.sockets_at_rest)


def test_it_recovers_from_having_no_descriptor_at_all(site, call, table):
    site.pass_time(61)  # since the last warning
    resource.prlimit(site.process.pid, resource.RLIMIT_NOFILE, (3, HARD_LIMIT))
    try:
        line = call(GET + b"\r\n")
        assert eventually(lambda: "Too many open files" in site.log.read_text())
    finally:
        resource.prlimit(site.process.pid, resource.RLIMIT_NOFILE, (HARD_LIMIT, HARD_LIMIT))
    assert line.recv(12) == b"HTTP/1.1 200"
    assert plays_on(table)


def test_it_recovers_from_any_error_that_concerns_one_caller(site, call):
    names = ("ECONNABORTED", "ECONNRESET", "ENOTCONN", "EPIPE", "EPROTO", "EPERM", "ENOBUFS", "ENOMEM", "ENETDOWN")
    (site.data / ACCEPT_ERRORS).write_text(" ".join(str(getattr(errno, name)) for name in names))
    assert all(is_closed(call()) for _ in names)
    assert site.answers()


def test_without_its_listener_it_says_so_and_exits_with_a_failure(site, call, table):
    """The last, as it ends the server. Seated players do not keep it alive and deaf."""
    (site.data / ACCEPT_ERRORS).write_text(str(errno.EBADF))
    call()
    assert site.process.wait(timeout=30) == 1
    assert f"can accept no more connections: [Errno 9] {os.strerror(errno.EBADF)}" in site.log.read_text()
