"""A server that cheats, and holds the site's real key, against one honest browser."""

import re

import pytest
from playwright.sync_api import expect

from league.verify.checking import verify_files
from tests.browser import cheating_server
from tests.browser.seat import Seat
from tests.browser.witness import Witness
from tests.support.server import Server
from tests.verify.forging import as_files

SAVE = "Save archives and my receipts"
AUCTION_AND_LEAD = 6


class CheatingServer(Server):
    def launch(self, *arguments):
        return cheating_server.launch(arguments, self.environment, self.data, self.log)


@pytest.fixture(scope="module")
def seated(browser, tmp_path_factory):
    server = CheatingServer(tmp_path_factory.mktemp("site"))
    witness = Witness(server, browser)
    yield witness
    witness.context.close()
    server.stop()


@pytest.fixture
def witness(seated):
    cheat(seated, "Honest")
    yield seated
    seated.leave()


def cheat(witness, name):
    cheating_server.choose(witness.server.data, name)


# The warning during play, the fault at the end, its code, and whether it needs nobody's word.
FAULTS = {
    "SwapsTheSeed": (None, "not the one that the server committed to", "commitment", True),
    "SwapsTheSeedAndItsCommitment": (None, "lock that the server signed at the table", "receipt", True),
    "ReplacesAContribution": (None, "not the one that this player's browser pledged", "pledge", True),
    "SendsASecondLock": ("a second time", "lock that the server signed at the table", "receipt", True),
    "MovesThePlayersOnceItSeesTheCards": ("another seat", "lock that the server signed at the table", "receipt", True),
    "ShowsAnotherHand": (None, "another hand than the shuffle gives. (Deal 1)", "receipt", False),
    "PublishesOtherLegalPlay": (None, "but the archive has", "receipt", False),
    "TakesAMoveBack": ("took back or changed a move", "but the archive has none. (Deal 1, Trick 1)", "receipt", False),
    "PublishesAFalseResignation": (None, "saw the match end in another way", "receipt", False),
}


@pytest.mark.parametrize("name", FAULTS)
def test_the_table_shows_the_fault_and_the_saved_file_gives_it_to_the_command(witness, name):
    warning, fault, code, is_proof = FAULTS[name]
    cheat(witness, name)
    witness.play_a_match(AUCTION_AND_LEAD if "Play" in name or "Move" in name else 0)

    expect(witness.verdict("fault")).to_contain_text(fault)
    assert witness.audit.locator("[data-proof]").count() == is_proof
    if warning:
        expect(witness.alarm).to_contain_text(warning)
        witness.page.get_by_role("button", name="Understood").click()
    witness.open_verdict()
    verdict = verify_files(as_files(witness.download(SAVE)))
    assert (verdict.code, verdict.is_proof) == (code, is_proof)


# The archive is flawless, and only this browser knows better: its warning during play, and its verdict.
DOUBTS = {
    "DropsAContribution": ("shuffled without it", "objected", "shuffled without it.*Missing contribution"),
    "TellsThreeLiesThatNoArchiveShows": ("changed your cards", "objected", "your cards.*without it.*you resigned"),
    "ShowsAnotherScore": (None, "fault", "another score or winner"),
    "LeavesTheMatchOut": (None, "fault", "does not have this match"),
}


@pytest.mark.parametrize("name", DOUBTS)
def test_a_lie_that_no_archive_shows_never_gets_the_green_seal(witness, name):
    warning, state, reason = DOUBTS[name]
    cheat(witness, name)
    witness.play_a_match()
    expect(witness.verdict(state)).to_contain_text(re.compile(reason))
    if warning:
        expect(witness.alarm).to_contain_text(warning)


BAD_LOCKS = {
    "LeavesTheLockUnsigned": "does not carry the site's signature",
    "SwapsTheSeedBeforeTheLock": "another seed",
    "LocksOtherSeats": "other players",
    "LocksAnotherPledge": "another contribution",
}


@pytest.mark.parametrize("name", BAD_LOCKS)
def test_the_contribution_stays_secret_under_a_bad_lock(witness, name):
    cheat(witness, name)
    witness.sit_down()
    witness.lock()
    expect(witness.alarm).to_contain_text(BAD_LOCKS[name])
    assert [event for event in ("pledge", "reveal") if f'["{event}"' in "".join(witness.sent)] == ["pledge"]
    notes = witness.page.evaluate("match => JSON.parse(localStorage[`batak:notes:${match}`])", witness.match)
    assert len(notes["objections"]) == 1


def test_cards_dealt_under_no_lock_are_objected_to(witness):
    cheat(witness, "SendsNoLock")
    witness.sit_down()
    witness.seats[0].pledge()
    witness.lock()
    for seat in witness.seats:
        assert seat.reveal()["ok"]
    expect(witness.alarm).to_contain_text("without locking the shuffle")
    assert witness.seats[1].send("resign")["ok"]
    expect(witness.verdict("objected")).to_contain_text("without locking the shuffle")


def test_a_changed_score_is_proof_and_cannot_be_taken_back(witness):
    cheat(witness, "PublishesAnotherScore")
    witness.play_a_match()
    expect(witness.verdict("fault")).to_contain_text("add up to 0 : 0, but the archive says 0 : 80")
    expect(witness.page.locator("#verdict-warning")).to_contain_text("the archive says 0 : 80")
    assert Seat(witness.page).out_of_sight("#result") == []
    witness.open_verdict()
    expect(witness.audit.locator("[data-proof]")).to_be_visible()
    cheat(witness, "Honest")
    witness.page.reload()
    expect(witness.verdict("fault")).to_contain_text("the archive says 0 : 80")


def test_an_honest_match_raises_nothing_until_its_round_is_rewritten(witness):
    witness.play_a_match(AUCTION_AND_LEAD)
    expect(witness.verdict("verified")).to_contain_text("agrees with all that you were shown")
    expect(witness.alarm).to_be_hidden()
    page, verdict = witness.page, witness.page.locator(".verdict")
    page.goto(f"/verify?tournament={witness.event.id}")
    expect(verdict).to_have_attribute("data-verdict", "verified")

    cheat(witness, "RewritesTheRound")
    page.reload()
    expect(verdict).to_contain_text("Two different archives of the tournament")
    expect(verdict).to_contain_text("This is proof that anyone can check")
    found = verify_files(as_files(witness.download("Save the proof")))
    assert (found.code, found.is_proof) == ("chain", True)
