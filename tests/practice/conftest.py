import time

import pytest

from engine.bots import levels
from league.core.process import process
from league.tables import event_store
from league.tables.computer import driver as computer
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat


class Practice:
    """A visitor at a practice table. The computer moves when the test says, and thinks in this process."""

    def __init__(self, app, account=None, visitor=None, **choices):
        self.app, self.visitor = app, visitor or Visitor(app, account)
        self.visitor.open("/practice").submit(**{"level": "easy"} | choices)
        self.match = self.visitor.path.removeprefix("/tables/")
        self.seat = self.reconnect()

    def reconnect(self):
        self.seat = InProcessSeat(self.app, self.match, browser=self.visitor.client)
        self.seat.join()
        return self.seat

    @property
    def view(self):
        return self.seat.catch_up()

    def deal(self):
        assert self.seat.pledge()["ok"] and self.seat.reveal()["ok"]
        return self

    def computer_moves(self):
        with self.app.app_context():
            is_due = computer.seat_to_move(event_store.load(self.match)) is not None
            computer.take_turn(self.match, sleep=lambda _seconds: None)
        return is_due

    def play(self, until=lambda view: False):
        """The person passes, and plays their last legal card."""
        while not until(view := self.view) and view["phase"] != "over":
            if view["legal"]:
                assert self.seat.act("pass" if view["phase"] == "auction" else view["legal"][-1])["ok"]
            else:
                assert self.computer_moves()
        return view


@pytest.fixture
def practise(app, monkeypatch):
    """The partner bids 8 when it can and the opponents pass, so that a test knows who declares."""
    asked = []

    def think(_function, level, view, seed):
        asked.append(view)
        if view["phase"] == "auction":
            return "8" if view["seat"] == 2 and "8" in view["legal"] else "pass"
        return levels.choose(level, view, seed=seed, clock=time.process_time)

    monkeypatch.setattr(process(app).computer_pool, "ask", think)

    def begin(*arguments, **choices):
        begun = Practice(app, *arguments, **choices)
        begun.asked = asked
        return begun

    return begin
