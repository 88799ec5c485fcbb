"""The table and the TV keep the screen on, or say that they cannot."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table

# Chromium's own lock, under WebKit's rule: it is given first during a tap, and after that at any time.
WEBKITS_WAKE_LOCK = """if (navigator.wakeLock) {
  window.locks = [];
  const request = navigator.wakeLock.request.bind(navigator.wakeLock);
  navigator.wakeLock.request = async (kind) => {
    const isTap = ["click", "touchend", "keydown"].includes(window.event?.type);
    if (!locks.length && !isTap) throw new DOMException("", "NotAllowedError");
    const lock = await request(kind);
    locks.push(lock);
    return lock;
  };
}"""
HIDE_AND_SHOW = """async () => {
  const turn = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await locks[0].release();
  turn(true);
  await new Promise((done) => setTimeout(done));
  const askedWhileHidden = locks.length > 1;
  turn(false);
  return askedWhileHidden;
}"""
RELEASED = "locks.map((lock) => lock.released)"


@pytest.fixture(scope="module")
def table(server, browser):
    with Table(server, browser) as table:
        yield table


@pytest.mark.parametrize("path", ["/tables/{0.match}", "/tournaments/{0.event.id}/tv"])
def test_the_lock_is_taken_on_a_tap_and_again_after_the_page_was_hidden(phone, table, server, path):
    phone.context.grant_permissions(["screen-wake-lock"])
    phone.add_init_script(WEBKITS_WAKE_LOCK)
    phone.goto(server.url + path.format(table))
    assert phone.evaluate(RELEASED) == []

    phone.touchscreen.tap(180, 320)
    phone.wait_for_function("() => locks.length")
    phone.touchscreen.tap(180, 320)
    assert phone.evaluate(RELEASED) == [False]

    assert phone.evaluate(HIDE_AND_SHOW) is False
    phone.wait_for_function("() => locks.length > 1")
    assert phone.evaluate(RELEASED) == [True, False]


def test_only_on_plain_http_does_the_tv_ask_for_auto_lock_to_be_turned_off(phone, table, server):
    for site, is_said in ((server.url, False), (server.public_url, True)):
        phone.goto(f"{site}/tournaments/{table.event.id}/tv")
        expect(phone.locator(".slide.shown")).to_be_visible()
        expect(phone.get_by_text("Turn off auto-lock")).to_be_visible(visible=is_said)
