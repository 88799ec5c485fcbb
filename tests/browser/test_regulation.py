"""An association's own regulation: groups and a knockout, 11 deals or first to 61, a point a trick, and a fee."""

from playwright.sync_api import expect

from tests.browser import grid
from tests.browser.signed_in import page_of
from tests.browser.table import PHONE, Table
from tests.support.pictures import picture

PAIRS = [f"{name}lar" for name in ("Aslan", "Baykuş", "Ceylan", "Doğan", "Flamingo", "Kartal", "Martı", "Turna")]
ROSTER = "Takım;Oyuncu 1;Oyuncu 2;Ödendi\n" + "\n".join(
    f"{pair};Ali {pair};Ece {pair};{'hayır' if pair == 'Martılar' else 'evet'}" for pair in PAIRS
)


def test_on_paper_from_set_up_to_champion(server, server_api, browser):
    organiser = server_api.account()
    club = server_api.call("POST", "/clubs", organiser, name="Batak Derneği")["id"]
    with page_of(server, browser, organiser, viewport=PHONE) as page:

        def follow(name):
            page.get_by_role("link", name=name, exact=True).first.click()

        def press(name):
            page.get_by_role("button", name=name, exact=True).first.click()

        page.goto(f"/clubs/{club}/settings")
        page.set_input_files("#logo [type=file]", {"name": "logo.png", "mimeType": "image/png", "buffer": picture()})
        press("Use it as the logo")
        expect(page.get_by_alt_text("The logo of Batak Derneği")).to_be_visible()
        page.goto(f"/clubs/{club}/tournaments/new")
        page.fill("#name", "Dernek Kupası")
        page.select_option("#format", "groups")
        page.get_by_label("With real cards").check()
        page.get_by_label("Other", exact=True).check()
        page.get_by_label("How many deals?").fill("11")
        page.get_by_text("House rules", exact=True).click()
        page.get_by_label("A point a trick").check()
        page.get_by_label("Target", exact=True).fill("61")
        press("Open the tournament")
        follow("Describe it")
        page.get_by_label("Fee").fill("200 TL")
        page.get_by_label("Your own clauses").fill("Signals are forbidden.")
        press("Save")
        expect(page.locator("#about")).to_contain_text("200 TL")
        event = page.url
        follow("Regulation")
        expect(page.locator(".regulation")).to_contain_text("Length of a match: First to 61, in at most 11 deals.")
        expect(page.locator(".regulation")).to_contain_text("Signals are forbidden.")

        page.goto(event)
        follow("Import a list")
        page.fill("#text", ROSTER)
        press("Preview the list")
        press("Enter them all")
        follow("Private list")
        expect(page.locator("#unpaid")).to_have_text("Not paid: 1 of 8. Martılar")
        page.get_by_label("Paid: Martılar").check()
        press("Save")
        expect(page.locator("#unpaid")).to_have_text("Everyone who plays has paid.")

        page.goto(event)
        press("Start the tournament")
        for _round in range(5):
            grid.open_grid(page)
            grid.type_round(page, lambda first, second: (64, 40) if first < second else (40, 64))
            if page.get_by_role("button", name="All correct").is_visible():
                grid.pair_next_round(page)
            page.goto(event)
        expect(page.locator(".champion")).to_contain_text("Aslanlar")


def test_a_live_match_ends_at_its_target_and_verifies(server, browser):
    with Table(server, browser, deals=11, scoring="tricks", target=12) as table:
        seat = table.sit(0, PHONE)
        table.begin(declarer=1)
        expect(seat.page.locator("#score")).to_contain_text("12")
        seat.page.locator('[data-opens="menu"]').click()
        expect(seat.page.locator("#menu")).to_contain_text("El başına bir puan")
        seat.page.keyboard.press("Escape")
        assert seat.out_of_sight("header") == []
        table.rush_until(lambda view: False)

        expect(seat.page.locator("#verdict")).to_have_text("Doğrulandı")
        [match] = table.archive()["matches"]
        assert (match["ending"], len(match["deals"]) < 11, max(match["score"]) >= 12) == ("target", True, True)
        seat.page.locator("#verify").click()
        expect(seat.page.get_by_role("heading", name="Doğrulandı")).to_be_visible()
