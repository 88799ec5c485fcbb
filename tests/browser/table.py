"""A live match on a real server, with browsers at some seats and sockets at the rest."""

import json
import re
import time
from functools import cache
from pathlib import Path

from tests.browser.seat import PATIENCE_MS, Seat
from tests.support.api import PASSWORD, Api
from tests.support.confirming import confirmation_on
from tests.support.needs import skip_unless_in_ci
from tests.support.sockets import RemoteSeat

PHONE = {"width": 360, "height": 640}
LANDSCAPE = {"width": 740, "height": 360}
DESKTOP = {"width": 1280, "height": 800}
NAMES = ["Ayşe", "Mehmet", "Gülsüm Karaosmanoğlu", "İsmail"]
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# A rule's impact is fixed, so the mild ones need not run.
SERIOUS_VIOLATIONS = """async () => {
  const mild = axe._audit.rules.filter((rule) => ["minor", "moderate"].includes(rule.impact));
  const rules = Object.fromEntries(mild.map((rule) => [rule.id, { enabled: false }]));
  const { violations } = await axe.run({ resultTypes: ["violations"], rules });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html, node.failureSummary]));
}"""
POST = """async ([path, fields]) => {
  const token = document.querySelector("[name$=csrf_token]").value;
  const prefixes = ["", ...Object.keys(fields).map((name) => name.slice(0, name.indexOf("-") + 1))];
  const tokens = Object.fromEntries(prefixes.map((prefix) => [`${prefix}csrf_token`, token]));
  const answer = await fetch(path, { method: "POST", body: new URLSearchParams({ ...fields, ...tokens }) });
  return [answer.status, await answer.text()];
}"""


class Line:
    """Stands between a page and the server, to listen, to rewrite frames, or to fail."""

    def __init__(self, upward=str, downward=str):
        self.upward, self.downward, self.frames, self.ends, self.is_cut = upward, downward, [], [], False

    def attach(self, context):
        context.route_web_socket("**/socket.io/**", self._relay)
        context.route(re.compile("transport=polling"), lambda polling: polling.abort())

    def _relay(self, page_end):
        if self.is_cut:
            return
        server_end = page_end.connect_to_server()
        self.ends += [page_end, server_end]
        page_end.on_message(lambda frame: (self.frames.append(frame), server_end.send(self.upward(frame))))
        server_end.on_message(lambda frame: page_end.send(self.downward(frame)))

    def sent(self, event):
        return [json.loads(frame[frame.index("[") :])[1] for frame in self.frames if f'["{event}"' in frame]

    def cut(self):
        self.is_cut = True
        for end in self.ends:
            end.close()

    def mend(self, page):
        self.is_cut = False
        page.evaluate("dispatchEvent(new Event('online'))")


@cache
def _club_of(server):
    """Passwords are slow on purpose, so a server's tables share their people and their sign-ins."""
    api = Api(server.url)
    organiser = api.account()
    club = api.call("POST", "/clubs", organiser, name="Çınaraltı Kıraathanesi")["id"]
    return organiser, club, [api.member(club, name) for name in NAMES], {}


