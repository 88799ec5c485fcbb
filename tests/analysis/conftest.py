import html
import json
import pkgutil
import re

import pytest

from engine.rules import Rules
from league.accounts import visitors
from league.analysis import jobs
from league.core.db import transaction
from league.core.process import ProcessState, install, process
from league.practice import operations as practice
from league.tables import event_store
from league.tables.commands import fair_shuffle, moves
from league.tables.state import Event, EventKind
from tests.support.sockets import InProcessSeat, play, sit_down


class Reader:
    """Someone who is not signed in, and sends what the review page sends."""

    def __init__(self, app, match):
        self.client, self.path = app.test_client(), f"/matches/{match}/review"
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
        self.token = re.search(r'name="csrf_token"[^>]*value="([^"]+)"', self.client.get("/sign-in").text)[1]

    def page(self):
        return self.client.get(self.path)

    def shown(self):
        return json.loads(html.unescape(re.search(r'data-review="([^"]+)"', self.page().text)[1]))

    def ask(self):
        return self.client.post(f"{self.path}/analysis", headers={"X-CSRFToken": self.token})

    def look(self):
        return self.client.get(f"{self.path}/analysis")

    def step(self, deal, at, *moves, **more):
        sent = {"headers": {"X-CSRFToken": self.token}, "data": {"moves": " ".join(moves), **more}}
        return self.client.post(f"{self.path}/analysis/again/{deal}/{at}", **sent)


class Bench:
    """Stands in for a worker process, and notes its calls. ``meanwhile`` happens while it is at work."""

    def __init__(self):
        self.calls, self.meanwhile = [], lambda: None

    def ask(self, function, *arguments):
        self.calls.append(arguments)
        self.meanwhile()
        return pkgutil.resolve_name(function)(*json.loads(json.dumps(arguments)))


class Process:
    """One process of the site, as far as reviews go."""

    def __init__(self, app, clock):
        self.app, self.clock, self.bench = app, clock, Bench()
        self.state = ProcessState(analysis_pool=self.bench)

    def work(self):
        self._run(jobs.work)

    def keep_claim(self):
        self._run(jobs.keep_claim)

    def _run(self, job):
        other = process(self.app)
        install(self.app, self.state)
        try:
            with self.app.app_context():
                job(self.clock.now)
        finally:
            install(self.app, other)


@pytest.fixture
def reader(app):
    return lambda match: Reader(app, match)


@pytest.fixture
def new_process(app, clock):
    return lambda: Process(app, clock)


@pytest.fixture
def dealt(app, api):
    """Makes a tournament's match, plays it ``until`` a view, and gives its seats."""

    def make(until=lambda view: True, **plan):
        match, accounts, _ = api.live_match(**plan)
        seats = [InProcessSeat(app, match, account) for account in accounts]
        sit_down(seats)
        play(seats, until)
        return seats

    return make


@pytest.fixture
def resigned(app, clock):
    """Makes a practice match, gives it up after these calls, and gives its id. A number undoes all but that many."""

    def make(*steps):
        with app.app_context(), transaction():
            person = visitors.newcomer(clock.now)
            table = event_store.load(practice.begin(person, "easy", Rules(), clock.now))
            table = fair_shuffle.deal(event_store.record(table, Event(EventKind.LOCK, 0)), clock.now)
            for move in steps:
                undo = Event(EventKind.UNDO, 0, value=move)
                table = event_store.record(
                    table, undo if isinstance(move, int) else Event(EventKind.ACT, 0, table.game.actor, [move, 0])
                )
            return moves.resign(table, person.id, clock.now).terms.match_id

    return make
