import html
import json
import pkgutil
import re

import pytest

from league.tables.review.analyst import Analyst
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
def resigned(dealt):
    """Makes a match that was given up as soon as it was dealt, and gives its id."""

    def make():
        seats = dealt()
        assert seats[0].send("resign")["ok"]
        return seats[0].match

    return make