class Table:
    def __init__(self, server, browser, **plan):
        self.server, self.browser, self.api = server, browser, Api(server.url)
        organiser, club, self.accounts, self.sign_ins = _club_of(server)
        plan = {"move_seconds": 60, "reserve_seconds": 600} | plan
        self.event = self.api.event(0, start=False, organiser=organiser, club=club, **plan)
        for team in (0, 1):
            self.api.enter(self.event, f"Takım {team + 1}", self.accounts[team::2])
        self.api.start(self.event)
        [match] = self.api.matches(self.event)
        assert self.event.seats(match) == self.accounts
        self.match, self.url = match["id"], f"{server.public_url}/tables/{match['id']}"
        self.seats, self.sockets, self.pages, self.page_errors = {}, {}, [], []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()
        for page in self.pages:
            page.context.close()
        for match in self.api.matches(self.event, "ready", "playing"):  # a player sits at one table at a time
            assert self.api.result(self.event, match, (1, 0), reason="The test is over").status == 200
        assert self.page_errors == []

    def sit(self, number, size, **options):
        """A new device of that seat's player. The first one makes the seat's moves."""
        if number not in self.sign_ins:
            self.sign_ins[number] = self.sign_in(NAMES[number])
        seat = self.watch(size, storage_state=self.sign_ins[number], **options)
        self.seats.setdefault(number, seat)
        return seat

    def watch(self, size, line=None, script="", **options):
        context = self.browser.new_context(viewport=size, **{"locale": "tr", "reduced_motion": "reduce"} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(script)
        if line:
            line.attach(context)
        page = context.new_page()
        self.pages.append(page)
        page.on("pageerror", lambda error: self.page_errors.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and self.page_errors.append(said.text))
        page.goto(self.url)
        page.locator("#table[data-version]").wait_for()
        return Seat(page)

    def sign_in(self, name):
        with self.browser.new_context() as context:
            page = context.new_page()
            page.goto(f"{self.server.public_url}/sign-in?next=/healthz")
            page.locator("[name=username]").fill(name)
            page.locator("[name=password]").fill(PASSWORD)
            page.keyboard.press("Enter")
            page.wait_for_url(f"{self.server.public_url}/healthz")
            return context.storage_state()

    def socket(self, number):
        if number not in self.sockets:
            account = None if number is None else self.accounts[number]
            self.sockets[number] = RemoteSeat(self.server.url, self.match, account)
            self.sockets[number].join()
        return self.sockets[number]

    def hang_up(self):
        while self.sockets:
            self.sockets.popitem()[1].close()

    def view(self, number=None):
        """What the server shows to that seat now; to a watcher, without one."""
        return self.socket(number).join()["view"]

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not condition(view := self.socket(None).view):
            assert time.monotonic() < deadline, view
            self.next_frames()  # a Line relays only while Playwright is being called
        return view

    def next_frames(self):
        for page in self.pages:
            if not page.is_closed():
                page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def lock(self):
        for number in {0, 1, 2, 3} - self.seats.keys():
            self.socket(number).pledge()
        self.wait_until(lambda view: view["phase"] == "shuffle")

    def begin(self, declarer):
        """Deals. In every auction ``declarer`` will bid 8, and the others pass."""
        self.declarer = declarer
        self.lock()
        for number in {0, 1, 2, 3} - self.seats.keys():
            self.socket(number).reveal()
        self.wait_until(lambda view: view["phase"] == "auction")

    def step(self):
        view = self.socket(None).view
        actor = view["clock"]["seat"]
        call = ("8" if actor == self.declarer else "pass") if view["phase"] == "auction" else None
        if seat := self.seats.get(actor):
            seat.wait_for_version(view["version"])
            seat.move(call)
        else:
            legal = self.socket(actor).catch_up(view["version"])["legal"]
            assert self.socket(actor).act(call or legal[-1]).get("ok")
        return self.socket(None).catch_up(view["version"] + 1)

    def play_until(self, condition):
        view = self.view()
        while not condition(view):
            view = self.step()

    def rush_until(self, condition):
        """Sockets make every move, browsers' too. Each keeps its high cards for last, which leads to claims."""
        view = self.view()
        while view["phase"] != "over":
            actor = self.socket(view["clock"]["seat"])
            if condition(own := actor.catch_up(view["version"])):
                return own
            if own["phase"] == "auction":
                action = "8" if own["seat"] == self.declarer else "pass"
            else:
                action = min(own["legal"], key=lambda card: "23456789TJQKA".find(card[-1]))
            view = self.socket(None).catch_up(actor.act(action)["version"])
        return None

    def post(self, name, path, **fields):
        """Sends a form of the site as that person, confirms it if asked, and gives the page that answers."""
        with self.browser.new_context(storage_state=self.sign_in(name), base_url=self.server.public_url) as context:
            page = context.new_page()
            page.goto("/account")
            status, text = page.evaluate(POST, [path, fields])
            if yes := confirmation_on(text):
                status, text = page.evaluate(POST, [path, fields | yes])
            assert status == 200, path
            return text

    def archive(self):
        path = f"/matches/{self.match}/archive"
        self.wait_until(lambda _: self.api.attempt("GET", path).status == 200)
        return self.api.get(path)

    def serious_violations(self, seat):
        return serious_violations(seat.page)


def serious_violations(page):
    if not AXE.exists():
        skip_unless_in_ci("axe-core is not installed: run npm ci")
    if not page.evaluate("'axe' in window"):
        # As a script, which Chromium compiles once for all pages; Playwright's eval is compiled anew in each.
        devtools = page.context.new_cdp_session(page)
        devtools.send("Runtime.evaluate", {"expression": AXE.read_text()})
        devtools.detach()
    return page.evaluate(SERIOUS_VIOLATIONS)
