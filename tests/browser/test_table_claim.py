"""Claiming the rest: asked for twice, shown to all with the cards, and verified like any play."""

from playwright.sync_api import expect

from tests.browser.seat import PATIENCE_MS
from tests.browser.table import DESKTOP, NAMES, PHONE, Table

FACES = "cards => cards.map((card) => card.dataset.face).sort()"


def shown_hands(seat, part):
    rows = (seat.page.locator(f'{part} .claimed [data-seat="{number}"] .card') for number in range(4))
    return [row.evaluate_all(FACES) for row in rows]


def test_a_double_tap_claims_nothing_and_a_claim_is_shown_to_all_and_verified(server, browser):
    with Table(server, browser, deals=7) as table:
        witness = table.sit(0, PHONE)
        table.begin(declarer=0)
        view = table.rush_until(lambda view: view["can_claim"])
        assert view, "seven deals went by without a claim"
        hands = [sorted(table.view(number)["hand"]) for number in range(4)]
        claimant, watcher = table.sit(view["seat"], PHONE), table.watch(DESKTOP)
        expect(watcher.page.locator("#offer-claim")).to_be_hidden()
        assert claimant.out_of_sight("#felt", scrolling="#prompt, .card") == []

        offer, yes = (claimant.page.locator(each) for each in ("#offer-claim", '[data-does="claim"]'))
        offer.evaluate("offer => { offer.click(); document.querySelector('[data-does=claim]').click() }")
        expect(yes).to_be_enabled()
        assert table.view()["version"] == view["version"]
        assert claimant.out_of_sight("#claiming") == []
        yes.click()

        for seat in witness, claimant, watcher:
            expect(seat.page.locator("#summary")).to_contain_text(f"{NAMES[view['seat']]}: “Gerisi benim”")
            assert shown_hands(seat, "#summary") == hands
            assert seat.out_of_sight("#summary") == []
        assert table.serious_violations(witness) == []
        witness.page.locator('[data-opens="history"]').click()
        assert shown_hands(witness, "#history") == hands
        witness.page.keyboard.press("Escape")

        table.socket(1).send("resign")
        expect(witness.page.locator("#verdict")).to_have_text("Doğrulandı", timeout=2 * PATIENCE_MS)
        played = table.archive()["matches"][0]["deals"][view["deal"] - 1]
        assert witness.receipt["deals"][view["deal"] - 1]["actions"] == played["actions"]
        expect(witness.page.locator("#alarm")).to_be_hidden()


def test_a_claim_that_ends_the_match_is_shown_before_the_result(server, browser):
    for _match in range(15):  # most deals offer one
        with Table(server, browser) as table:
            seat = table.sit(0, PHONE)
            table.begin(declarer=0)
            if not (view := table.rush_until(lambda view: view["deal"] == 3 and view["can_claim"])):
                continue
            assert table.socket(view["seat"]).send("claim", version=view["version"])["ok"]
            expect(seat.page.locator("#summary")).to_contain_text("Gerisi benim")
            seat.page.get_by_role("button", name="Sonuca geç").click()
            expect(seat.page.locator("#verdict")).to_have_text("Doğrulandı")
            assert seat.out_of_sight("#result", scrolling="tbody tr") == []
            return
    raise AssertionError("no last deal offered a claim")
