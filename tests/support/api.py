"""The HTTP API as an outside program uses it, against a real server or the in-process site."""

import json
from dataclasses import dataclass
from itertools import count

import requests

PASSWORD = "correct horse"
_serial = count(1)


@dataclass(frozen=True)
class Account:
    name: str
    token: str


@dataclass
class Answer:
    status: int
    body: dict


@dataclass
class Event:
    id: str
    club: str
    organiser: Account
    entries: list[str]
    players: dict[str, list]  # by entry: accounts in a live event, guests' names on paper

    def seats(self, match):
        first, second = (self.players[entry] for entry in match["entries"])
        return [first[0], second[0], first[1], second[1]]


class Api:
    def __init__(self, url):
        self.url = url

    def send(self, method, path, headers, body):
        response = requests.request(method, self.url + path, headers=headers, json=body, timeout=60)
        return Answer(response.status_code, response.json())

    def attempt(self, method, path, who=None, **body):
        headers = {"Accept-Language": "en"} | ({"Authorization": f"Bearer {who.token}"} if who else {})
        return self.send(method, f"/api/v1{path}", headers, body or None)

    def call(self, method, path, who=None, **body):
        answer = self.attempt(method, path, who, **body)
        assert answer.status < 300, answer
        return answer.body

    def get(self, path):
        return self.call("GET", path)

    def account(self, name=None):
        name = name or f"oyuncu{next(_serial)}"
        return Account(name, self.call("POST", "/accounts", username=name, password=PASSWORD)["token"])

    def event(self, size=2, *, start=True, names=None, organiser=None, club=None, **plan):
        """A tournament with ``size`` entries: of new accounts if it is live, of guests if it is on paper."""
        plan = {"name": "Kış Kupası", "format": "round_robin", "deals": 3} | plan
        organiser = organiser or self.account()
        club = club or self.call("POST", "/clubs", organiser, name="Çınaraltı Kıraathanesi")["id"]
        event = Event(self.call("POST", "/tournaments", organiser, club=club, **plan)["id"], club, organiser, [], {})
        names, per_entry = iter(names or ()), 1 if plan["format"] == "individual" else 2
        for number in range(1, size + 1):
            if plan.get("play") == "paper":
                players = [next(names, f"Misafir {number}{letter}") for letter in "ab"[:per_entry]]
            else:
                players = [self.member(club, next(names, None)) for _ in range(per_entry)]
            self.enter(event, f"Takım {number}", players)
        if start:
            self.start(event)
        return event

    def member(self, club, name=None):
        account = self.account(name)
        self.call("POST", f"/clubs/{club}/members", account)
        return account

    def enter(self, event, name, players):
        names = [getattr(player, "name", player) for player in players]
        entry = self.call("POST", f"/tournaments/{event.id}/entries", event.organiser, name=name, players=names)["id"]
        event.entries.append(entry)
        event.players[entry] = players
        return entry

    def start(self, event):
        self.call("POST", f"/tournaments/{event.id}/start", event.organiser)

    def state(self, event):
        return self.get(f"/tournaments/{event.id}")

    def matches(self, event, *statuses):
        return [match for match in self.state(event)["matches"] if not statuses or match["status"] in statuses]

    def live_match(self, **plan):
        """An open table: its match's id, its four accounts by seat, and its event."""
        event = self.event(2, **plan)
        (match,) = self.matches(event)
        return match["id"], event.seats(match), event

    def result(self, event, match, score, **more):
        return self.attempt("PUT", f"/matches/{match['id']}/result", event.organiser, score=list(score), **more)

    def play_out(self, event, score=lambda match: (100, 50)):
        """Enters paper results until the event is over."""
        while ready := self.matches(event, "ready"):
            for match in ready:
                assert self.result(event, match, score(match)).status == 200
        return self.state(event)


class InProcessApi(Api):
    def __init__(self, app):
        self.client = app.test_client(use_cookies=False)

    def send(self, method, path, headers, body):
        response = self.client.open(
            path, method=method, headers=headers, data=body and json.dumps(body), mimetype="application/json"
        )
        return Answer(response.status_code, response.get_json())
