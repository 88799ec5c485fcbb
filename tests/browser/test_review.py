"""A match reviewed in a browser, with the analysis done by a real worker process."""

import json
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
    at = 2 + len(json.loads(page.locator("#review").get_attribute("data-review"))["deals"][0]["calls"])
    turned["deals"][0]["choices"] = [
        {"at": at, "seat": 0, "action": played, "better": played, "cost": 1, "grade": "sound"}
    ]
    page.route("**/analysis", lambda route: route.fulfill(json=turned))
    page.goto(f"/matches/{match}/review?again#9.99")
    assert counts(page) == (51, 1), "an address past the end gives the last moment"

    page.get_by_role("button", name="Deal 1").click()
    page.locator("#turns a[href='#1.2']").click()
    assert counts(page) == (50, 2)
    expect(page.locator("#verdict")).to_contain_text("Cost 1 trick, 170 points Lets the contract make")
    expect(page.locator("#verdict")).to_contain_text("Bad luck It was right on what could be seen")
    expect(page.locator("#mistakes")).to_contain_text("Nobody made a clear mistake")
    assert cards(page, ".options") == [better, played]
    assert page.locator(".card.costly, .card.better").count() == 2
    assert page.locator("#contracts td").all_text_contents() == [
        str(tricks[suit]) for tricks in turned["deals"][0]["makeable"] for suit in "SHCD"
    ]
    assert serious_violations(page) == []


def test_a_mistake_is_priced_and_can_be_tried_again_to_the_end_of_its_deal(visit, match):
    """The last card that had a choice is made one, to keep the rest short."""
    page = visit(PHONE, locale="en")
    page.goto(f"/matches/{match}/review")
    wait_for_the_analysis(page)
    expect(page.locator("#summary tbody tr")).to_have_count(4)
    margin, dealt, play = map(int, re.findall(r"[+-]?\d+", page.locator("#margin").inner_text().replace("−", "-")))
    assert margin == dealt + play
    found = page.evaluate("fetch(location.pathname + '/analysis').then(answer => answer.json())")
    found["deals"][0]["choices"][-1] |= {"grade": "mistake", "cost": 999}
    page.route("**/analysis", lambda route: route.fulfill(json=found))
    page.reload()
    page.locator("#mistakes a", has_text="about 999 points").click()
    expect(page.locator("#verdict")).to_contain_text("Mistake On what could be seen, it costs about 999 points")
    assert serious_violations(page) == []

    page.get_by_role("link", name="Try it again").click()
    options, prompt = page.locator("#legal button"), page.locator("#prompt")
    expect(options.nth(1)).to_be_visible()
    first = cards(page, "#legal")
    assert found["deals"][0]["choices"][-1]["action"] in first and page.locator(".card.back").count() > 0
    assert serious_violations(page) == []
    options.first.dblclick()
    expect(page).to_have_url(re.compile(f"#{first[0]}"))
    page.get_by_role("button", name="Take my move back").click()
    expect(page).to_have_url(re.compile("#$"))
    assert cards(page, "#legal") == first
    while "This time" not in prompt.inner_text():
        options.last.click()
        expect(options.first.or_(page.get_by_text("This time"))).to_be_visible(timeout=FIRST_COMPILE_MS)
    ended = prompt.inner_text()
    page.reload()
    expect(prompt).to_have_text(ended)
    assert "In the match:" in ended and page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
