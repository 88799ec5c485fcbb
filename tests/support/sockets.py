"""A player or watcher on a socket, who keeps everything that the server ever sent."""

import json
import random
import secrets
import threading

import socketio

from engine import shuffle
from league.core.realtime.server import socketio as site_sockets


class Seat:
    def __init__(self, match):
        self.match, self.view, self.traffic, self.contribution = match, None, [], secrets.token_hex(32)

    def send(self, event, **payload):
        ack = self.call(event, {"match": self.match, **payload})
        self.receive("ack", ack)
        return ack

    def receive(self, event, data):
        self.traffic.append((event, data))
        view = data if event == "view" else data.get("view")
        if view and view["match"] == self.match and (self.view is None or view["version"] >= self.view["version"]):
            self.view = view

    def join(self):
        ack = self.send("join")
        self.shuffle = ack["view"]["shuffle"]
        return ack

    def pledge(self):
        index = 4 * self.shuffle["table"] + self.view["seat"]
        return self.send("pledge", pledge=shuffle.pledge(self.shuffle["id"], index, self.contribution))

    def reveal(self):
        return self.send("reveal", contribution=self.contribution)

    def act(self, action):
        return self.send("act", version=self.view["version"], action=action)


class InProcessSeat(Seat):
    def __init__(self, app, match, account=None, browser=None):
        super().__init__(match)
        auth = account and {"token": account.token}
        self.client = site_sockets.test_client(
            app, auth=auth, headers={"Accept-Language": "en"}, flask_test_client=browser
        )

    def call(self, event, payload):
        return self.client.emit(event, payload, callback=True)

    def catch_up(self, version=0):
        for message in self.client.get_received():
            self.receive(message["name"], json.loads(json.dumps(message["args"][0])))
        assert self.view["version"] >= version
        return self.view

    def close(self):
        if self.client.is_connected():
            self.client.disconnect()


class RemoteSeat(Seat):
    def __init__(self, url, match, account=None, cookies=()):
        super().__init__(match)
        self.news = threading.Condition()
        self.client = socketio.Client(reconnection=False)
        self.client.on("*", self.receive)
        headers = {"Cookie": "; ".join(f"{each.name}={each.value}" for each in cookies)} if cookies else {}
        self.client.connect(url, headers, account and {"token": account.token}, ["websocket"], wait_timeout=30)

    def call(self, event, payload):
        return self.client.call(event, payload, timeout=30)

    def receive(self, event, data):
        with self.news:
            super().receive(event, data)
            self.news.notify_all()

    def catch_up(self, version=0):
        return self.wait_for(lambda view: view["version"] >= version)

    def wait_for(self, condition):
        with self.news:
            assert self.news.wait_for(lambda: condition(self.view), timeout=30), self.view
            return self.view

    def close(self):
        # The client's polite goodbye waits three seconds for its own reader.
        if self.client.eio.ws:
            self.client.eio.ws.abort()


def seats_at(app, event, match):
    return [InProcessSeat(app, match["id"], account) for account in event.seats(match)]


def sit_down(seats):
    for step in (Seat.join, Seat.pledge, Seat.reveal):
        for seat in seats:
            ack = step(seat)
            assert ack.get("ok"), ack
    return catch_up(seats, seats[-1].join()["view"]["version"])


def catch_up(seats, version=0):
    for seat in seats:
        seat.catch_up(version)
    return seats[0].view


def mover(seats):
    catch_up(seats)
    return next(seat for seat in seats if seat.view["legal"])


def play(seats, until=lambda view: False, seed=0):
    """Plays seeded legal moves, bidding modestly, until the match is over or ``until`` holds."""
    choices, view = random.Random(seed), catch_up(seats)
    while view["phase"] != "over" and not until(view):
        seat = mover(seats)
        legal = seat.view["legal"]
        ack = seat.act(choices.choice(["pass", "pass", *legal[:2]] if view["phase"] == "auction" else legal))
        assert ack.get("ok"), ack
        view = catch_up(seats, ack["version"])
    return view
