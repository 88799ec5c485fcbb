"""What passes at a table besides cards: phrases, pauses, the director."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, Table
from tests.support.showcase import HOSTILE


@pytest.fixture
def table(server, browser):
    with Table(server, browser) as table:
        yield table


def choose(seat, *buttons):
    for button in ("Ayarlar", *buttons):
        seat.page.get_by_role("button", name=button).click()


def test_phrases_during_play_text_afterwards_and_mute(table):
    seat = table.sit(0, PHONE)
    table.begin(declarer=1)
    choose(seat, "Masa sohbeti", "Bol şans")
    expect(seat.plate(0)).to_contain_text("Bol şans")
    table.socket(1).send("say", phrase="thanks")
    expect(seat.plate(1)).to_contain_text("Teşekkürler")

    table.socket(1).send("resign")
    table.socket(1).send("chat", text=HOSTILE)
    lines = seat.page.locator("#chat li")
    expect(lines).to_have_text([f"Mehmet: {HOSTILE}"])
    expect(seat.page.locator("#last-said")).to_have_text(f"Mehmet: {HOSTILE}")
    expect(seat.page.locator("#open-chat b")).to_have_text("1")
    assert table.serious_violations(seat) == []

    seat.page.locator("#open-chat").click()
    expect(seat.page.locator("#open-chat b")).to_be_empty()
    seat.page.locator("[name=muteTalk]").check()
    table.socket(1).send("chat", text="Muted")
    seat.page.locator("#chat input").fill("Elinize sağlık")
    seat.page.keyboard.press("Enter")
    expect(lines).to_have_text([f"Mehmet: {HOSTILE}", "Ayşe: Elinize sağlık"])


def test_an_opponent_grants_a_pause_and_the_other_side_ends_it(table):
    caller, opponent = table.sit(0, PHONE), table.sit(1, PHONE)
    table.begin(declarer=1)
    table.play_until(lambda view: view["turn"] == 0)
    choose(opponent, "Rakibe mola ver")
    expect(caller.page.locator("#pause")).to_contain_text("Mehmet mola verdi")
    expect(opponent.page.locator("#pause button")).to_be_hidden()
    caller.page.locator("#pause button").click()
    assert caller.move() == table.view()["actions"][-1]


def test_a_player_calls_the_director_who_answers_from_the_desk(table, server):
    seat = table.sit(0, PHONE)
    table.begin(declarer=1)
    with table.browser.new_context(storage_state=table.sign_in(table.event.organiser.name), locale="tr") as laptop:
        desk = laptop.new_page()
        desk.goto(f"{server.public_url}/tournaments/{table.event.id}/desk")
        choose(seat, "Hakem çağır")
        expect(desk.locator("#desk")).to_contain_text("Ayşe hakem çağırıyor.")
        desk.fill("#text", HOSTILE)
        desk.press("#text", "Enter")
        expect(seat.page.locator("#alarm")).to_contain_text(f"Duyuru: {HOSTILE}")
        desk.get_by_role("button", name="Bütün masaları duraklat").click()
        expect(seat.page.locator("#pause")).to_be_visible()
