"""The verify page in Chromium, on a plain-http address that is not localhost."""

import json

import pytest
from playwright.sync_api import expect

from league.core.signing import Signer
from league.verify.checking import MAX_BYTES, verify_files
from tests.browser.table import serious_violations
from tests.support.sockets import RemoteSeat, play, sit_down
from tests.verify.forging import VECTORS, as_files, signed, vector

ROUND, RECEIPT = vector("valid/round-1"), vector("receipts/ok")
BROKEN = vector("receipts/receipt--other-seating")


@pytest.fixture(scope="module")
def opened(browser, server):
    page = browser.new_page(locale="en", viewport={"width": 390, "height": 800}, base_url=server.public_url)
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
    yield page, errors
    page.close()


@pytest.fixture
def page(opened, server):
    """Loading the page costs more than most tests do, so they share it until one leaves it."""
    page, errors = opened
    if page.url != f"{server.public_url}/verify":
        page.goto("/verify")
    yield page
    assert errors == []


def choose(page, *contents):
    files = [{"name": name, "mimeType": "application/json", "buffer": data} for name, data in as_files(*contents)]
    page.locator("#verify-files").set_input_files(files)
    return page.locator("[data-verdict]")


def signer_of(server):
    return Signer((server.data / "site.key").read_text())


def as_the_site(server, archive):
    return signed(archive, signer_of(server))


def test_a_verdict_needs_neither_the_server_nor_a_secure_context(page):
    requests = []
    page.on("request", listen := lambda request: requests.append(request.url))
    assert page.evaluate("crypto.subtle") is None
    expect(choose(page, vector("valid/draw"))).to_have_attribute("data-verdict", "verified")
    page.remove_listener("request", listen)
    assert [url for url in requests if "/static/" not in url] == []


def test_only_the_sites_own_key_gets_the_green_seal(page, server):
    verdict = choose(page, vector("valid/draw"))
    expect(verdict).to_contain_text("not signed by this site")
    expect(verdict).to_contain_text("03a1 07bf f3ce 10be")
    expect(verdict).to_have_attribute("data-tone", "warn")
    expect(choose(page, as_the_site(server, vector("valid/draw")))).to_have_attribute("data-tone", "good")
    expect(verdict).to_contain_text("never saw the cards")


def test_a_broken_lock_is_shown_as_proof_unless_a_stranger_signed_it(page, server):
    expect(choose(page, ROUND, BROKEN)).to_contain_text("lock that the server signed")
    expect(page.locator("[data-proof]")).to_have_count(0)
    signer = signer_of(server)
    receipt = BROKEN | {"site_key": signer.public_key, "signature": signer.sign(BROKEN["lock"])}
    proof = choose(page, as_the_site(server, ROUND), receipt).locator("[data-proof]")
    expect(proof.locator("dd")).to_have_text(
        ["The seats and rules", BROKEN["lock"].split()[4], RECEIPT["lock"].split()[4]]
    )
    assert serious_violations(page) == []


def test_a_match_shows_its_cards_and_values_only_once_opened(page):
    choose(page, ROUND)
    expect(page.locator(".audited")).to_have_count(4)
    expect(page.locator(".dealt-card")).to_have_count(0)
    page.locator('.audited[data-match="m1"] > summary').click()
    expect(page.locator(".dealt-card")).to_have_count(52)
    expect(page.locator(".tricks .played")).to_have_count(52)
    page.get_by_text("How these cards were shuffled").click()
    for value in (ROUND["shuffles"][0]["seed"], *ROUND["shuffles"][0]["contributions"], RECEIPT["lock"]):
        expect(page.locator(".shuffle-steps")).to_contain_text(value)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_what_was_only_declared_stands_apart(page):
    chain = {"archives": [ROUND, vector("valid/round-2-duplicate"), vector("valid/round-1-completed")]}
    expect(choose(page, chain)).to_have_attribute("data-verdict", "reservations")
    expect(page.locator(".archive")).to_have_count(2)
    expect(page.locator('[data-reservation="missing_contribution"] b')).to_have_text("Oyuncu 7")
    expect(page.locator('[data-apart="rulings"] .declared')).to_have_count(1)
    expect(page.locator('[data-apart="unplayed"] .declared')).to_have_count(3)
    expect(page.locator('[data-apart="unplayed"] .badge')).to_have_count(0)


def test_a_fault_opens_its_deal_and_marks_the_card(page):
    archive = vector("invalid/action--revoke")
    place = verify_files(as_files(archive)).place
    expect(choose(page, archive)).to_have_attribute("data-verdict", "fault")
    expect(page.locator('[data-state="failed"]')).to_have_attribute("data-step", "play")
    expect(page.locator("tr.at-fault th")).to_have_text(str(place.trick))
    expect(page.locator("tr.at-fault td").nth(place.seat).locator(".at-fault")).to_be_visible()
    expect(page.locator("#fault-place")).to_contain_text("could follow suit")


