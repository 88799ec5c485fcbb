"""Playing at the table: by thumb, by keyboard, and from a chair behind the players."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.table import DESKTOP, LANDSCAPE, NAMES, PHONE, Line, Table

# For each face in a hand: its width, and whether its whole index is on the screen and uncovered.
EXPOSURE = """cards => cards.map(card => {
  const {x, y, width} = card.getBoundingClientRect();
  const corners = [[.1, .1], [.44, .1], [.1, .9], [.44, .9]];
  return [width, corners.every(([dx, dy]) => document.elementFromPoint(x + dx * width, y + dy * width) === card)];
})"""
HOSTILE = "<img src=x onerror=alert(1)>"
SCROLLS = "() => document.body.scrollWidth > innerWidth || document.body.scrollHeight > innerHeight"


@pytest.fixture
def table(server, browser):
    with Table(server, browser) as table:
        yield table


def test_the_declarer_plays_a_deal_on_a_phone_and_is_shown_the_sum(table):
    seat = table.sit(0, PHONE)
    table.begin(declarer=0)
    table.play_until(lambda view: view["deal"] == 2)

    row = table.view()["sheet"][0]
    summary = seat.page.locator("#summary")
    expect(summary.locator("h2")).to_have_text("İhale tuttu" if row["taken"][0] >= 8 else "İhale battı")
    expect(summary.locator("tfoot td")).to_have_text([str(points).replace("-", "−") for points in row["score"]])
    expect(summary.locator("tbody tr:last-child small").first).to_contain_text("10 × 8")
    assert table.serious_violations(seat) == []

    summary.get_by_role("button").click()
    expect(seat.page.locator(".bottom [data-card]")).to_have_count(13)
    assert set(seat.cards(".bottom")) == set(table.view(0)["hand"])


def test_the_socket_names_its_table_for_the_proxy(table):
    page = table.watch(PHONE).page
    with page.expect_websocket() as opened:
        page.reload()
    assert parse_qs(urlsplit(opened.value.url).query)["table"] == [table.match]


def test_a_deal_is_played_with_the_keyboard_alone_and_read_aloud(table):
    seat = table.sit(1, DESKTOP, locale="en-GB")

    def by_keyboard(action):
        seat.wait_for_turn()
        version = seat.version
        for _ in range(seat.choices().index(action) + 1 if action else 1):
            seat.page.keyboard.press("ArrowRight")
        seat.page.keyboard.press("Enter")
        seat.wait_for_version(version + 1)

    seat.move = by_keyboard
    table.begin(declarer=0)
    table.play_until(lambda view: view["deal"] == 2)

    log = seat.page.get_by_role("log")
    expect(log).to_contain_text(re.compile(r": \w+ of \w+\. .+ takes the trick\.Contract (made|failed)\. Total: Us"))
    expect(seat.page.get_by_role("button", name="On to the next deal")).to_be_focused()
    seat.page.keyboard.press("Enter")
    expect(seat.page.locator("#summary")).to_be_hidden()


@pytest.mark.parametrize("declarer", [0, 1, 3], ids=["open hand opposite", "on the left", "on the right"])
def test_all_26_cards_can_be_read_without_scrolling(table, declarer):
    seat = table.sit(0, PHONE)
    table.begin(declarer)
    table.play_until(lambda view: view["phase"] == "play")
    faces = seat.page.locator(".hand [data-card]")
    for size in (PHONE, LANDSCAPE, DESKTOP):
        seat.page.set_viewport_size(size)
        table.next_frames()
        widths, shown = zip(*faces.evaluate_all(EXPOSURE), strict=True)
        assert shown == (True,) * 26
        assert min(widths) >= (48 if declarer == 0 else 30)
        assert not seat.page.evaluate(SCROLLS)


def test_one_tap_only_lifts_and_a_stray_tap_after_the_second_plays_nothing(table):
    seat = table.sit(0, PHONE)
    table.begin(declarer=0)
    table.play_until(lambda view: view["phase"] == "play")
    seat.wait_for_turn()
    card, version = seat.choices()[0], seat.version
    lifted = seat.page.locator('.card[aria-pressed="true"]')

    seat.tap(card)
    expect(lifted).to_have_attribute("data-card", card)
    assert table.view()["version"] == version

    box = lifted.bounding_box()
    seat.page.mouse.click(box["x"] + 12, box["y"] + 30, click_count=3)
    table.wait_until(lambda view: view["version"] > version)
    table.step()
    expect(seat.prompt).to_have_text("Sıra sizde: açık elden oynayın")
    expect(lifted).to_have_count(0)
    assert table.view()["trick"]["cards"][::2] == [card]


def test_a_forbidden_card_says_which_rule_forbids_it(table):
    seat = table.sit(0, PHONE, locale="en-GB")
    table.begin(declarer=1)
    table.play_until(lambda view: "must_follow" in table.view(0)["forbidden"].values())
    seat.wait_for_turn()
    view = table.view(0)
    assert set(seat.choices()) == set(view["legal"])

    card = next(card for card, rule in view["forbidden"].items() if rule == "must_follow")
    seat.tap(card, force=True)
    seat.tap(card, force=True)
    led = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}[view["trick"]["cards"][0][0]]
    expect(seat.prompt).to_have_text(f"You hold {led}, so you must follow suit.")
    assert table.view()["version"] == view["version"]


def test_a_watcher_sees_only_public_cards_and_the_fourth_card_stays(table):
    table.begin(declarer=0)
    table.play_until(lambda view: view["phase"] == "play")
    watcher = table.watch(PHONE, reduced_motion="no-preference")
    watcher.wait_for_phase("play")
    assert sorted(watcher.cards("")) == sorted(table.view()["dummy"])
    expect(watcher.page.locator("[data-action]")).to_have_count(0)

    clock = watcher.page.clock
    clock.install(time=0)
    clock.pause_at(60)
    table.play_until(lambda view: view["last_trick"] and view["trick"]["cards"])
    view = table.view()
    expect(watcher.page.get_by_role("log").locator("p")).to_have_count(5)
    clock.run_for(1000)
    assert watcher.cards("#trick") == view["last_trick"]["cards"]
    clock.resume()
    expect(watcher.page.locator("#trick [data-card]")).to_have_count(1)

    watcher.page.get_by_role("button", name="Son el").click()
    expect(watcher.page.locator("#history .card")).to_have_count(4)
    expect(watcher.page.locator("#history .calls li")).to_have_count(len(view["calls"]))


def test_a_lone_legal_card_is_played_for_whoever_asks(table):
    seat = table.sit(0, PHONE)
    seat.page.get_by_role("button", name="Ayarlar").click()
    seat.page.get_by_label("Tek seçeneğim varsa").check()
    seat.page.get_by_label("Dört renkli deste").check()
    seat.page.reload()
    table.begin(declarer=1)
    table.play_until(lambda view: view["phase"] == "play" and len(table.view(0)["legal"]) == 1)
    [card] = table.view(0)["legal"]

    expect(seat.page.locator(f'.bottom [data-card="{card}"]')).to_have_count(0, timeout=10_000)
    table.wait_until(lambda view: card not in table.view(0)["hand"] or view["deal"] == 2)
    expect(seat.table).to_have_class("four-colours")


def test_resigning_asks_first_and_the_result_leads_to_the_verify_page(table):
    seat = table.sit(0, PHONE)
    table.begin(declarer=1)
    seat.page.get_by_role("button", name="Ayarlar").click()
    seat.page.get_by_role("button", name="Maçtan çekil").click()
    seat.page.get_by_role("button", name="Oyuna devam et").click()
    assert table.view()["result"] is None

    seat.resign()
    expect(seat.result.locator("h2")).to_have_text("Kaybettiniz")
    expect(seat.result).to_contain_text(f"{NAMES[0]} maçtan çekildi.")
    seat.page.get_by_role("link", name="Desteyi doğrula").click()
    expect(seat.page).to_have_url(re.compile("/verify"))


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "dark desktop"])
def test_every_phase_is_accessible_and_a_hostile_name_stays_text(table, size, scheme):
    line = Line(
        downward=lambda frame: frame.replace(NAMES[1], HOSTILE)
    )  # no account may have this name, but a guest may
    seat = table.sit(0, size, line=line, color_scheme=scheme)
    expect(seat.plate(1).locator(".name")).to_have_text(HOSTILE)
    violations = table.serious_violations(seat)

    table.begin(declarer=0)
    for phase in ("auction", "play"):
        table.play_until(lambda view, phase=phase: view["phase"] == phase and view["turn"] == 0)
        seat.wait_for_turn()
        violations += table.serious_violations(seat)
    table.play_until(lambda view: view["last_trick"])
    seat.page.get_by_role("button", name="Ayarlar").click()
    violations += table.serious_violations(seat)
    seat.page.keyboard.press("Escape")
    table.socket(1).send("resign")
    expect(seat.result).to_contain_text(HOSTILE)

    assert violations + table.serious_violations(seat) == []
    expect(seat.page.locator("img")).to_have_count(0)
