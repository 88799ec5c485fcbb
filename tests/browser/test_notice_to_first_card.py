"""From a push on a phone whose page is closed to the first card of a league's match.

Chromium has no push service without Google's, so the subscription is the stand-in's, and what that decrypts is handed
to the service worker through DevTools.
"""

import json
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.seat import PATIENCE_MS, Seat
from tests.browser.table import PHONE, serious_violations
from tests.support.api import PASSWORD, Api
from tests.support.home_league import WEEK_MINUTES
from tests.support.push_service import PushService
from tests.support.server import Server
from tests.support.sockets import RemoteSeat

PUSH_MANAGER = """{
  const { endpoint, ...keys } = %s;
  const subscription = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: async () => localStorage.clear() };
  PushManager.prototype.getSubscription = async () => (localStorage.key_of_site ? subscription : null);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.key_of_site = applicationServerKey;
    return subscription;
  };
  Object.defineProperty(Notification, "permission", { value: "granted" });
  Notification.requestPermission = async () => "granted";
}"""
# The headless shell has no tray, and lets a worker open no window without a real tap.
TRAY = """() => {
  self.shown = new Promise((show) => {
    registration.showNotification = async (title, options) => show({ title, ...options });
  });
}"""
TAP = """async () => {
  const notification = { ...(await self.shown), close() {} };
  const url = await new Promise((open) => {
    clients.openWindow = open;
    dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
  });
  return [notification.title, url];
}"""


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    service = PushService(tmp_path_factory.mktemp("push"))
    yield service
    service.close()


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("site"), **service.settings())
    yield running
    running.stop()


def open_choices(page, site, account):
    page.goto(f"{site}/sign-in?next=/notices/choices")
    page.fill("[name=username]", account.name)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")


def deliver(page, site, post):
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"]))
    devtools.send("ServiceWorker.enable")
    while not registrations:
        page.wait_for_timeout(50)
    data = json.dumps({key: post[key] for key in ("title", "body", "url", "tag", "lang")})
    message = {"origin": site, "registrationId": registrations[0]["registrationId"], "data": data}
    devtools.send("ServiceWorker.deliverPushMessage", message)


def test_three_are_waiting_and_the_fourth_comes_by_a_tap_and_plays(server, service, phone):
    weekly = {"first_round_at": datetime.now(UTC).isoformat(), "round_every_minutes": WEEK_MINUTES, "timing": "window"}
    match, accounts, _event = Api(server.url).live_match(**weekly, move_seconds=60)
    phone.context.add_init_script(PUSH_MANAGER % json.dumps(service.subscription("fourth")))
    open_choices(phone, server.url, accounts[0])
    phone.get_by_label("Quiet from").select_option("8")
    phone.get_by_role("button", name="Save").tap()
    phone.get_by_role("button", name="Turn notices on").tap()
    expect(phone.get_by_text("Notices come to this device")).to_be_visible()
    assert serious_violations(phone) == []
    key = phone.evaluate("localStorage.key_of_site")
    (worker,) = phone.context.service_workers
    worker.evaluate(TRAY)
    phone.goto("about:blank")

    others = {number: RemoteSeat(server.url, match, accounts[number]) for number in (1, 2, 3)}
    try:
        for seat in others.values():
            seat.join()
            seat.pledge()
        while not (posts := [post for post in service.wait_for() if "waiting" in post["title"]]):
            pass
        assert posts[0]["key"] == key
        deliver(phone, server.url, posts[0])
        title, url = worker.evaluate(TAP)
        assert (title, url) == ("Three are waiting for you at the table.", f"{server.url}/tables/{match}")

        phone.goto(url)
        fourth = Seat(phone)
        fourth.wait_for_phase("shuffle")
        for seat in others.values():
            seat.catch_up(fourth.version)
            seat.reveal()
        fourth.wait_for_phase("auction")
        while (view := others[1].join()["view"])["turn"] != 0 or view["phase"] != "play":
            if (due := view["clock"]["seat"]) == 0:
                fourth.wait_for_version(view["version"])
                fourth.move()
            else:
                legal = others[due].catch_up(view["version"])["legal"]
                others[due].act("8" if due == 1 and "8" in legal else "pass" if "pass" in legal else legal[0])
        fourth.wait_for_version(view["version"])
        card = fourth.move()
        assert others[1].catch_up(view["version"] + 1)["actions"][-1] == card
    finally:
        for seat in others.values():
            seat.close()


def test_on_plain_http_the_page_says_why_there_is_no_push(server, phone):
    open_choices(phone, server.public_url, Api(server.url).account())
    expect(phone.get_by_text("this one is plain http")).to_be_visible()
    expect(phone.get_by_role("button", name="Turn notices on")).to_be_hidden()


def test_an_iphone_is_sent_to_its_home_screen(server, browser):
    with browser.new_context(viewport=PHONE, locale="en", has_touch=True, user_agent="Mozilla/5.0 (iPhone)") as context:
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script("delete window.PushManager")
        open_choices(page := context.new_page(), server.url, Api(server.url).account())
        expect(page.get_by_text("Add to Home Screen")).to_be_visible()
