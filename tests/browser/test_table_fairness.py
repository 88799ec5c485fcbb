"""The browser's receipt and verdict, against an honest server."""

import json
import re
import secrets

import pytest
from playwright.sync_api import expect

from engine import shuffle
from engine.match import Game
from engine.rules import Rules
from engine.view import view as view_of
from league.verify.checking import verify_files
from tests.browser.table import serious_violations
from tests.browser.witness import Witness
from tests.support.sockets import Seat
from tests.verify.forging import as_files

SAVE = "Save archives and my receipts"
A_WHOLE_DEAL = 4 + 1 + 52


@pytest.fixture(scope="module")
def seated(server, browser):
    witness = Witness(server, browser)
    yield witness
    witness.context.close()


@pytest.fixture
def witness(seated):
    yield seated
    seated.leave()


def test_the_receipt_holds_what_was_shown_and_is_checked_when_the_player_comes_back(witness):
    page = witness.page
    witness.sit_down()
    page.reload()
    page.locator("#table[data-version]").wait_for()
    witness.deal()
    first, second = [json.loads(frame[frame.index("[") :])[1] for frame in witness.sent if '["pledge"' in frame]
    assert first == second

    witness.play(3)
    page.locator(f'#table[data-version="{witness.seats[1].view["version"]}"]').wait_for()
    page.goto("/healthz")
    witness.play(A_WHOLE_DEAL - 3 + 4 + 1 + 9)
    assert witness.seats[3].send("resign")["ok"]
    page.goto(f"/tables/{witness.match}")
    expect(witness.verdict("verified")).to_contain_text("never saw the cards")
    assert serious_violations(page) == []

    archive, receipt = witness.api.get(f"/matches/{witness.match}/archive"), witness.receipt
    [used], [match] = archive["shuffles"], archive["matches"]
    key = shuffle.key(used["id"], used["seed"], used["contributions"])
    assert [set(deal["hand"]) for deal in receipt["deals"]] == [set(shuffle.hands(key, n)[0]) for n in (1, 2)]
    assert [deal["actions"] for deal in receipt["deals"]] == [["pass"] * 3, match["deals"][1]["actions"]]
    assert (receipt["contribution"], receipt["ending"], receipt["loser_seat"]) == (
        used["contributions"][0],
        "resigned",
        3,
    )


def test_one_tap_saves_a_file_that_checks_itself_even_while_the_site_hangs(witness, tmp_path):
    page = witness.page
    witness.sit_down()
    page.evaluate("localStorage.removeItem('batak:asked-to-persist')")
    page.evaluate("void Object.defineProperty(navigator, 'storage', {value: {persist: async () => (self.asked = 1)}})")
    witness.deal()
    page.locator("[data-opens=menu]").click()
    page.locator("#ask-to-resign").click()
    page.get_by_role("button", name="Yes, resign").click()
    expect(witness.verdict("verified")).to_contain_text("Safari does after a week")
    assert page.evaluate("self.asked") == 1

    page.goto(f"/tournaments/{witness.event.id}")
    saved = witness.download(SAVE)
    expect(page.locator("#saved")).to_contain_text("Saved. Archives: 2. Your receipts: 1. Open the file in any")
    assert saved["receipts"] == [witness.receipt]
    assert verify_files(as_files(witness.downloaded.path().read_bytes())).as_json()["counts"] == {
        "archives": 2,
        "matches": 1,
        "deals": 1,
        "unplayed": 0,
        "receipts": 1,
    }

    witness.downloaded.save_as(whole := tmp_path / witness.downloaded.suggested_filename)

    page.route(re.compile("/api/|batak-verify"), lambda _never_answered: None)
    assert witness.download(SAVE) == saved | {"archives": saved["archives"][1:]}
    expect(page.locator("#saved")).to_contain_text("The site did not answer")
    witness.downloaded.save_as(kept := tmp_path / "kept.html")
    page.unroute_all(behavior="ignoreErrors")

    page.goto("/verify")
    page.set_input_files("#verify-files", whole)
    expect(page.locator(".verdict")).to_have_attribute("data-tone", "good")

    for path, title in ((whole, ", round 1"), (kept, "One match")):
        page.goto(path.as_uri())
        expect(page.locator(".verdict-counts")).to_contain_text("1 Receipts that agree", timeout=20_000)
        expect(page.locator(".audited")).to_have_count(1)
        expect(page.locator(".archive > h2")).to_contain_text(title)
        expect(page.locator("[data-names]")).to_have_count(0)


