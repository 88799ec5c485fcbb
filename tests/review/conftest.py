import html
import json
import pkgutil
import re

import pytest

from engine.rules import Rules
from league.db import transaction
from league.tables import log, playing, practice, shuffling
from league.tables.review.analyst import Analyst
from league.tables.state import Event, Kind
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
        self.app, self.clock, self.analyst = app, clock, Analyst()
        self.analyst.pool = self.bench = Bench()

    def work(self):
        with self.app.app_context():
            self.analyst.work(self.clock.now)

    def keep_claim(self):
        with self.app.app_context():
            self.analyst.keep_claim(self.clock.now)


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

    def make(*moves):
        with app.app_context(), transaction():
            person = practice.newcomer(clock.now)
            table = log.load(practice.begin(person, "easy", Rules(), clock.now))
            table = shuffling.deal(log.record(table, Event(Kind.LOCK, 0)), clock.now)
            for move in moves:
                undo = Event(Kind.UNDO, 0, value=move)
                table = log.record(table, undo if isinstance(move, int) else playing.move(table.game, move, 0))
            return playing.resign(table, person.id, clock.now).terms.match_id

    return make
