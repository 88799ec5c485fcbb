"""Every kind of page, on a phone, in a site where whatever users may type is markup."""

import pytest

from tests.browser.table import serious_violations
from tests.support import showcase
from tests.support.api import PASSWORD, Api
from tests.support.sockets import RemoteSeat


@pytest.fixture(scope="module")
def site(server):
    seats = []

    def connect(match, account):
        seats.append(RemoteSeat(server.url, match, account))
        return seats[-1]

    yield showcase.build(Api(server.url), connect, showcase.HOSTILE)
    for seat in seats:
        seat.close()


def visit(browser, server, account, paths, **options):
    """Returns what is wrong, by page, and how many of the pages showed the markup as text."""
    faults, shown_as_text = {}, 0
    phone = {"viewport": {"width": 360, "height": 640}, "base_url": server.public_url}
    with browser.new_context(**phone, **options) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.on("console", lambda said: "Content Security Policy" in said.text and errors.append(said.text))
        page.on("request", lambda request: request.url.startswith(server.public_url) or errors.append(request.url))
        page.goto("/sign-in")
        page.fill("#username", account.name)
        page.fill("#password", PASSWORD)
        page.press("#password", "Enter")
        page.wait_for_url("/")
        for name, path in paths.items():
            status = page.goto(path).status
            found = [*errors, *serious_violations(page)]
            found += [status] if status != {"not-found": 404, "review-not-yet": 409}.get(name, 200) else []
            found += ["became markup"] * page.locator('img[src="x"]').count()
            found += ["scrolls sideways"] * (page.evaluate("document.documentElement.scrollWidth") > 360)
            faults |= {name: found} if found else {}
            shown_as_text += showcase.HOSTILE in page.locator("body").text_content()
            errors.clear()
    return faults, shown_as_text


def test_as_an_organiser_in_turkish(browser, server, site):
    organiser, _, pages = site
    faults, shown_as_text = visit(browser, server, organiser, pages, locale="tr")
    assert faults == {}
    assert shown_as_text > 25


def test_as_a_player_in_english_in_the_dark(browser, server, site):
    _, player, pages = site
    own = {
        name: pages[name] for name in ("home", "live", "open", "bracket", "match-playing", "boards-weekly", "profile")
    }
    assert visit(browser, server, player, own, locale="en", color_scheme="dark")[0] == {}
