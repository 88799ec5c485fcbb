"""A table's link reaches a friend by the phone's share sheet, or else by the clipboard."""

import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD

# Like a phone's, it exists only in a secure context, needs a tap, and stays open until the test answers it.
SHARE_SHEET = """if (isSecureContext) {
  window.shared = [];
  navigator.share = (what) => new Promise((send, fail) => {
    if (!window.event?.isTrusted) throw new DOMException("", "NotAllowedError");
    if (window.answer) throw new DOMException("", "InvalidStateError");
    shared.push(what);
    window.answer = (fault) => { window.answer = null; fault ? fail(new DOMException("", fault)) : send(); };
  });
}"""
# A live page redraws itself once it has connected, which would take the word off the button.
HAS_CAUGHT_UP = """() => performance.getEntriesByName(location.href, "resource").some(
  (fetched) => performance.now() > fetched.responseEnd + 200)"""


@pytest.fixture
def waiting_at(phone, server_api):
    def open_a_table(site, script):
        account = server_api.account()
        phone.add_init_script(script)
        phone.goto(f"{site}/sign-in?next=/lobby")
        phone.locator("[name=username]").fill(account.name)
        phone.locator("[name=password]").fill(PASSWORD)
        phone.keyboard.press("Enter")
        phone.get_by_label("With my partner").check()
        phone.get_by_role("button", name="3 deals").tap()
        phone.locator("#partner-link").wait_for()
        phone.wait_for_function(HAS_CAUGHT_UP)
        return phone, phone.locator("#partner-link-share"), phone.locator("#partner-link").input_value()

    return open_a_table


def pasted(page):
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+V")
    return page.evaluate("document.activeElement.value")


def test_the_sheet_gets_the_link_once_and_closing_it_is_no_fault(waiting_at, server):
    page, button, link = waiting_at(server.url, SHARE_SHEET)
    button.tap()
    button.tap()
    page.evaluate("answer('AbortError')")
    assert page.evaluate("shared") == [{"url": link}]
    expect(button).to_have_text("Share")

    button.tap()
    page.evaluate("answer()")
    assert page.evaluate("shared") == [{"url": link}] * 2
    expect(button).to_have_text("Share")


def test_a_sheet_that_fails_leaves_the_link_on_the_clipboard(waiting_at, server):
    page, button, link = waiting_at(server.url, SHARE_SHEET)
    button.tap()
    page.evaluate("answer('NotAllowedError')")
    expect(button).to_have_text("Copied")
    assert pasted(page) == link


@pytest.mark.parametrize(
    ("site", "script"),
    [("url", "delete Navigator.prototype.share"), ("public_url", SHARE_SHEET)],
    ids=["no sheet", "plain http"],
)
def test_without_a_sheet_the_link_is_copied(waiting_at, server, site, script):
    page, button, link = waiting_at(getattr(server, site), script)
    assert page.evaluate("'share' in navigator") is False
    button.tap()
    expect(button).to_have_text("Copied")
    assert pasted(page) == link


def test_a_link_that_could_not_be_copied_is_selected_and_not_called_copied(waiting_at, server):
    page, button, link = waiting_at(server.public_url, "document.execCommand = () => false")
    button.tap()
    expect(button).to_have_text("Copy it by hand")
    assert page.evaluate("String(getSelection())") == link
