"""Four phones go through a tournament, and leave the page that they have only by the card's one button."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.seat import Seat, play_match
from tests.browser.table import PHONE, Line, serious_violations
from tests.browser.test_club_night import BRISK
from tests.support.api import PASSWORD
from tests.support.sockets import RemoteSeat, sit_down

PATIENCE = {"timeout": 30_000}
PAIRS = {"Kartallar": ("Ayşe", "Gülsüm Karaosmanoğlu"), "Çınaraltı Gençlik": ("İsmail", "Ömer")}
COUNTS_CALLS = "window.buzzes = 0; navigator.vibrate = (pattern) => { window.buzzes += pattern[0] === 250; };"
IS_UNDER_THE_THUMB = """(button) => {
  const { x, y, width, height, top, bottom } = button.getBoundingClientRect();
  return top >= 0 && bottom <= innerHeight && document.elementFromPoint(x + width / 2, y + height / 2) === button;
}"""


@pytest.fixture
def phone(browser, server):
    faults = []

    def opened(account, path, line=None):
        options = {"viewport": PHONE, "locale": "tr", "reduced_motion": "reduce", "timezone_id": "Europe/Istanbul"}
        context = contexts.enter_context(browser.new_context(base_url=server.public_url, **options))
        context.add_init_script(BRISK + COUNTS_CALLS)
        if line:
            line.attach(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(f"/sign-in?next={path}")
        page.fill("#username", account.name)
        page.fill("#password", PASSWORD)
        with page.expect_navigation():
            page.press("#password", "Enter")
        return page

    with ExitStack() as contexts:
        yield opened
    assert faults == []


@pytest.fixture
def look(tmp_path):
    """Keeps a picture of the screen in the test's folder."""
    return lambda page, name: page.screenshot(path=tmp_path / f"{name}.png")


def card(page):
    return page.locator(".next-card:visible").last


def says(page, words):
    expect(card(page)).to_contain_text(words, **PATIENCE)


def press(page, label):
    """As a person does: with no scrolling, and after reading it."""
    button = card(page).locator(".next-button", has_text=label).last
    button.wait_for(**PATIENCE)
    page.wait_for_timeout(800)
    assert button.evaluate(IS_UNDER_THE_THUMB)
    button.click()


def test_four_phones_are_led_through_three_rounds(server, server_api, phone, look):
    event = server_api.event(0, start=False, move_seconds=60, reserve_seconds=600)
    home = f"/tournaments/{event.id}"
    for name, players in (PAIRS | {"Şahinler": ("Nuri", "Hale"), "Kozcular": ("Oya", "Rıza")}).items():
        server_api.enter(event, name, [server_api.member(event.club, each) for each in players])
    accounts = [account for entry in event.entries[:2] for account in event.players[entry]]
    phones = {each: phone(each, path) for each, path in zip(accounts, (home, "/", "/rules", "/ratings"), strict=True)}
    first, second, reader, _last = phones.values()
    reader.evaluate("scrollTo(0, 1500)")
    says(first, "Turnuvaya yazıldınız")
    look(first, "0-entered")
    desk = phone(event.organiser, home)
    server_api.start(event)

    for number in (1, 2, 3):
        matches = server_api.matches(event, "ready")
        assert [match["round"] for match in matches] == [number] * 2
        for index, page in enumerate(phones.values()):
            says(page, f"{number}. tur, masa")
            says(page, "Son oturma saati")
            assert page.evaluate("buzzes") > 0
            look(page, f"{number}-called-{index}")
        if number == 1:
            assert reader.evaluate("scrollY") == 1500
            assert serious_violations(reader) == []
        for page in phones.values():
            press(page, "Masaya git")
        ours, theirs = sorted(matches, key=lambda each: event.entries[0] not in each["entries"])
        play(server, event, ours, phones)
        if number == 1:
            says(first, "Sıradaki maç: 2. tur")
            look(first, "1-waiting")
            desk.goto(f"{home}/desk")
            desk.fill("#text", "Çaylar geldi, ikinci tur birazdan.")
            desk.press("#text", "Enter")
            says(first, "Çaylar geldi")
            look(first, "1-announcement")
            look(desk, "1-desk")
            press(first, "Tamam")
            expect(card(first)).not_to_contain_text("Çaylar geldi", **PATIENCE)
            desk.get_by_role("button", name="Duyuruyu kaldır").click()
            first.click("#verdict")  # the next call must not lie under this dialog
        play(server, event, theirs, phones)
        if number < 3:
            says(first, f"{number + 1}. tur, masa")

    for index, page in enumerate(phones.values()):
        says(page, "Turnuva bitti")
        look(page, f"4-over-{index}")
    assert "forfeit" not in {match["ending"] for match in server_api.matches(event)}
    press(second, "Puan durumu")
    expect(second.locator("#standings .own")).to_contain_text("Kartallar", **PATIENCE)
    expect(second.locator("#standings .own")).to_be_in_viewport(**PATIENCE)
    look(second, "5-standings")


