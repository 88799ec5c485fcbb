"""A real server that is killed, stopped, or left without a place to write."""

import resource
import threading

import pytest
import requests

from tests.support.api import PASSWORD, Api
from tests.support.audit import audit
from tests.support.crashing import Crashing
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, catch_up, mover, play, sit_down


@pytest.fixture
def start(tmp_path):
    started = []

    def starting(**settings):
        started.append(Server(tmp_path, BATAK_LIMITS="off", **settings))
        return started[-1]

    yield starting
    for server in started:
        server.stop()


def table_in_play(server):
    match, accounts, _ = Api(server.url).live_match()
    seats = [RemoteSeat(server.url, match, account) for account in accounts]
    sit_down(seats)
    play(seats, until=lambda view: len(view["actions"]) > 9)
    return seats, accounts


def test_kills_at_random_moments_lose_nothing_and_count_nothing_twice(start):
    crashing = Crashing(start(), seed=1)
    crashing.run(kills=3)
    assert crashing.check() >= 4 and len(crashing.acknowledged) > 300


def refuses_the_move_and_then_resumes(server, seats, fail, mend):
    seat = mover(seats)
    before = seat.view
    fail()
    try:
        refusal = seat.act(before["legal"][0])
        signing_up = Api(server.url).attempt("POST", "/accounts", username="yeni", password=PASSWORD)
    finally:
        mend()
    assert refusal["error"] == "not_stored" and refusal["message"]
    assert (signing_up.status, signing_up.body["error"]) == (503, "not_stored")
    assert [each.view["actions"] for each in seats] == [before["actions"]] * 4

    while "view" not in seat.send("join"):  # a pool of dead connections fails once more
        pass
    while not (ack := seat.act(before["legal"][0])).get("ok"):
        assert ack["error"] in ("stale", "not_stored"), "the downtime may just have been credited"
        seat.send("join")
    assert catch_up(seats, ack["version"])["actions"] == [*before["actions"], before["legal"][0]]
    assert seat.send("resign")["ok"]
    assert audit(Api(server.url).get(f"/matches/{seat.match}/archive")) == []
    for each in seats:
        each.close()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_refuses_the_move_and_play_resumes(start):
    server = start()

    def let_files_grow_to(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    seats, _ = table_in_play(server)
    # Room for the log's lines, but none for the database's next page.
    refuses_the_move_and_then_resumes(
        server, seats, lambda: let_files_grow_to(4096), lambda: let_files_grow_to(resource.RLIM_INFINITY)
    )


def test_a_lost_database_refuses_the_move_and_play_resumes(postgres_server, postgres_url, start):
    server = start(BATAK_DATABASE_URL=postgres_url)
    refuses_the_move_and_then_resumes(server, table_in_play(server)[0], postgres_server.stop, postgres_server.start)


def test_sigterm_answers_what_it_has_begun_and_exits_cleanly(start):
    server = start()
    seats, accounts = table_in_play(server)
    body_may_follow, has_begun = threading.Event(), threading.Event()

    def slow_body():
        yield b'{"username": "yavas",'
        has_begun.set()
        body_may_follow.wait(30)
        yield b'"password": "correct horse"}'

    answers = []
    json_type = {"Content-Type": "application/json"}
    slow = threading.Thread(
        target=lambda: answers.append(requests.post(f"{server.url}/api/v1/accounts", slow_body(), headers=json_type))
    )
    slow.start()
    has_begun.wait(30)
    requests.get(f"{server.url}/healthz")
    server.process.terminate()
    while requests.get(f"{server.url}/healthz").status_code != 503:
        pass
    last = play(seats, until=lambda view: len(view["actions"]) > 12)
    body_may_follow.set()
    slow.join()
    assert answers[0].status_code < 300 and server.process.wait(30) == 0

    server.restart()
    again = RemoteSeat(server.url, seats[0].match, accounts[0])
    assert again.join()["view"]["actions"] == last["actions"]
    again.close()
