"""The result on a phone: all of it in sight, and no button moving when late news comes."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.seat import PATIENCE_MS, Seat
from tests.browser.table import DESKTOP, LANDSCAPE, NAMES, PHONE, Line, Table

LONG = "Abdurrahman Küçükkaraosmanoğulları"
BUTTONS = "buttons => buttons.map((button) => button.getBoundingClientRect().toJSON())"


@pytest.fixture
def table(server, browser):
    with Table(server, browser) as table:
        yield table


def places_of_buttons(seat):
    return seat.page.locator("#result .row > *").evaluate_all(BUTTONS)


def test_seven_deals_with_long_names_fit_and_late_news_moves_no_button(server, browser):
    with Table(server, browser, deals=7) as table:
        seat = table.sit(0, PHONE, line=Line(downward=lambda frame: frame.replace(NAMES[1], LONG)))
        held = []
        seat.page.route(re.compile("/(archive|news)$"), lambda request: held.append(request))
        table.begin(declarer=1)
        table.rush_until(lambda view: False)
        expect(seat.result.locator("tbody tr")).to_have_count(7)
        expect(seat.page.locator("#verdict")).to_have_text("Denetleniyor")
        before = places_of_buttons(seat)

        seat.page.unroute_all()
        expect(seat.page.locator("#verdict")).to_have_text("Doğrulandı")
        earned = 7 * {0: 3, None: 2, 1: 1}[table.view()["result"]["winner"]]
        expect(seat.page.locator("#earnings")).to_have_text(
            re.compile(rf"[+−]\d+ Elo: 1\d\d\d\+{earned} Çekirdek[1-4]\. Bu haftaki sıra")
        )
        expect(seat.result.locator(".next-button.main")).to_have_text("Puan durumu")
        assert places_of_buttons(seat) == before and len(before) == 5
        assert seat.out_of_sight("#result") == table.serious_violations(seat) == []

        seat.page.locator("#verdict").click()
        expect(seat.page.locator("#audit")).to_contain_text("Arşiv, size gösterilenlerle aynı.")
        assert seat.out_of_sight("#verdict-in-full") == []
        seat.page.keyboard.press("Escape")
        expect(seat.page.locator("#verdict")).to_be_focused()
        for size, part in (DESKTOP, "#result"), (LANDSCAPE, "#result .choices"):
            seat.page.set_viewport_size(size)
            assert seat.out_of_sight(part) == []


def test_a_ruling_reaches_a_result_that_is_already_shown(table):
    seat = table.sit(0, PHONE)
    table.begin(declarer=1)
    seat.resign()
    expect(seat.result.locator("h2")).to_have_text("Kaybettiniz")
    expect(seat.page.locator("#earnings")).to_contain_text("Çekirdek")
    before = places_of_buttons(seat)

    table.api.result(table.event, {"id": table.match}, (120, -80), reason="Yanlışlıkla çekildi")
    expect(seat.result.locator("h2")).to_have_text("Kazandınız")
    expect(seat.result).to_contain_text("Düzenleyicinin kararıyla.")
    expect(seat.page.locator("#decisions")).to_contain_text("Gerekçe: Yanlışlıkla çekildi")
    expect(seat.page.locator("#decisions")).to_contain_text("Site Elo'su oynanan sonuca bakar.")
    expect(seat.result.locator("tfoot tr:last-child > *")).to_have_text(["Karar", "120", "−80"])
    assert places_of_buttons(seat) == before
    assert seat.out_of_sight("#result") == []


def test_a_substitution_says_who_and_why_and_offers_the_new_table_only_to_its_players(table):
    staying, leaving = table.sit(0, PHONE), table.sit(1, PHONE)
    table.begin(declarer=1)
    substitute = {"substitute-leaving": table.view()["players"][1]["id"], "substitute-coming": "Yedek Veli"}
    table.post(table.event.organiser.name, f"/matches/{table.match}/substitute", **substitute)

    [new] = table.api.matches(table.event, "ready")
    for seat in staying, leaving:
        expect(seat.page.locator("#decisions")).to_contain_text("Mehmet yerine Yedek Veli oynuyor.")
        expect(seat.page.locator("#decisions")).to_contain_text("yeni kâğıtlarla baştan")
        assert seat.out_of_sight("#result") == []
    to_the_new_table = f'#result a[href$="/tables/{new["id"]}"]:visible'
    expect(staying.page.locator(to_the_new_table)).to_have_count(1)
    expect(leaving.page.locator(to_the_new_table)).to_have_count(0)


def test_the_header_keeps_its_three_figures_apart_and_counts_tricks_in_sense(table):
    def with_large_figures(frame):
        return re.sub(r'"taken":\[\d+,\d+\]', '"taken":[8,3]', frame.replace('"score":[0,0]', '"score":[-240,-1110]'))

    seat = table.sit(0, PHONE, line=Line(downward=with_large_figures))
    table.begin(declarer=1)
    table.play_until(lambda view: view["phase"] == "play")
    expect(seat.page.locator("#contract b").nth(2)).to_have_text("8 el")
    expect(seat.page.locator("#contract b").nth(3)).to_have_text("3 / 8 el")
    expect(seat.page.locator("#score b")).to_have_text(["−240", "−1110", "1/3"])
    inks = seat.page.locator("#score b, nav .tool span").evaluate_all(
        """all => all.map((figure) => {
          const ink = new Range();
          ink.selectNodeContents(figure);
          return ink.getBoundingClientRect().toJSON();
        })"""
    )
    assert min(after["left"] - before["right"] for before, after in pairwise(inks[:4])) >= 6
    assert seat.out_of_sight("header") == []


def test_at_a_casual_table_the_computers_are_labelled_and_the_rematch_is_the_main_button(table, server):
    name = table.api.account().name
    with table.browser.new_context(viewport=PHONE, locale="tr", storage_state=table.sign_in(name)) as context:
        context.set_default_timeout(PATIENCE_MS)
        seat = Seat(page := context.new_page())
        page.goto(f"{server.public_url}/lobby/new")
        page.locator("[name=is_rated]").uncheck()
        page.get_by_role("button", name="Masayı aç").click()
        page.locator("#fill").get_by_role("button", name="Orta").click()
        seat.wait_for_turn()
        expect(page.locator(".tag.computer")).to_have_text(["Bilgisayar: orta"] * 3)
        assert seat.out_of_sight("#calls") == []

        seat.resign()
        expect(page.locator("#earnings")).to_contain_text("Bu masa puansız")
        expect(page.locator("#result .primary:visible")).to_have_text("Rövanş")
        assert seat.out_of_sight("#result") == []
