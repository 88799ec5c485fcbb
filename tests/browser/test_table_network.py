"""Bad networks, wrong clocks and a server that dies: the table comes back as it was."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, Line, Table


@pytest.fixture
def table(server, browser):
    with Table(server, browser) as table:
        yield table


def is_mid_trick(view):
    return view["last_trick"] and view["trick"]["cards"] and view["turn"] == 0


def test_a_reload_in_mid_trick_shows_the_same_table(table):
    seat = table.sit(0, PHONE)
    table.begin(declarer=1)
    table.play_until(is_mid_trick)
    seat.page.reload()
    seat.wait_for_turn()

    view = table.view(0)
    assert seat.cards("#trick") == view["trick"]["cards"]
    assert (set(seat.cards(".bottom")), set(seat.cards(".left"))) == (set(view["hand"]), set(view["dummy"]))
    assert seat.move() == table.view()["actions"][-1]


def test_a_card_played_offline_moves_at_once_and_is_played_once_when_the_line_is_back(table):
    line = Line()
    seat, watcher = table.sit(0, PHONE, line=line), table.watch(PHONE)
    table.begin(declarer=1)
    table.play_until(is_mid_trick)
    seat.wait_for_turn()
    card, actions = seat.choices()[0], table.view()["actions"]

    line.cut()
    expect(seat.prompt).to_contain_text("Bağlantı koptu")
    expect(watcher.plate(0)).to_contain_text("Çevrimdışı")
    seat.tap(card)
    seat.tap(card)
    expect(seat.page.locator(f'#trick [data-card="{card}"]')).to_be_visible()
    assert table.view()["actions"] == actions

    line.mend(seat.page)
    assert table.wait_until(lambda view: view["actions"] != actions)["actions"] == [*actions, card]
    expect(seat.prompt).not_to_contain_text("Bağlantı koptu")
    expect(watcher.plate(0)).not_to_contain_text("Çevrimdışı")


def test_a_refused_card_is_put_back_with_the_reason(table):
    line = Line(upward=lambda frame: re.sub(r'("action":"[SHDC].","version":)\d+', r"\g<1>0", frame))
    seat = table.sit(0, PHONE, line=line, locale="en-GB")
    table.begin(declarer=1)
    table.play_until(lambda view: view["phase"] == "play" and view["turn"] == 0)
    seat.wait_for_turn()
    hand, card = seat.cards(".bottom"), seat.choices()[0]

    seat.tap(card)
    seat.tap(card)
    expect(seat.prompt).to_have_text("The table has moved on.")
    assert seat.cards(".bottom") == hand
    assert card not in seat.cards("#trick")


def test_a_restarted_server_resumes_the_match_and_the_table_is_told_why(table, server):
    seat = table.sit(0, PHONE)
    table.begin(declarer=1)
    table.play_until(is_mid_trick)
    actions = table.view()["actions"]

    table.hang_up()
    server.kill()
    expect(seat.prompt).to_contain_text("Sunucu bekleniyor")
    expect(seat.page.locator(".reserve")).to_have_text(["–:––"] * 4)
    expect(seat.page.locator('.plate[data-clock="stopped"]')).to_have_count(4)
    assert seat.out_of_sight("header") == []
    server.start()
    expect(seat.prompt).to_contain_text("Geçen süre geri verildi", timeout=15_000)
    card = seat.move()
    assert table.view()["actions"] == [*actions, card]


def test_the_clocks_are_right_on_a_phone_whose_own_is_a_day_out(table):
    seat = table.sit(0, PHONE, script="const now = Date.now; Date.now = () => now() + 86_400_000;")
    table.begin(declarer=1)
    clock = table.view()["clock"]

    expect(seat.page.locator(".reserve")).to_have_text(["10:00"] * 4)
    move = seat.plate(clock["seat"]).locator(".move")
    expect(move).to_have_text(re.compile("5[0-9]"), timeout=10_000)
    shown, now = int(move.inner_text()), table.view()["now"]
    assert abs(shown - (clock["starts_at"] + clock["move_ms"] - now) / 1000) < 3


def test_a_second_device_is_shown_and_closing_it_leaves_the_player_present(table):
    seat = table.sit(0, PHONE)
    table.begin(declarer=1)
    second = table.sit(0, PHONE)
    expect(seat.plate(0)).to_contain_text("2 cihaz")
    second.page.close()
    expect(seat.plate(0)).not_to_contain_text(re.compile("cihaz|Çevrimdışı"))


def test_the_page_is_under_250_kb_compressed_and_all_from_its_own_host(table, server):
    seat = table.watch(PHONE)
    urls = seat.page.evaluate("[location.href, ...performance.getEntriesByType('resource').map(each => each.name)]")

    assert all(url.startswith(server.public_url) for url in urls)
    transferred = seat.page.evaluate("performance.getEntries().map(each => each.transferSize ?? 0)")
    assert 30_000 < sum(transferred) < 250_000
    assert seat.page.evaluate("isSecureContext") is False
