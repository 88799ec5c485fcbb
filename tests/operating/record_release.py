"""Has a release fill a site, and keeps what it wrote and said in a new folder of ``released``.

It drives the release with that release's own test support, so run it from a copy of the release:

    mkdir /tmp/release && git archive COMMIT | tar -x -C /tmp/release && cd /tmp/release
    PYTHONPATH=. CHECKOUT/.venv/bin/python -P CHECKOUT/tests/operating/record_release.py COMMIT NEW_FOLDER
"""

import html
import json
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import astuple
from datetime import UTC, datetime, timedelta
from itertools import chain, product
from pathlib import Path

import requests
from playwright.sync_api import sync_playwright

from tests.browser.witness import Witness
from tests.support.api import PASSWORD, Event
from tests.support.forking import batak
from tests.support.pages import forms_in
from tests.support.server import PUBLIC_HOST, Server
from tests.support.sockets import RemoteSeat, Seat, catch_up, play

UNHURRIED = {"move_seconds": 3600, "sit_down_seconds": 86_400}
VIEW_KEYS = """match version seat status phase rules deal dealer score actions hand dummy turn legal now clock result
secret players shuffle"""
COMMANDS = ("serve", "demo", "verify", "bot", "arena", "backup", "restore", "move", "recover")


class Evening:
    def __init__(self, server, browser):
        self.server, self.witness = server, Witness(server, browser)
        self.api, self.organiser, self.club = self.witness.api, self.witness.organiser, self.witness.club
        self.desk, self.events, self.tables, self.seats = requests.Session(), {}, {}, {}
        self.post("/sign-in", username=self.organiser.name, password=PASSWORD)

    def post(self, path, by=None, **fields):
        by = by or self.desk
        token = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', by.get(f"{self.server.url}/sign-in").text)[1]
        answer = by.post(self.server.url + path, {"csrf_token": token, **fields})
        answer.raise_for_status()
        return answer

    def event(self, kind, size, **plan):
        self.events[kind] = self.api.event(size, organiser=self.organiser, club=self.club, **plan)
        return self.events[kind]

    def sit(self, event, actions=None):
        """At every open table at once, as a duplicate round's shuffle needs, and so far into the first deal."""
        matches = self.api.matches(event, "ready", "playing")
        tables = [[RemoteSeat(self.server.url, each["id"], who) for who in event.seats(each)] for each in matches]
        if actions is not None:
            for step, seat in product((Seat.join, Seat.pledge, Seat.reveal), chain(*tables)):
                assert step(seat)["ok"]
            for seats in tables:
                catch_up(seats, seats[0].join()["view"]["version"])
                play(seats, until=lambda view: len(view["actions"]) >= actions)
        return tables

    def leave_standing(self, kind, event, actions):
        self.seats[kind], *others = self.sit(event, actions)
        for seats in others:
            assert seats[1].send("resign")["ok"]
        (match,) = self.api.matches(event, "ready", "playing")
        self.tables[kind] = {"match": match["id"], "event": event.id, "accounts": [*map(astuple, event.seats(match))]}
        return match["id"]

    def finished_live_event(self):
        """A browser sits at it, and keeps its receipt."""
        self.witness.sit_down()
        self.witness.deal()
        play(self.witness.seats)
        self.witness.page.wait_for_function(
            "match => JSON.parse(localStorage[`batak:receipt:${match}`]).ending", arg=self.witness.match
        )
        self.events["live"] = self.witness.event

    def paper_events(self):
        names = ["Şükrü Işık", "Nermin Öz", "Kâmil Çam", "İpek Ünal", "Can", "Oya"]
        event = self.event("paper", 3, name="Cuma Akşamı", play="paper", format="double_elimination", names=names)
        first = self.api.matches(event, "ready")[0]
        self.api.result(event, first, (-20, 90))
        assert self.api.result(event, first, (90, -20), reason="Yazboz ters okunmuş", confirm=True).status == 200
        self.api.play_out(event)

    def season(self):
        yesterday, path = datetime.now(UTC).date() - timedelta(1), f"/clubs/{self.club}/seasons/new"
        form = next(values for _, values in forms_in(self.desk.get(self.server.url + path).text) if "ends_on" in values)
        form |= {"name": "Kış Ligi", "starts_on": yesterday, "ends_on": yesterday + timedelta(90), "play": "paper"}
        page = self.post(path, **form | {"first_round_at": f"{yesterday}T20:00"})
        for letter, found in zip("AB", dict.fromkeys(re.findall(r'href="/tournaments/(\w+)"', page.text)), strict=True):
            division = self.events[f"division {letter}"] = Event(found, self.club, self.organiser, [], {})
            for number in (1, 2, 3):
                self.api.enter(division, f"{letter}{number}", [f"Misafir {letter}{number}{each}" for each in "xy"])
        self.season_path = page.url.removeprefix(self.server.url)
        self.post(f"{self.season_path}/start")
        assert self.api.result(division, self.api.matches(division, "ready")[0], (120, 40)).status == 200

    def duplicate_rounds(self):
        """The first has ended. In the second, one table has a result that is still secret."""
        event = self.event("duplicate", 4, name="Eşli Düplike", duplicate=True, **UNHURRIED)
        for seats in self.sit(event, actions=6):
            assert seats[1].send("resign")["ok"]
        self.leave_standing("duplicate", event, actions=6)

    def open_tables(self):
        self.leave_standing("not begun", self.event("not begun", 2, **UNHURRIED), actions=None)
        self.leave_standing("in play", self.event("in play", 2, **UNHURRIED), actions=23)
        match = self.leave_standing("paused table", self.event("paused table", 2, **UNHURRIED), actions=9)
        self.post(f"/matches/{match}/pause")
        self.leave_standing("paused round", event := self.event("paused round", 2, **UNHURRIED), actions=9)
        self.post(f"/tournaments/{event.id}/desk/pause")

    def passes(self):
        """One that is still on paper, and one whose guest is signed in with it."""
        path = f"/tournaments/{self.events['division A'].id}/passes"
        ticked = re.findall(r'name="(\w+)" value="(\d+)" checked', self.desk.get(self.server.url + path).text)
        sheet = html.unescape(self.post(path, **dict(ticked[:2])).text)
        (name, code), (other, used) = re.findall(r'<h2>(.*?)</h2>\s*<p class="pass-code">(.*?)</p>', sheet)
        self.post("/pass", by=(phone := requests.Session()), code=used)
        cookies = {self.organiser.name: self.desk.cookies.get_dict(), other: phone.cookies.get_dict()}
        return {"pass": {"name": name, "code": code}, "cookies": cookies}

    def answers(self):
        paths = ["/keys", "/archives", "/commitments", f"/clubs/{self.club}/ratings"]
        paths += [f"/players/{account.name}" for account in self.witness.accounts]
        paths += [f"/boards/weekly/{self.api.get('/boards/weekly/current')['week']}"]
        paths += [f"/tournaments/{event.id}" for event in self.events.values()]
        paths += [f"/tournaments/{self.events[kind].id}/archives" for kind in ("paper", "duplicate")]
        return {path: self.api.get(path) for path in paths}

    def addresses(self, code):
        """Those that end up on paper, in a bookmark or in a calendar."""
        paper, division = (f"/tournaments/{self.events[kind].id}" for kind in ("paper", "division B"))
        person = self.witness.seats[0].join()["view"]["players"][0]["id"]
        paths = [f"/j/{self.events['paper'].id}", f"/j/{self.events['paper'].id.upper()}", "/pass", f"/pass/{code}"]
        paths += [f"/verify{page}" for page in ("", "/aces", "/archives", "/commitments", "/batak-verify.html")]
        paths += [f"/verify?tournament={self.events['live'].id}&round=1", "/healthz", self.season_path]
        paths += [f"/tables/{self.witness.match}", f"/matches/{self.witness.match}", f"/players/{person}"]
        paths += [f"{paper}/print/{name}" for name in ("poster", "pairings?round=all", "standings", "bracket")]
        paths += [f"{paper}/tv", f"{division}/print/slips?round=2", f"{division}/calendar.ics"]
        paths += [f"/people/{person}/calendar.ics"]
        exports = product(("standings", "matches", "entries"), ("csv", "xlsx", "json"))
        return {path: self.page(path) for path in paths + [f"{paper}/export/{what}.{kind}" for what, kind in exports]}

    def page(self, path):
        answer = requests.get(self.server.url + path)
        answer.raise_for_status()
        seen = {"type": answer.headers["Content-Type"].partition(";")[0]}
        if "/export/" in path and not path.endswith("xlsx"):
            return seen | {"content": answer.json() if path.endswith("json") else answer.text}
        words = re.findall(r"UID:\S+|DTSTART\S+", answer.text) if path.endswith(".ics") else []
        return seen | {
            "words": words + [name for name in ("Cuma Akşamı", "Kış Ligi", "Misafir A1x") if name in answer.text]
        }

    def archive(self, path):
        answer = requests.get(f"{self.server.url}/api/v1{path}")
        answer.raise_for_status()
        return answer.content

    def files(self):
        receipt = self.witness.receipt
        first, second, *later = receipt["deals"]
        return {
            "openapi.json": self.archive("/openapi.json"),
            "match.json": self.archive(f"/matches/{self.witness.match}/archive"),
            "round.json": self.archive(f"/tournaments/{self.events['live'].id}/rounds/1/archive"),
            "paper.json": self.archive(f"/tournaments/{self.events['paper'].id}/archives"),
            "duplicate.json": self.archive(f"/tournaments/{self.events['duplicate'].id}/archives"),
            "receipt.json": json.dumps(receipt).encode(),
            "false-receipt.json": json.dumps(
                receipt | {"deals": [first | {"hand": second["hand"]}, second, *later]}
            ).encode(),
        }


