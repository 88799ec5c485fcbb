"""A match reviewed in a browser, with the analysis done by a real worker process."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import DESKTOP, PHONE, serious_violations
from tests.support.api import Api
from tests.support.sockets import RemoteSeat, play, sit_down

NAMES = ["Ayşe", "Mehmet", "Gülsüm Karaosmanoğlu", "İsmail"]
FIRST_COMPILE_MS = 300_000


@pytest.fixture(scope="module")
def match(server):
    """One whole deal, and a second that was given up after its first card."""
    match, accounts, _ = Api(server.url).live_match(names=NAMES, move_seconds=600)
    seats = [RemoteSeat(server.url, match, account) for account in accounts]
    sit_down(seats)
    play(seats, lambda view: view["deal"] == 2 and sum(view["counts"]) == 51)
    assert seats[0].send("resign")["ok"]
    for seat in seats:
        seat.close()
    return match


@pytest.fixture
def visit(browser, server):
    contexts, errors = [], []

    def new_page(size, **options):
        contexts.append(browser.new_context(viewport=size, base_url=server.public_url, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert errors == []


def cards(page, within):
    return page.locator(f"{within} .card").evaluate_all("cards => cards.map(card => card.dataset.card)")


def counts(page):
    """The cards in the four hands, and on the table."""
    return len(cards(page, ".sitter")), len(cards(page, "#trick"))


def wait_for_the_analysis(page):
    expect(page.locator("#sheet small", has_text="·")).to_have_count(2, timeout=FIRST_COMPILE_MS)
    expect(page.locator("#progress")).to_be_hidden()


def test_stepping_works_from_the_tables_result_while_the_analysis_is_refused(visit, match):
    page = visit(PHONE, locale="tr")
    page.route("**/analysis", lambda route: route.fulfill(status=503, json={"error": "busy", "message": "Meşgul"}))
    page.goto(f"/tables/{match}")
    page.get_by_role("link", name="Maçı incele").click()
    expect(page.locator("#progress p")).to_have_text("Meşgul")
    assert len(set(cards(page, ".sitter"))) == 52

    buttons_at = page.locator(".steps").evaluate("steps => steps.offsetTop")
    for button, expected in (
        ("Sonraki kâğıt", (51, 1)),
        ("Sonraki el", (48, 4)),
        ("Sonraki el", (44, 4)),
        ("Önceki kâğıt", (45, 3)),
        ("Önceki el", (48, 4)),
    ):
        page.get_by_role("button", name=button).click()
        assert counts(page) == expected
    for key, expected in (
        *(("Shift+ArrowRight", (44 - 4 * tricks, 4)) for tricks in range(12)),
        ("ArrowRight", (52, 0)),
        ("Shift+ArrowRight", (51, 1)),
        ("ArrowRight", (51, 1)),
    ):
        page.keyboard.press(key)
        assert counts(page) == expected
        assert page.locator(".steps").evaluate("steps => steps.offsetTop") == buttons_at
    expect(page.locator("#verdict")).to_contain_text("Maç, bu dağıtım tamamlanmadan bitti")
    expect(page).to_have_url(re.compile(r"#2\.1$"))

    page.unroute("**/analysis")
    page.get_by_role("button", name="Analizi yeniden dene").click()
    wait_for_the_analysis(page)
    assert serious_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_turning_point_leads_to_its_card_and_shows_the_better_ones(visit, match):
    """The deal is random, so its second card is made a turning point on the way to the page."""
    page = visit(DESKTOP, locale="en", color_scheme="dark")
    page.goto(f"/matches/{match}/review#1.2")
    wait_for_the_analysis(page)
    played, better = cards(page, "#trick")[1], cards(page, ".sitter")[0]
    turned = page.evaluate("fetch(location.pathname + '/analysis').then(answer => answer.json())")
    turned["deals"][0]["verdicts"][1] |= {
        "tricks_lost": 1,
        "points_lost": 170,
        "turn": "contract_given",
        "best": [better],
        "options": {played: 13, better: 0},
    }
    page.route("**/analysis", lambda route: route.fulfill(json=turned))
    page.goto(f"/matches/{match}/review?again#9.99")
    assert counts(page) == (51, 1), "an address past the end gives the last moment"

    page.get_by_role("button", name="Deal 1").click()
    page.locator("#turns a[href='#1.2']").click()
    assert counts(page) == (50, 2)
    expect(page.locator("#verdict")).to_contain_text("Cost 1 trick, 170 points Lets the contract make")
    assert cards(page, ".options") == [better, played]
    assert page.locator(".card.costly, .card.better").count() == 2
    assert page.locator("#contracts td").all_text_contents() == [
        str(tricks[suit]) for tricks in turned["deals"][0]["makeable"] for suit in "SHCD"
    ]
    expect(page.get_by_text("This is hindsight")).to_be_visible()
    assert serious_violations(page) == []
