"""The desk, the entries and a season, by clicking."""

from playwright.sync_api import expect

from tests.browser.signed_in import page_of
from tests.browser.table import PHONE
from tests.support.api import Event
from tests.support.sockets import RemoteSeat

SOON_MS = 30_000


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def test_the_desk_waits_for_one_late_table_and_forfeits_another(server, server_api, browser):
    event = server_api.event(4, latecomers="ask", sit_down_seconds=10)
    first, second = server_api.matches(event, "ready")
    present = [RemoteSeat(server.url, second["id"], account) for account in event.seats(second)[::2]]
    for seat in present:
        seat.join(), seat.pledge()
    with page_of(server, browser, event.organiser) as page:
        page.goto(f"/tournaments/{event.id}/desk")
        expect(page.get_by_text("What now?")).to_have_count(2, timeout=SOON_MS)
        press(page, "Wait 10 minutes")
        expect(page.locator(f"#table-{first['id']}")).not_to_contain_text("What now?")
        press(page, "Forfeit")
        expect(page.locator(f"#table-{second['id']}")).to_have_count(0)
    for seat in present:
        seat.close()
    ended = server_api.matches(event, "finished")
    assert [(match["id"], match["ending"], match["winner"]) for match in ended] == [(second["id"], "forfeit", 0)]


def test_two_meet_at_the_partner_desk_and_check_in(server, server_api, browser):
    event = server_api.event(2, start=False, play="paper")
    path = f"/tournaments/{event.id}"
    with (
        page_of(server, browser, server_api.account("Yalnız"), viewport=PHONE) as alone,
        page_of(server, browser, server_api.account("Gelen"), viewport=PHONE) as other,
        page_of(server, browser, event.organiser) as organiser,
    ):
        organiser.goto(f"{path}/settings")
        organiser.locator("details:has(#check_in_opens_at) > summary").evaluate_all("all => all.map(s => s.click())")
        organiser.fill("#check_in_opens_at", "2020-01-01T10:00")
        with organiser.expect_navigation():
            organiser.keyboard.press("Enter")
        alone.goto(path), other.goto(path), organiser.goto(path)
        press(alone, "Enter")
        expect(alone.locator("#joining")).to_contain_text("You are at the partner desk")
        press(other, "Be their partner")
        expect(alone.locator("#joining .lead")).to_have_text("Yalnız & Gelen", timeout=SOON_MS)
        press(alone, "We are here")
        expect(organiser.locator("#field li", has_text="Yalnız & Gelen")).to_contain_text("Here", timeout=SOON_MS)
        press(organiser, "Check in")
        press(organiser, "Start the tournament")
        expect(organiser.locator("#confirmation")).to_contain_text("Takım 2 is left out")
        press(organiser, "Start the tournament")
    assert {entry["name"] for entry in server_api.state(event)["entries"]} == {"Takım 1", "Yalnız & Gelen"}


def test_the_next_season_is_opened_with_one_pair_up_and_one_down(server, server_api, browser):
    club = server_api.event(0, start=False)
    with page_of(server, browser, club.organiser) as page:

        def divisions():
            links = page.locator("#season a[href^='/tournaments/']").evaluate_all("all => all.map(a => a.pathname)")
            ids = dict.fromkeys(link.split("/")[2] for link in links)
            return [Event(each, club.club, club.organiser, [], {}) for each in ids]

        page.goto(f"/clubs/{club.club}/seasons/new")
        page.fill("#name", "Kış")
        page.fill("#starts_on", "2100-01-01")
        page.fill("#ends_on", "2100-02-28")
        page.fill("#first_round_at", "2100-01-07T20:00")
        page.get_by_label("With real cards").check()
        press(page, "Open the season")
        expect(page.locator("h1")).to_have_text("Kış")
        season, first_season = page.url, divisions()
        for letter, division in zip("AB", first_season, strict=True):
            for number in (1, 2):
                server_api.enter(division, f"{letter}{number}", [f"{letter}{number}x", f"{letter}{number}y"])
        page.reload()
        press(page, "Start every division")
        for division in first_season:
            for match in server_api.matches(division):
                score = [-division.entries.index(each) for each in match["entries"]]
                assert server_api.result(division, match, score).status == 200
        page.goto(season)
        page.get_by_role("link", name="Prepare the next season").click()
        page.fill("#name", "Bahar")
        page.fill("#first_round_at", "2100-03-04T20:00")
        press(page, "Open the season")
        expect(page.locator("h1")).to_have_text("Bahar")
        fields = [{entry["name"] for entry in server_api.state(each)["entries"]} for each in divisions()]
    assert fields == [{"A1", "B1"}, {"A2", "B2"}]