def verdicts(folder, data):
    cases = "match.json receipt.json, round.json receipt.json, round.json false-receipt.json, receipt.json, "
    for case in (cases + "paper.json, duplicate.json").split(", "):
        done = batak("verify", "--json", *(folder / name for name in case.split()), data=data)
        verdict = json.loads(done.stdout.replace(f"{folder}/", ""))
        yield {"files": case.split(), "exit": done.returncode, "verdict": verdict}


def record(commit, folder, server, browser):
    evening = Evening(server, browser)
    evening.finished_live_event()
    evening.paper_events()
    evening.season()
    evening.duplicate_rounds()
    evening.open_tables()
    facts = {"commit": commit, "organiser": astuple(evening.organiser), "club": evening.club} | evening.passes()
    for kind, seats in evening.seats.items():
        views = [seat.join()["view"] for seat in seats]
        evening.tables[kind]["views"] = [{key: view[key] for key in VIEW_KEYS.split()} for view in views]
    facts |= {"finished_match": evening.witness.match, "tables": evening.tables, "answers": evening.answers()}
    facts["addresses"] = evening.addresses(facts["pass"]["code"])
    for name, content in evening.files().items():
        (folder / name).write_bytes(content)

    server.process.terminate()
    server.process.wait()
    facts["stopped_at"] = datetime.now(UTC).isoformat()
    facts["keys"] = {name: (server.data / name).read_text() for name in ("site.key", "cookie.key")}
    with closing(sqlite3.connect(server.data / "batak.sqlite3")) as database:
        (folder / "site.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    assert batak("backup", folder / "format-1.backup", data=server.data).returncode == 0
    facts["verdicts"] = list(verdicts(folder, server.data))
    helps = {command: batak(command, "--help", data=server.data).stdout for command in COMMANDS}
    facts["flags"] = {command: re.findall(r"^  (--[\w-]+)", text, re.MULTILINE) for command, text in helps.items()}
    (folder / "facts.json").write_text(json.dumps(facts, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")

    # What the release itself makes of the match in play, if each seat always takes its first legal action.
    server.start()
    (seats,) = evening.sit(evening.events["in play"])
    view, *_ = [seat.join()["view"] for seat in seats]
    while view["phase"] != "over":
        seat = next(each for each in seats if each.catch_up(view["version"])["legal"])
        view = seat.catch_up(seat.act(seat.view["legal"][0])["version"])
    (folder / "played-out.json").write_bytes(evening.archive(f"/matches/{view['match']}/archive"))


if __name__ == "__main__":
    commit, folder = sys.argv[1], Path(sys.argv[2]).resolve()
    folder.mkdir()
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        flags = [f"--host-resolver-rules=MAP {PUBLIC_HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell"), args=flags)
        running = Server(data)
        try:
            record(commit, folder, running, chromium)
        finally:
            running.stop()
