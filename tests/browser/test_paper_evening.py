"""An organiser who has only a spreadsheet runs an evening with real cards, by clicking."""

from pathlib import Path

from playwright.sync_api import expect

from tests.support.api import PASSWORD

ROSTERS = Path(__file__).parents[1] / "tournaments/rosters/samples"
BEST_FIRST = ["Yazboz", "Şahinler", "1907", "Koz, Kupa"]


def test_from_an_uploaded_roster_to_printed_standings(server, browser):
    with browser.new_context(locale="en-GB", base_url=server.public_url) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.on("dialog", lambda question: question.accept())

        def follow(name):
            page.get_by_role("link", name=name, exact=True).first.click()

        def press(name):
            page.get_by_role("button", name=name, exact=True).click()

        page.goto("/sign-up")
        page.fill("#username", "Ayşe")
        page.fill("#password", PASSWORD)
        press("Open the account")
        follow("Clubs")
        follow("Found a club")
        page.fill("#name", "Çınaraltı Kıraathanesi")
        press("Continue")
        page.fill("#name", "Kış Kupası")
        page.select_option("#format", "round_robin")
        page.get_by_label("With real cards").check()
        press("Open the tournament")

        follow("Import a list")
        page.set_input_files("#file", ROSTERS / "refused-partner-missing.csv")
        press("Preview the list")
        expect(page.locator("#faults")).to_contain_text("Row 4: The partner of Ömer Şen is missing.")
        page.set_input_files("#file", ROSTERS / "workbook.xlsx")
        press("Preview the list")
        expect(page.locator("#preview")).to_contain_text("New guest: 8")
        press("Enter them all")
        press("Start the tournament")

        follow("Share and print")
        follow("Score slips")
        expect(page.locator(".slip h2")).to_have_text(["Round 1 · Table 1", "Round 1 · Table 2"])
        follow("← Share and print")

        for _match in range(6):
            follow("Standings")
            page.locator("#round a.match.ready").first.click()
            expect(page.locator(".scoreboard .versus")).to_have_count(2)
            first, second = map(BEST_FIRST.index, page.locator(".scoreboard .versus").all_inner_texts())
            page.fill("#result-first", "31" if first < second else "-9")
            page.fill("#result-second", "-9" if first < second else "31")
            page.locator("form:has(#result-first) button").click()
            page.wait_for_selector(".scoreboard .won, #round")

        follow("Share and print")
        with page.expect_download() as download:
            follow("Standings: CSV")
        assert "1,Yazboz,Ömer Şen,İpek Çam,6," in download.value.path().read_text("utf-8-sig")
        page.locator("#prints").get_by_role("link", name="Standings").click()
        page.wait_for_url("**/print/standings")
        page.emulate_media(media="print")
        expect(page.locator(".toolbar")).to_be_hidden()
        expect(page.locator(".champion")).to_have_text("Champions: Yazboz")
        expect(page.locator("tbody .name b")).to_have_text(BEST_FIRST)
        expect(page.locator("tbody .key")).to_have_text(["6", "4", "2", "0"])
        assert page.pdf(prefer_css_page_size=True).count(b"/Type /Page\n") == 1

        page.emulate_media(media="screen")
        page.evaluate("addEventListener('beforeprint', () => { document.body.dataset.printed = 'yes' })")
        press("Print")
        expect(page.locator("body")).to_have_attribute("data-printed", "yes")
        assert errors == []
