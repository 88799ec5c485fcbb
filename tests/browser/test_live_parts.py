"""A part of a page that is kept up to date takes nothing from whoever is using it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.signed_in import page_of
from tests.browser.table import Table


def redraw(page):
    """Waits until the part has been drawn anew, which takes away an attribute that the server never sent."""
    page.locator("#event-heading").evaluate("part => part.setAttribute('data-old', '')")
    page.evaluate("(source) => void import(source).then((live) => live.refresh())", live_module(page))
    expect(page.locator("[data-old]")).to_have_count(0, timeout=20_000)


def live_module(page):
    return page.locator("script[src*='site/main.js']").get_attribute("src").replace("main.js", "live.js")


@pytest.fixture
def running(server, browser):
    with Table(server, browser) as table, page_of(server, browser, table.event.organiser) as page:
        table.begin(0)
        page.goto(f"/tournaments/{table.event.id}/desk")
        yield table, page


def test_a_running_clock_takes_neither_the_focus_nor_a_slow_click(running):
    table, page = running
    clock, more_time = page.locator(".moving b"), page.get_by_role("button", name="+2 min")
    more_time.focus()
    expect(clock).not_to_have_text(clock.inner_text(), timeout=20_000)
    expect(more_time).to_be_focused()

    more_time.hover()
    page.mouse.down()
    with page.expect_response("**/desk"):
        assert table.socket(0).send("call_director")["ok"]  # its notice would push the button down
    with page.expect_navigation():
        page.mouse.up()
    page.get_by_role("link", name="Public log").click()
    expect(page.get_by_text("2 minute(s) added")).to_have_count(1)


def test_a_focused_button_never_turns_into_another(running):
    table, page = running
    page.get_by_role("button", name="Pause", exact=True).focus()
    table.post(table.event.organiser.name, f"/matches/{table.match}/pause")
    expect(page.get_by_role("button", name="Resume", exact=True)).not_to_be_focused(timeout=20_000)


def test_a_form_on_its_way_keeps_its_stamp_and_gets_a_fresh_one_after_back(running):
    _table, page = running
    stamp = page.locator("form[action*=add_time] [name=drawn_as]")
    page.route(re.compile("/add_time"), lambda route: route.fulfill(status=204))
    with page.expect_request(re.compile("/add_time")) as sent:
        page.get_by_role("button", name="+2 min").click()
    redraw(page)
    first = stamp.input_value()
    assert first in sent.value.post_data
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(stamp).not_to_have_value(first, timeout=20_000)


def test_what_is_typed_and_a_refusal_stay_while_the_page_goes_on(server, server_api, browser):
    event = server_api.event(1, start=False, play="paper")
    with page_of(server, browser, server_api.account()) as page:
        page.goto(f"/tournaments/{event.id}")
        page.fill("#join-partner", "Kimse")
        page.fill("#join-name", "Kozcular")
        redraw(page)
        expect(page.locator("#join-partner")).to_have_value("Kimse")
        expect(page.locator("#join-name")).to_be_focused()

        page.get_by_role("button", name="Enter", exact=True).click()
        page.wait_for_url("**/join")
        server_api.enter(event, "Sonradan", ["Can", "Cem"])
        expect(page.locator("#field")).to_contain_text("Sonradan", timeout=20_000)
        expect(page.locator("#joining")).to_contain_text("Nobody has that username")
        expect(page.locator("#join-name")).to_have_value("Kozcular")
        server_api.start(event)
        page.wait_for_url(f"**/tournaments/{event.id}")


def test_a_match_goes_on_after_a_refused_form(server, server_api, browser):
    event = server_api.event(2, play="paper")
    (match,) = server_api.matches(event)
    with page_of(server, browser, event.organiser) as page:
        page.goto(f"/matches/{match['id']}?open=substitute")
        page.fill("#substitute-coming", "Misafir 2a")
        page.locator("form:has(#substitute-coming) button").click()
        page.wait_for_url("**/substitute")
        server_api.result(event, match, (21, 9))
        expect(page.locator(".scoreboard .won")).to_contain_text("21", timeout=20_000)
