"""One browser that sits in seat 0 at one table after another. Sockets make every move, so that it only looks on."""

import json

from playwright.sync_api import expect

from tests.support.api import PASSWORD, Api
from tests.support.sockets import RemoteSeat, catch_up

PATIENCE_MS = 20_000
EVIDENCE = '<script id="evidence" type="application/json">'
NAMES = ["Ayşe", "Mehmet", "Gülsüm", "İsmail"]


class Witness:
    def __init__(self, server, browser, locale="en", **options):
        self.server, self.api, self.seats, self.errors, self.sent = server, Api(server.url), [], [], []
        self.organiser = self.api.account()
        self.club = self.api.call("POST", "/clubs", self.organiser, name="Çınaraltı Kıraathanesi")["id"]
        self.accounts = [self.api.member(self.club, f"{name} {self.organiser.name[6:]}") for name in NAMES]
        options = {"viewport": {"width": 360, "height": 640}, "reduced_motion": "reduce"} | options
        self.context = browser.new_context(base_url=server.public_url, locale=locale, **options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and self.errors.append(said.text))
        page.on("websocket", lambda socket: socket.on("framesent", lambda frame: self.sent.append(frame)))
        self.alarm, self.audit = page.locator("#alarm [role=alert]"), page.locator("#audit")
        page.goto("/sign-in?next=/healthz")
        page.fill("#username", self.accounts[0].name)
        page.fill("#password", PASSWORD)
        page.press("#password", "Enter")
        page.wait_for_url("/healthz")

    @property
    def receipt(self):
        return json.loads(self.page.evaluate("match => localStorage[`batak:receipt:${match}`]", self.match))

    def sit_down(self, more_pairs=0, **plan):
        organising = {"organiser": self.organiser, "club": self.club, "move_seconds": 600}
        self.event = self.api.event(0, start=False, **organising, **plan)
        for team in (0, 1):
            self.api.enter(self.event, f"Takım {team + 1}", self.accounts[team::2])
        for number in range(more_pairs):
            self.api.enter(self.event, f"Takım {number + 3}", [self.api.member(self.club) for _ in range(2)])
        self.api.start(self.event)
        [match] = [
            each for each in self.api.matches(self.event, "ready") if each["entries"][0] == self.event.entries[0]
        ]
        self.match, self.seats = match["id"], self.sockets_at(match)
        self.sent.clear()
        self.page.goto(f"/tables/{self.match}")
        self.seats[1].wait_for(lambda view: view["seated"][0])

    def sockets_at(self, match):
        seats = [RemoteSeat(self.server.url, match["id"], account) for account in self.event.seats(match)]
        for seat in seats:
            seat.join()
        return seats

    def lock(self):
        for seat in self.seats[1:]:
            assert seat.pledge()["ok"]

    def deal(self):
        self.lock()
        for seat in self.seats[1:]:
            assert seat.reveal()["ok"]
        catch_up(self.seats, self.seats[1].wait_for(lambda view: view["phase"] == "auction")["version"])

    def play_a_match(self, actions=1):
        """Seat 1 resigns after so many actions."""
        self.sit_down()
        self.deal()
        self.play(actions)
        assert self.seats[1].send("resign")["ok"]

    def play(self, count):
        """All pass, so that the dealer declares; after that, each plays the first legal action."""
        for _ in range(count):
            view = self.seats[1].view
            seat = self.seats[view["clock"]["seat"]]
            legal = seat.catch_up(view["version"])["legal"]
            catch_up(self.seats, seat.act("pass" if "pass" in legal else legal[0])["version"])

    def verdict(self, state):
        expect(self.audit).to_have_attribute("data-verdict", state)
        return self.audit

    def open_verdict(self):
        self.page.locator("#verdict").click()

    def download(self, button):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name=button).click()
        self.downloaded = download.value
        return json.loads(download.value.path().read_text().rpartition(EVIDENCE)[2].removesuffix("</script>"))

    def leave(self):
        """A player sits at one table at a time."""
        while self.seats:
            self.seats.pop().close()
        while unfinished := self.api.matches(self.event, "ready", "playing"):
            assert self.api.result(self.event, unfinished[0], (1, 0), reason="The test is over").status == 200
        self.page.goto("about:blank")
        errors, self.errors[:] = list(self.errors), []
        assert not errors, errors
