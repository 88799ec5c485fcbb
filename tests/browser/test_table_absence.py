"""Someone is gone, or has lost their seat: everyone is told what follows, and what they can do."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import DESKTOP, NAMES, PHONE, Table
from tests.support.api import PASSWORD


@pytest.fixture
def table(server, browser):
    with Table(server, browser) as table:
        yield table


def test_the_others_are_told_who_loses_and_when_and_an_opponent_grants_the_pause_there(table):
    opponent, partner = table.sit(0, PHONE), table.sit(3, DESKTOP)
    table.begin(declarer=1)
    table.play_until(lambda view: view["phase"] == "play")
    table.sockets.pop(1).close()

    told = opponent.page.locator("#absence")
    expect(told.locator("h2")).to_have_text("Mehmet çevrimdışı")
    expect(told.locator("p")).to_have_text(re.compile(r"10:\d\d içinde oynamazsa Mehmet ve İsmail maçı kaybeder\."))
    expect(partner.page.locator("#absence")).to_contain_text("siz ve eşiniz maçı kaybedersiniz")
    expect(partner.page.locator("#absence button:visible")).to_have_count(0)
    assert opponent.out_of_sight("#absence") == partner.out_of_sight("#absence") == []
    assert table.serious_violations(opponent) == []

    told.get_by_role("button", name="Mola ver").click()
    expect(partner.page.locator("#pause")).to_contain_text("Ayşe mola verdi")
    expect(told).to_be_hidden()


def test_a_stand_in_is_foretold_labelled_and_gives_the_seat_back(server, browser):
    with Table(server, browser, on_timeout="stand_in", move_seconds=2, reserve_seconds=3) as table:
        opponent, idler = table.sit(0, PHONE), table.sit(1, PHONE)
        table.begin(declarer=1)
        table.rush_until(lambda view: view["seat"] == 1)
        expect(opponent.page.locator("#absence")).to_contain_text("yerine bilgisayar oynar")

        table.wait_until(lambda view: 1 in view["stand_ins"])
        expect(opponent.plate(1)).to_contain_text("Yerine bilgisayar")
        table.post(table.event.organiser.name, f"/matches/{table.match}/add_time")
        expect(idler.page.locator("#absence h2")).to_have_text("Yerinize bilgisayar oynuyor")
        assert idler.out_of_sight("#absence") == opponent.out_of_sight("header") == []
        idler.page.get_by_role("button", name="Yerimi geri al").click()
        expect(opponent.plate(1)).not_to_contain_text("Yerine bilgisayar")

        table.socket(2).send("resign")
        expect(idler.page.locator("#earnings")).to_contain_text("yerine bilgisayar oynadığı için")


def test_a_player_who_is_signed_out_is_told_even_after_a_reload_and_signs_back_in(table):
    seat = table.sit(2, PHONE)
    del table.sign_ins[2]
    table.begin(declarer=1)
    table.play_until(lambda view: view["turn"] == 2)
    other_tab = seat.page.context.new_page()
    other_tab.goto(f"{table.server.public_url}/account")
    other_tab.locator('form[action^="/sign-out"]').first.evaluate("form => form.submit()")
    other_tab.wait_for_url(lambda url: "/account" not in url)
    other_tab.close()

    expect(seat.page.locator("#unseated")).to_contain_text("oturumunuz kapandı")
    expect(seat.prompt).not_to_contain_text("Sıra sizde")
    assert seat.out_of_sight("#unseated") == seat.choices() == []
    seat.page.reload()
    seat.page.get_by_role("link", name="Giriş yap, oyuna dön").click()
    seat.page.locator("[name=username]").fill(NAMES[2])
    seat.page.locator("[name=password]").fill(PASSWORD)
    seat.page.keyboard.press("Enter")
    assert seat.move("pass") == table.view()["actions"][-1]
    expect(seat.page.locator("#unseated")).to_be_hidden()


def test_a_player_replaced_before_the_shuffle_is_told_and_so_are_the_others(table):
    staying, leaving = table.sit(0, PHONE), table.sit(1, PHONE)
    substitute = {"substitute-leaving": table.view()["players"][1]["id"], "substitute-coming": "Yedek Ali"}
    table.post(table.event.organiser.name, f"/matches/{table.match}/substitute", **substitute)

    expect(staying.prompt).to_have_text("Mehmet yerine Yedek Ali oynuyor.")
    expect(leaving.page.locator("#unseated")).to_contain_text("başka bir oyuncu oturttu: Yedek Ali")
    leaving.page.get_by_role("button", name="Yalnızca izle").click()
    expect(leaving.page.locator("#unseated")).to_be_hidden()


def test_a_guest_who_is_given_a_new_pass_is_told_and_types_it_to_play_on(table):
    organiser = table.event.organiser.name
    substitute = {"substitute-leaving": table.view()["players"][1]["id"], "substitute-coming": "Misafir Işık"}
    table.post(organiser, f"/matches/{table.match}/substitute", **substitute)
    guest = table.view()["players"][1]["id"]

    def type_pass(number):
        sheet = table.post(organiser, f"/guests/{guest}/pass", **{guest: number})
        if number > 1:
            expect(seat.page.locator("#unseated")).to_contain_text("Giriş fişiniz yenilendi")
            assert seat.out_of_sight("#unseated") == []
            seat.page.get_by_role("link", name="Fişimin kodunu yaz").click()
        seat.page.get_by_label("Fişinizdeki kod").fill(re.search(r"\b[A-Z0-9]{5}-[A-Z0-9]{5}\b", sheet)[0])
        seat.page.keyboard.press("Enter")
        expect(seat.table).to_have_attribute("data-seat", "1")

    seat = table.watch(PHONE)
    seat.page.goto(f"{table.server.public_url}/pass?next=/tables/{table.match}")
    type_pass(1)
    type_pass(2)


def test_a_banned_player_is_told_and_is_not_sent_to_sign_in(table, server):
    administrator = table.api.account().name
    table.post(administrator, server.setup_path())
    seat = table.sit(3, PHONE)
    table.begin(declarer=1)
    ban = f"/people/{table.view()['players'][3]['id']}/ban"
    table.post(administrator, ban, to="yes")

    expect(seat.table).to_have_attribute("data-seat", "watcher")
    expect(seat.page.locator("#unseated")).to_contain_text("sizi yasakladı")
    expect(seat.page.locator("#unseated .primary:visible")).to_have_count(0)
