"""Four people go from the lobby to the first card, each by another way in."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.seat import PATIENCE_MS, Seat
from tests.support.api import PASSWORD


@pytest.fixture
def in_the_lobby(server, server_api, browser):
    contexts, errors, sign_in = [], [], f"{server.url}/sign-in"

    def signed_in(name):
        server_api.account(name)
        contexts.append(
            browser.new_context(viewport={"width": 390, "height": 760}, locale="en", reduced_motion="reduce")
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        token = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', page.request.get(sign_in).text())[1]
        page.request.post(sign_in, form={"csrf_token": token, "username": name, "password": PASSWORD}, max_redirects=0)
        page.goto(f"{server.url}/lobby")
        return page

    yield signed_in
    for context in contexts:
        context.close()
    assert errors == []


def test_from_the_lobby_to_the_first_card_and_on_to_a_rematch(in_the_lobby):
    pages = ayse, burak, cemal, defne = [in_the_lobby(name) for name in ("Ayşe", "Burak", "Cemal", "Defne")]

    ayse.get_by_label("With my partner").check()
    ayse.get_by_role("button", name="3 deals").click()
    partner_link = ayse.get_by_role("textbox", name="The link for your partner").input_value()

    burak.locator("#waiting a", has_text="Ayşe").click()  # it came without a reload
    burak.locator("#sit-1").click()
    expect(ayse.locator(".chair.seat-1")).to_contain_text("Burak", timeout=PATIENCE_MS)
    burak.get_by_role("link", name="Batak League").click()  # and he waits on the home page

    cemal.goto(partner_link)
    cemal.get_by_role("button", name="Your seat").click()
    expect(defne.locator("#waiting")).to_contain_text("Cemal", timeout=PATIENCE_MS)
    defne.get_by_role("button", name="3 deals").click()

    seats = [Seat(page) for page in pages]
    for seat in seats:
        seat.wait_for_phase("auction")
    assert [seat.number for seat in seats] == [0, 1, 2, 3]

    declarer = seats[int(ayse.locator(".plate.on-turn").get_attribute("data-seat"))]
    declarer.move("13")
    declarer.move("S")
    declarer.move()
    for seat in seats:
        expect(seat.page.locator("#trick [data-card]")).to_have_count(1, timeout=PATIENCE_MS)

    seats[1].resign()
    for page in pages:
        page.get_by_role("button", name="Rematch").click()
        if page is ayse:
            expect(burak.locator("#chat")).to_contain_text("Waiting for a rematch: Ayşe", timeout=PATIENCE_MS)
    for seat in seats:
        seat.wait_for_phase("auction")
    assert [seat.number for seat in seats] == [0, 1, 2, 3]