def play(server, event, match, phones):
    """Four phones play it out. Against a pair on sockets, that pair resigns once the cards are dealt."""
    here = [Seat(phones[account]) for account in event.seats(match) if account in phones]
    if len(here) == 4:
        play_match(here)
        return
    others = [RemoteSeat(server.url, match["id"], account) for account in event.seats(match) if account not in phones]
    if here:
        for seat in others:
            seat.join()
            seat.pledge()
        for seat in others:
            seat.wait_for(lambda view: view["phase"] != "waiting")
            seat.reveal()
    else:
        sit_down(others)
    others[0].wait_for(lambda view: view["phase"] == "auction")
    assert others[0].send("resign")["ok"]
    for seat in others:
        seat.close()
    for seat in here:
        expect(seat.result).to_be_visible(**PATIENCE)


def test_a_watcher_and_a_practiser_are_called_over_the_table_that_they_are_at(server_api, phone, look):
    watched, _players, _event = server_api.live_match()
    event = server_api.event(2, start=False)
    one, other = event.players[event.entries[0]]
    watcher, practiser = phone(one, f"/tables/{watched}"), phone(other, "/practice")
    practiser.locator("main form button").first.click()
    practiser.locator('[data-opens="menu"]').click()
    server_api.start(event)
    for name, page in (("watcher", watcher), ("practiser", practiser)):
        says(page, "1. tur, masa 1")
        look(page, name)
        press(page, "Masaya git")
        page.wait_for_url(f"**/tables/{server_api.matches(event)[0]['id']}")


def test_a_phone_that_slept_through_the_call_with_a_dead_socket_shows_it_on_waking(server_api, phone, look):
    event, line = server_api.event(2, start=False), Line()
    page = phone(event.players[event.entries[0]][0], "/rules", line)
    says(page, "Turnuvaya yazıldınız")
    page.locator(".next-over").wait_for(state="attached")
    line.cut()
    page.context.set_offline(True)
    server_api.start(event)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    says(page, "Bağlantı yok")
    look(page, "offline")
    page.context.set_offline(False)
    says(page, "1. tur, masa 1")
    expect(card(page)).not_to_contain_text("Bağlantı yok")


def test_a_tap_that_was_on_its_way_does_not_land_on_a_new_button(server_api, phone):
    event = server_api.event(2, start=False)
    page = phone(event.players[event.entries[0]][0], "/rules")
    says(page, "Turnuvaya yazıldınız")
    page.evaluate(f"""new MutationObserver(() => {{
      const button = document.querySelector(".next-button.main");
      if (button) window.couldBeTapped ??= ({IS_UNDER_THE_THUMB})(button);
    }}).observe(document.querySelector(".next-dock"), {{ childList: true }})""")
    server_api.start(event)
    says(page, "1. tur, masa 1")
    assert page.evaluate("couldBeTapped") is False
    press(page, "Masaya git")


def test_a_page_that_could_not_get_the_cards_script_starts_afresh(server_api, phone):
    event = server_api.event(2, start=False)
    page = phone(event.players[event.entries[0]][0], "/healthz")
    page.route("**/notices/next.js*", lambda request: request.abort(), times=1)
    page.goto("/rules")
    server_api.start(event)
    says(page, "1. tur, masa 1")