def test_in_duplicate_the_verdict_waits_for_the_last_table(witness):
    witness.sit_down(more_pairs=2, duplicate=True)
    [other] = [match for match in witness.api.matches(witness.event, "ready") if match["id"] != witness.match]
    witness.seats += witness.sockets_at(other)
    for step in (Seat.pledge, Seat.reveal):
        for seat in witness.seats[1:]:
            assert step(seat)["ok"]
    for seat in witness.seats[1], witness.seats[5]:
        seat.wait_for(lambda view: view["phase"] == "auction")
    assert witness.seats[1].send("resign")["ok"]
    expect(witness.audit).to_contain_text("when the last table ends")

    witness.api.result(witness.event, other, (1, 0), reason="Another table's ruling is no reservation at this one")
    witness.verdict("verified")


FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
  throw new DOMException("", "QuotaExceededError");
}"""
OFF = """for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } });
}"""


@pytest.mark.parametrize("fault", [FULL, OFF], ids=["full", "off"])
def test_without_storage_play_goes_on_the_player_is_told_and_the_file_can_be_saved(witness, fault):
    with witness.page.add_init_script(fault):
        witness.play_a_match()
        expect(witness.alarm).to_contain_text("storage is full or turned off")
        expect(witness.verdict("verified")).to_contain_text("Save the file before you leave")
        witness.page.get_by_role("button", name="Understood").click()
        witness.open_verdict()
        assert verify_files(as_files(witness.download(SAVE))).counts.receipts == 1


def receipt_after(page, views):
    """Shows a fresh copy of the module these views of one match, and gives its receipt's deals and its objections."""
    return page.evaluate(
        """async (text) => {
          const views = JSON.parse(text).map((view, version) => ({ ...view, version, result: null }));
          const [{ match }] = views;
          const { keepReceipt, receiptOf, recordInReceipt } =
            await import(`/static/tables/fair-deal/receipt.js?${match}`);
          keepReceipt({ match, seat: 0, deals: [], ending: null });
          views.forEach(recordInReceipt);
          return [receiptOf(match).deals, JSON.parse(localStorage[`batak:notes:${match}`]).objections];
        }""",
        json.dumps(views),
    )


def test_only_a_match_that_began_as_practice_may_undo_or_lend_the_partners_seat(witness):
    games = [Game.begin(Rules(3), "ab" * 32)]
    while len(games) <= A_WHOLE_DEAL + 1:
        games.append(games[-1].after(games[-1].legal_actions[0]))
    undone = games[A_WHOLE_DEAL - 5]
    first, second = ({"hand": list(deal.hands[0]), "actions": []} for deal in (games[0].deal, games[-1].deal))
    practice = {"practice": {"seat": 0}}

    def shown(match, from_the_start, at_the_end):
        views = [view_of(game, 0) | from_the_start for game in games]
        return [view | {"match": match} for view in [*views, at_the_end | practice | {"notice": "undo"}]]

    witness.sit_down()
    page = witness.page
    page.locator("#table[data-version]").wait_for()
    after_undo = [first | {"actions": list(undone.deal.actions)}]
    assert receipt_after(page, shown("a", practice, view_of(undone, 0))) == [after_undo, []]
    assert receipt_after(page, shown("b", practice, view_of(undone, 2))) == [after_undo, []]
    as_seen = [
        deal | {"actions": list(each.actions)} for deal, each in zip((first, second), games[-1].deals, strict=True)
    ]
    assert receipt_after(page, shown("c", {}, view_of(undone, 0))) == [as_seen, ["other_play"]]


def test_a_new_site_key_is_warned_of_until_it_is_accepted(witness, server):
    page = witness.page
    page.goto("/verify")
    expect(page.locator(".site-key")).to_have_count(1)
    old = page.locator(".fingerprint").text_content()
    (server.data / "site.key").write_text(secrets.token_hex(32))
    server.restart()

    witness.play_a_match()
    expect(witness.alarm).to_contain_text("signing key is not the one that this browser knew")
    expect(witness.verdict("changed")).to_contain_text(f"knew it as {old}")
    page.goto(f"/verify?match={witness.match}")
    expect(page.locator(".verdict")).to_contain_text("signed with a new key")
    expect(page.locator(".site-key").last).to_contain_text(f"{old} in use from")
    page.get_by_role("button", name="The new key is right").click()
    expect(page.locator(".verdict")).to_have_attribute("data-tone", "good")
    page.reload()
    expect(page.locator(".verdict")).to_have_attribute("data-tone", "good")
    expect(page.locator(".key-notice")).to_have_count(0)
