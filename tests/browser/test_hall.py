"""The TV on a real screen, and the prints on real pages."""

import re
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from league.app import create_app
from league.core.config import Config
from league.core.db import db, transaction
from league.tournaments import public_log
from league.tournaments.models import Tournament

FULL_HD = {"width": 1920, "height": 1080}
# Boxes that stick out of their frame, or into the next one of their kind.
MISFITS = """([frame, selector]) => [...document.querySelectorAll(selector)].filter((node) => {
    const [box, room] = [node, node.closest(frame)].map((each) => each.getBoundingClientRect());
    return box.top < room.top - 1 || box.bottom > room.bottom + 1 || box.right > room.right + 1;
}).map((node) => node.textContent)"""
CUT_SHORT = """() => [...document.querySelectorAll('.seat > span')]
    .filter((name) => name.scrollHeight > name.clientHeight + 4 || name.scrollWidth > name.clientWidth + 1).length"""


@pytest.fixture
def page(server, browser):
    with browser.new_context(locale="en-GB", base_url=server.public_url, viewport=FULL_HD) as context:
        opened, errors = context.new_page(), []
        opened.on("pageerror", errors.append)
        opened.on("console", lambda line: line.type == "error" and errors.append(line.text))
        yield opened
        assert errors == []


def evening(api, size, **plan):
    """Pairs without names of their own, which are the longest to show."""
    event = api.event(0, start=False, play="paper", **plan)
    for number in range(size):
        api.enter(event, "", [f"Çağla Işık {number}", f"İbrahim Öztürk {number}"])
    return event


def announce(server, event, *texts):
    app = create_app(Config.from_environment({"BATAK_DATA": str(server.data)}))
    with app.app_context():
        with transaction():
            for text in texts:
                public_log.write(db.session.get(Tournament, event.id), None, "announced", datetime.now(UTC), text)
        db.session.remove()
        db.engine.dispose()


def test_the_tv_follows_the_evening_by_itself(server, server_api, page):
    event, shown = evening(server_api, 3, format="knockout"), page.locator(".slide.shown")
    page.goto(f"/tournaments/{event.id}/tv")
    expect(shown.locator(".qr")).to_be_visible()
    server_api.enter(event, "Şahinler", ["Ali", "Veli"])
    expect(shown).to_contain_text("Entries: 4")
    announce(server, event, "Önceki duyuru", "Çaylar <b>geldi</b>")
    server_api.start(event)
    expect(page.locator(".pairings .table")).to_have_text(["Table1", "Table2"])
    expect(page.locator(".qr")).to_have_count(0)
    expect(page.locator(".announcement span")).to_have_text("Çaylar <b>geldi</b>")
    server_api.play_out(event)
    expect(page.locator(".champions")).to_contain_text("Çağla Işık 0")


def test_the_tv_turns_its_pages_and_counts_by_the_servers_clock(server, server_api, page):
    event, title = evening(server_api, 20, format="swiss", limit_minutes=45), page.locator(".slide.shown h2")
    server_api.start(event)
    announce(server, event, "Çaylar geldi. " * 21)
    page.clock.install(time=datetime(2001, 1, 1, tzinfo=UTC))
    page.clock.pause_at(datetime(2001, 1, 2, tzinfo=UTC))
    page.goto(f"/tournaments/{event.id}/tv")
    expect(page.locator("header [role=timer]")).to_have_text(re.compile(r"4[345]:\d\d"))
    pages = {"Pairings · Round 1": 2, "Find your table · Round 1": 3, "Standings · No match has been played yet": 2}
    for heading in (*(f"{name} {n + 1}/{count}" for name, count in pages.items() for n in range(count)), "Round 1"):
        expect(title).to_have_text(heading)
        assert page.evaluate(MISFITS, [".slide", ".shown li"]) == page.evaluate(MISFITS, ["li", ".shown li p"]) == []
        page.clock.run_for(10_250)
    page.get_by_role("button", name="Pause").click()
    page.clock.run_for(30_000)
    expect(title).to_have_text("Pairings · Round 1 1/2")


@pytest.mark.parametrize("format", ["knockout", "double_elimination"])
def test_a_bracket_of_16_is_readable_on_one_a4_page(server_api, page, format):
    event = evening(server_api, 16, format=format)
    server_api.start(event)
    server_api.play_out(event)
    page.goto(f"/tournaments/{event.id}/print/bracket")
    pdf = page.pdf(prefer_css_page_size=True)
    assert pdf.count(b"/Type /Page\n") == 1
    assert re.search(rb"/MediaBox \[0 0 841\.\d+ 594\.\d+\]", pdf)

    page.emulate_media(media="print")
    page.set_viewport_size({"width": 1047, "height": 718})  # A4 on its side, less the margins
    sizes = page.locator(".seat:not(.awaited) > span").evaluate_all(
        "all => all.map((n) => getComputedStyle(n).fontSize)"
    )
    assert len(sizes) >= 30 and min(float(size.removesuffix("px")) * 0.75 for size in sizes) >= 7
    assert page.evaluate(MISFITS, [".berth", ".tie"]) == []
    assert page.evaluate(CUT_SHORT) == 0