def test_every_kind_of_fault_is_shown_with_its_code(page):
    for code, path in {path.name.split("--")[0]: path for path in sorted(VECTORS.glob("*/*--*"))}.items():
        verdict = choose(page, path.read_bytes(), *([] if path.parent.name == "invalid" else [ROUND]))
        expect(verdict.locator(".values code").first).to_have_text(code)
        assert page.locator('[href="#fault-place"]').count() == page.locator("#fault-place").count()


def test_this_browsers_receipts_are_checked_too(page):
    def keep(match, text):
        page.evaluate("([match, text]) => localStorage.setItem(`batak:receipt:${match}`, text)", [match, text])

    keep("m1", json.dumps(RECEIPT))
    keep("m2", "{damaged")
    expect(choose(page, vector("valid/draw"))).to_have_attribute("data-verdict", "verified")
    expect(choose(page, ROUND).locator("[data-kept]")).to_have_attribute("data-kept", "1")
    keep("m1", json.dumps(vector("receipts/receipt--other-hand")))
    expect(choose(page, ROUND)).to_contain_text("another hand")

    page.reload()
    expect(page.locator("#kept")).to_contain_text("Receipts: 1. Archives: 0.")
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Delete them").click()
    expect(page.locator("#kept")).to_be_hidden()
    assert page.evaluate("Object.keys(localStorage)") == ["batak:keys"]


def test_a_dropped_receipt_joins_the_archive_shown_and_both_can_be_saved(page):
    expect(choose(page, ROUND)).to_be_visible()
    page.evaluate(
        """(text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "receipt.json"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        json.dumps(RECEIPT),
    )
    for label, content in [
        ("Download with the receipts", {"archives": [ROUND], "receipts": [RECEIPT]}),
        ("Download the archive", ROUND),
    ]:
        with page.expect_download() as download:
            page.get_by_role("button", name=label).click()
        assert json.loads(download.value.path().read_bytes()) == content


def test_a_round_played_on_the_site_is_verified_from_its_link(page, server, server_api):
    match, accounts, event = server_api.live_match()
    page.goto(f"{server.public_url}/verify?tournament={event.id}&round=1")
    expect(page.locator("#verify-status .warn")).to_have_text(
        server_api.attempt("GET", f"/tournaments/{event.id}/rounds/1/archive").body["message"]
    )
    expect(page.locator("[data-verdict]")).to_have_count(0)

    seats = [RemoteSeat(server.url, match, account) for account in accounts]
    sit_down(seats)
    play(seats, until=lambda view: view["phase"] == "play")
    assert seats[0].send("resign")["ok"]
    for seat in seats:
        seat.close()
    page.goto(f"{server.public_url}/verify?match={match}")
    expect(page.locator('[data-verdict="verified"]')).to_have_attribute("data-tone", "good")
    expect(page.locator(".audited[open] > summary")).to_contain_text(f"{accounts[0].name} resigned")

    page.goto(f"{server.public_url}/verify")
    page.get_by_role("link", name="Round 1").click()
    expect(page.locator('[data-verdict="verified"]')).to_contain_text("this site's key")


def test_the_match_asked_for_is_open_and_first(page):
    page.locator("#verify").evaluate("page => { page.dataset.match = 'm3' }")
    choose(page, ROUND)
    expect(page.locator(".audited[open]")).to_have_attribute("data-match", "m3")
    expect(page.locator(".audited").first).to_have_attribute("data-match", "m3")
    page.locator("#verify").evaluate("page => { page.dataset.match = '' }")


def test_a_file_over_the_limit_is_refused(page, tmp_path):
    path = tmp_path / "film.mp4"
    with path.open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    page.locator("#verify-files").set_input_files(path)
    expect(page.locator('[data-verdict="fault"]')).to_contain_text("over 50 MB")


def test_a_files_text_stays_text(page):
    markup = "<img src=x>{second}"
    archive = vector("valid/draw")
    choose(page, signed(archive | {"title": markup, "names": dict.fromkeys(archive["names"], markup)}))
    expect(page.locator(".archive h2")).to_have_text(markup)
    expect(page.locator(".dealt bdi").first).to_have_text(markup)
    expect(page.locator("#verify img")).to_have_count(0)


def test_a_download_over_the_limit_comes_in_parts_that_are_each_within_it(page):
    whole = {"archives": [ROUND | {"title": "ş" * size} for size in (1, 2000, 3)], "receipts": [RECEIPT] * 3}
    limit = 2 * len(json.dumps(ROUND, separators=(",", ":"))) + 3000
    parts = page.evaluate(
        """async ([whole, limit]) => {
          const { bundles } = await import("/static/verify/saving.js");
          return bundles(JSON.parse(whole), limit).map((part) => JSON.stringify(part));
        }""",
        [json.dumps(whole), limit],
    )
    assert len(parts) > 1
    assert max(len(part.encode()) for part in parts) <= limit
    assert {kind: [each for part in parts for each in json.loads(part)[kind]] for kind in whole} == whole
