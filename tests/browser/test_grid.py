"""Paper results in a real browser: the organiser's grid, and a table's own report."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser import grid
from tests.browser.seat import PATIENCE_MS
from tests.browser.table import PHONE
from tests.support.api import PASSWORD


@pytest.fixture
def page_of(server, browser):
    errors = []
    with ExitStack() as contexts:

        def opened(path, account=None, **options):
            context = contexts.enter_context(browser.new_context(locale="en-GB", base_url=server.public_url, **options))
            page = context.new_page()
            page.set_default_timeout(PATIENCE_MS)
            page.on("pageerror", lambda error: errors.append(error.stack))
            page.goto(f"/sign-in?next={path}" if account else path)
            if account:
                sign_in(page, account)
            return page

        yield opened
    assert errors == []


def sign_in(page, account):
    page.fill("[name=username]", account.name)
    page.fill("[name=password]", PASSWORD)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_twelve_slips_by_keyboard_alone_on_one_page(server_api, page_of):
    event = server_api.event(24, format="swiss", rounds=3, play="paper")
    page, loads = page_of(f"/tournaments/{event.id}", event.organiser), []
    grid.open_grid(page)
    page.on("load", loads.append)
    slips = {table: (180 + table % 5, 40) for table in range(1, 13)} | {3: (1911, 40), 7: ("f", ""), 9: (400, 40)}
    for slip in slips.values():
        grid.type_slip(page, *slip)
    expect(page.locator(".slip-row.saved")).to_have_count(10, timeout=60_000)
    expect(grid.row(page, 3)).to_contain_text("The rules cannot give 1911 : 40 in 3 deals.")
    expect(grid.row(page, 9)).to_contain_text("Not saved.")
    expect(grid.row(page, 7)).to_contain_text("wins by forfeit")

    page.keyboard.press("ArrowUp")
    grid.go_to_table(page, 3)
    grid.type_slip(page, 191, 40)
    page.keyboard.press("Enter")
    expect(grid.row(page, 9).locator(".total").first).to_be_focused()
    page.keyboard.type("\n\n \n")
    expect(page.locator("#round-check")).to_contain_text("round 2 waits for you")

    grid.row(page, 1).locator(".total").first.focus()
    grid.go_to_table(page, 5)
    grid.type_slip(page, 40, 180)
    expect(grid.row(page, 5).get_by_label("Give a reason")).to_be_focused()
    page.keyboard.type("Sides mixed up\n")
    one, other = grid.pairs_at_the_tables(page)[4]
    expect(page.locator("#slip-echo")).to_have_text(f"Table 5 · Saved: {one} 40, {other} 180")
    slips |= {3: (191, 40), 5: (40, 180), 7: (0, 0)}
    assert {match["table"]: tuple(match["score"]) for match in server_api.matches(event)} == slips
    assert loads == []

    grid.pair_next_round(page)
    grid.open_grid(page)
    grid.type_round(page, lambda *_names: (191, 40))
    assert len(server_api.matches(event, "finished")) == 24


def test_two_typists_and_a_lost_connection_lose_nothing(server_api, page_of):
    event = server_api.event(6, format="swiss", rounds=2, play="paper")
    one, other = (page_of(f"/tournaments/{event.id}/grid", event.organiser) for _each in range(2))
    for page in (one, other):
        expect(page.locator(".total").first).to_be_focused()
    other.keyboard.type("190\n40")
    grid.type_slip(one, 191, 40)
    grid.type_slip(one, 182, 40)
    expect(grid.row(other, 2)).to_contain_text("Saved:")
    other.keyboard.press("Enter")
    expect(grid.row(other, 1)).to_contain_text("Another result was saved while you typed.")
    expect(grid.row(other, 1).locator(".total").first).to_have_value("190")

    one.context.set_offline(True)
    grid.type_slip(one, 183, 40)
    expect(grid.row(one, 3)).to_contain_text("The site did not confirm this row.")
    one.context.set_offline(False)
    one.keyboard.press("Enter")
    expect(grid.row(one, 3)).to_contain_text("Saved:")
    assert [match["score"] for match in server_api.matches(event)] == [[191, 40], [182, 40], [183, 40]]


def test_a_pair_reports_through_the_slip_and_the_other_confirms(server_api, page_of):
    event = server_api.event(0, play="paper", start=False)
    for name in ("Maça", "Kupa"):
        server_api.enter(event, name, [server_api.member(event.club), server_api.member(event.club)])
    server_api.start(event)
    (match,) = server_api.matches(event)
    seats = event.seats(match)
    theirs = page_of(f"/matches/{match['id']}", seats[1], viewport=PHONE)
    ours = page_of(f"/matches/{match['id']}?slip=1#report", viewport=PHONE)
    ours.locator("#report").get_by_role("link", name="Sign in").click()
    sign_in(ours, seats[0])
    ours.get_by_label("Maça").fill("1911")
    ours.get_by_label("Kupa", exact=True).fill("-80")
    ours.get_by_role("button", name="Send it to the other pair").click()
    expect(ours.locator("#confirmation")).to_contain_text("The rules cannot give 1911 : −80")
    ours.get_by_role("link", name="No, go back").click()
    ours.get_by_label("Maça").fill("190")
    ours.get_by_label("Kupa", exact=True).fill("-80")
    ours.get_by_role("button", name="Send it to the other pair").click()

    expect(theirs.locator("#report")).to_contain_text("Reported by Maça: Maça 190, Kupa −80.")
    theirs.get_by_role("button", name="Their score is right").click()
    expect(ours.locator(".scoreboard .won")).to_contain_text("190")
    assert server_api.matches(event)[0]["score"] == [190, -80]
