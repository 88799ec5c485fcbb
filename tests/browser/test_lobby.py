"""From the lobby to the table and on to a rematch: four people by four ways in, and two friends with two computers."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.seat import PATIENCE_MS, Seat, play_match
from tests.browser.table import PHONE, serious_violations
from tests.support.api import PASSWORD


@pytest.fixture
def in_the_lobby(server, server_api, browser):
    contexts, errors, sign_in = [], [], f"{server.url}/sign-in"

    def signed_in(name=None):
        contexts.append(browser.new_context(viewport=PHONE, locale="en", reduced_motion="reduce"))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: errors.append(error.stack))
        if name is None:
            return page
        server_api.account(name)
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
    expect(ayse.locator(".chair.seat-1")).to_contain_text("Burak")
    burak.get_by_role("link", name="Batak League").click()  # and he waits on the home page

    cemal.goto(partner_link)
    cemal.get_by_role("button", name="Your seat").click()
    expect(defne.locator("#waiting")).to_contain_text("Cemal")
    defne.get_by_role("button", name="3 deals").click()
    expect(burak.locator(".next-dock")).to_contain_text("Your table is ready")
    burak.locator(".next-dock").get_by_role("link", name="Go to the table").dispatch_event("click")

    seats = [Seat(page) for page in pages]
    for seat in seats:
        seat.wait_for_phase("auction")
    assert [seat.number for seat in seats] == [0, 1, 2, 3]

    declarer = seats[int(ayse.locator(".plate.on-turn").get_attribute("data-seat"))]
    declarer.move("13")
    declarer.move("S")
    declarer.move()
    for seat in seats:
        expect(seat.page.locator("#trick [data-card]")).to_have_count(1)

    seats[1].resign()
    expect(ayse.locator("#rematch-yes")).to_be_visible()
    place = ayse.locator("#rematch-yes").bounding_box()
    ayse.locator("#rematch-yes").dblclick()
    expect(burak.locator("#rematch")).to_contain_text("For a rematch: Ayşe.")
    burak.locator("#rematch-no").click()
    for _then_after_a_reload in range(2):
        expect(ayse.locator("#rematch p")).to_have_text("Not playing: Burak. Waiting for Cemal, Defne.")
        assert ayse.locator("#rematch-yes").bounding_box() == place
        ayse.reload()

    for page in pages[1:]:
        page.get_by_role("button", name="Rematch").click()
    for seat in seats:
        seat.wait_for_phase("auction")
    assert [seat.number for seat in seats] == [0, 1, 2, 3]


def test_two_friends_and_two_computers_play_to_a_verified_end(in_the_lobby):
    emel, fuat = in_the_lobby("Emel"), in_the_lobby()
    emel.get_by_role("link", name="Invite friends").click()
    emel.get_by_label("Relaxed").check()
    emel.get_by_role("button", name="Open the table").click()

    fuat.goto(emel.get_by_role("textbox", name="The table's link").input_value())
    assert serious_violations(fuat) == []
    fuat.get_by_label("Your name").fill("Fuat")
    fuat.locator("#sit-2").click()
    expect(emel.locator(".chair.seat-2")).to_contain_text("~Fuat")
    assert serious_violations(emel) == []
    emel.locator("#fill").get_by_role("button", name="Easy").click()

    seats = [Seat(emel), Seat(fuat)]
    for seat in seats:
        seat.wait_for_phase("auction")
    table = fuat.url
    fuat.goto(f"{table.partition('/tables')[0]}/sign-up?next={urlsplit(table).path}")
    fuat.get_by_label("Username").fill("Fuat Öz")
    fuat.get_by_label("Password").fill(PASSWORD)
    fuat.get_by_role("button", name="Open the account").click()
    expect(seats[1].plate(2)).to_contain_text("Fuat Öz")

    play_match(seats)
    for seat in seats:
        expect(seat.result).to_contain_text("Verified")
    for seat in seats:
        seat.page.get_by_role("button", name="Rematch").click()
    for seat in seats:
        seat.wait_for_phase("auction")
    assert [seat.number for seat in seats] == [0, 2] and fuat.url == emel.url != table
