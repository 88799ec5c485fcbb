import os
import signal
import socket
import subprocess
import sys
import threading

import pytest

from league.core.errors import Unavailable
from league.core.workers.pool import Pool, WorkFailed
from league.core.workers.process import ADDRESS


@pytest.fixture
def pool():
    made = Pool(size=1, queue_limit=1)
    yield made
    made.close()


def test_a_worker_lives_on_at_low_priority(pool):
    worker = pool.ask("os:getpid")
    assert worker == pool.ask("os:getpid") != os.getpid()
    assert os.getpriority(os.PRIO_PROCESS, worker) == min(os.nice(0) + 10, 19)
    assert os.getsid(worker) == os.getsid(0)


def test_a_worker_that_dies_is_replaced_and_the_call_is_still_answered(pool):
    worker = pool.ask("os:getpid")
    os.kill(worker, signal.SIGKILL)
    assert pool.ask("os:getpid") != worker


def test_a_worker_whose_server_died_ends_without_a_word():
    with socket.create_server(("127.0.0.1", 0)) as door:
        environment = os.environ | {ADDRESS: f"{door.getsockname()[1]} secret"}
        command = [sys.executable, "-m", "league.core.workers.process"]
        with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as worker:
            with door.accept()[0] as line:
                line.sendall(b'["os:getpid", []]\n')
            assert (worker.stderr.read(), worker.wait()) == (b"", 0)


def test_a_stranger_who_knocks_first_is_not_taken_for_the_worker(pool, monkeypatch):
    strangers, start = [], subprocess.Popen

    def after_a_stranger(command, env, **options):
        strangers.append(socket.create_connection(("127.0.0.1", int(env[ADDRESS].split()[0]))))
        strangers[0].sendall(b"0" * 64)
        return start(command, env=env, **options)

    monkeypatch.setattr(subprocess, "Popen", after_a_stranger)
    assert pool.ask("operator:add", "SA", "HK") == "SAHK"
    with strangers[0] as stranger:
        assert stranger.recv(100) == b""


def test_a_large_call_and_answer_come_through(pool):
    assert len(pool.ask("operator:mul", "x" * 1_000_000, 2)) == 2_000_000


def test_a_failure_is_reported_without_its_words(pool):
    with pytest.raises(WorkFailed, match="ValueError") as failure:
        pool.ask("builtins:int", "SA HK")
    assert "SA" not in str(failure.value)


def test_a_full_pool_queues_and_then_says_that_it_is_busy(pool, tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    answers = []
    calls = [("os:open", str(gate), os.O_RDONLY), ("operator:add", 1, 1)]
    callers = [threading.Thread(target=lambda call=call: answers.append(pool.ask(*call))) for call in calls]
    for number, caller in enumerate(callers, 1):
        caller.start()
        while pool.callers < number:
            os.sched_yield()
    with pytest.raises(Unavailable):
        pool.ask("os:getpid")
    gate.write_text("")
    for caller in callers:
        caller.join()
    assert 2 in answers and not pool.is_full
