from itertools import pairwise

import eventlet
from eventlet.green import threading, time

from league.core import runtime


def test_the_loop_turns_between_requests_that_came_together(monkeypatch):
    monkeypatch.setattr(runtime, "threading", threading)
    monkeypatch.setattr(runtime, "time", time)
    turn, begun_in = 0, []
    app = runtime.one_a_turn(lambda *_request: begun_in.append(turn))
    requests = [eventlet.spawn(app, {}, None) for _ in range(5)]
    while not all(each.dead for each in requests):
        turn += 1
        eventlet.sleep(0)
    assert len(begun_in) == 5 and all(earlier < later for earlier, later in pairwise(begun_in))
