"""The whole job in real browsers, on plain http: from an empty site and a QR link to an audited round."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.seat import Seat, play_match
from tests.support.api import PASSWORD

# The same layout with few pixels to paint: nobody looks at these screens.
PHONE = {"viewport": {"width": 390, "height": 844}, "reduced_motion": "reduce", "device_scale_factor": 0.25}
PAIRS = [("Ayşe", "İbrahim"), ("Çağla", "Ömer")]
PATIENCE = {"timeout": 30_000}
# A trick lies on the table for over a second, 39 times a match. The tests of the table wait that out; this need not.
BRISK = """const wait = setTimeout;
window.setTimeout = (then, delay, ...rest) => wait(then, delay < 1500 ? delay / 20 : delay, ...rest);"""
SILENT = """localStorage["batak:settings"] ??= '{"sound": false}';"""


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).first.click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def open_account(page, name):
    page.fill("#username", name)
    page.fill("#password", PASSWORD)
    page.press("#password", "Enter")


def rows(page):
    return [row.split() for row in page.locator("tbody tr").all_inner_texts()]


def test_four_people_sign_up_play_by_clicking_and_a_stranger_audits_the_round(server, browser):
    with ExitStack() as devices:
        errors = []

        def device(**options):
            page = devices.enter_context(
                browser.new_context(locale="tr-TR", base_url=server.public_url, **options)
            ).new_page()
            page.on("pageerror", errors.append)
            page.on("dialog", lambda question: question.accept())
            return page

        organiser = device()
        organiser.goto(server.setup_path())
        open_account(organiser, "Nermin")
        follow(organiser, "İlk turnuvayı aç")
        organiser.fill("#name", "Çınaraltı Kıraathanesi")
        press(organiser, "Devam")
        organiser.fill("#name", "Kış Kupası")
        organiser.select_option("#clocks", "relaxed")
        press(organiser, "Turnuvayı aç")
        follow(organiser, "Paylaş ve yazdır")
        follow(organiser, "Karekodlu afiş")
        qr_link = re.search(r"http://\S+/j/\w+", organiser.locator("body").inner_text())[0]
        organiser.goto(qr_link)

        phones = {name: device(**PHONE) for pair in PAIRS for name in pair}
        for name, phone in phones.items():
            phone.add_init_script(BRISK if name == "Ayşe" else BRISK + SILENT)
            phone.goto(qr_link)
            follow(phone, "Hesap aç")
            open_account(phone, name)
            expect(phone.locator("#join-partner")).to_be_visible(**PATIENCE)
        for first, second in PAIRS:
            phones[first].fill("#join-partner", second)
            press(phones[first], "Yazıl")
            press(phones[second], "Kabul et")  # the invitation arrives without a reload
        expect(organiser.locator("#field")).to_contain_text("Çağla & Ömer", **PATIENCE)
        phones["Ayşe"].goto("/")
        press(organiser, "Turnuvayı başlat")

        stranger = device()
        stranger.goto("/")
        follow(stranger, "Kış Kupası")
        stranger.locator("#commitments summary").click()
        commitment = stranger.locator("#commitments dd").inner_text()
        assert stranger.locator("#standings td.key").all_inner_texts() == ["0", "0"]
        assert not stranger.evaluate("isSecureContext")

        for phone in phones.values():
            follow(phone, "Masaya git")
        seats = [Seat(phone) for phone in phones.values()]
        play_match(seats)

        expect(stranger.locator(".champion")).to_be_visible(**PATIENCE)
        match = stranger.request.get(f"{server.url}/api/v1{stranger.url.removeprefix(server.public_url)}").json()[
            "matches"
        ][0]
        assert match["ending"] == "played"
        winners = PAIRS[match["winner"]] if match["winner"] is not None else ()
        expected = {name: (1500, 6) if not winners else (1520, 9) if name in winners else (1480, 3) for name in phones}
        assert stranger.locator("#standings td.key").all_inner_texts() == (["2", "0"] if winners else ["1", "1"])

        follow(stranger, "Bu turu doğrula")
        expect(stranger.locator("[data-verdict]")).to_have_attribute("data-verdict", "verified", **PATIENCE)
        assert commitment in stranger.request.get(f"{server.url}/api/v1/matches/{match['id']}/archive").text()
        stranger.goto("/ratings")
        assert {row[1]: (int(row[2]), int(row[4])) for row in rows(stranger)} == expected
        stranger.goto("/boards/weekly")
        assert {row[1]: int(row[2]) for row in rows(stranger)} == {name: paid for name, (_, paid) in expected.items()}

        follow(phones["Ömer"], "Desteyi doğrula")
        expect(phones["Ömer"].locator("[data-verdict]")).to_have_attribute("data-verdict", "verified", **PATIENCE)
        assert errors == []
