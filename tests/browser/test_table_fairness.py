"""The browser's part in the fair shuffle, against an honest server and through a line that tells lies."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine import shuffle
from tests.browser.table import PHONE, Line, Table

OTHER = "0" * 64


@pytest.fixture
def table(server, browser):
    with Table(server, browser) as table:
        yield table


def verify(folder, *documents):
    paths = [folder / f"{number}.json" for number in range(len(documents))]
    for path, document in zip(paths, documents, strict=True):
        path.write_text(json.dumps(document))
    command = [Path(sys.executable).with_name("batak"), "verify", "--json", *paths]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def test_receipts_hold_what_each_browser_saw_and_verify_beside_the_archive(table, tmp_path):
    early = table.sit(0, PHONE)
    table.begin(declarer=2)
    table.play_until(lambda view: sum(view["taken"]) == 5 and view["trick"]["cards"])
    late = table.sit(0, PHONE)
    late.wait_for_phase("play")
    table.play_until(lambda view: view["deal"] == 2)
    table.socket(3).send("resign")
    for seat in (early, late):
        expect(seat.result).to_be_visible()

    archive = table.archive()
    [used], [match] = archive["shuffles"], archive["matches"]
    key = shuffle.key(used["id"], used["seed"], used["contributions"])
    for receipt in (early.receipt, late.receipt):
        assert [set(deal["hand"]) for deal in receipt["deals"]] == [set(shuffle.hands(key, n)[0]) for n in (1, 2)]
        assert [deal["actions"] for deal in receipt["deals"]] == [deal["actions"] for deal in match["deals"]]
        assert (receipt["ending"], receipt["loser_seat"]) == ("resigned", 3)
    assert (early.receipt["contribution"], late.receipt["contribution"]) == (used["contributions"][0], None)
    verdict = verify(tmp_path, archive, early.receipt, late.receipt)
    assert (verdict["ok"], verdict["reservations"]) == (True, [])


def test_a_reload_before_the_lock_sends_the_same_pledge_and_never_the_contribution(table):
    line = Line()
    seat = table.sit(0, PHONE, line=line)
    expect(seat.plate(0)).to_contain_text("Oturdu")
    seat.page.reload()
    expect(seat.plate(0)).to_contain_text("Oturdu")
    table.next_frames()

    first, second = line.sent("pledge")
    assert first == second
    assert line.sent("reveal") == []
    assert seat.page.evaluate("Object.keys(localStorage)") == [f"batak:secret:{table.match}"]


def before_the_lock(pattern, replacement):
    return lambda frame: frame if '"signature"' in frame else re.sub(pattern, replacement, frame)


def under_the_lock(pattern, replacement):
    return lambda frame: re.sub(pattern, replacement, frame) if '"signature"' in frame else frame


LIES = {
    "signature": (Line(downward=under_the_lock(r'"signature":"\w{64}', f'"signature":"{OTHER}')), "site's signature"),
    "commitment": (Line(downward=before_the_lock(r'"commitment":"\w+', f'"commitment":"{OTHER}')), "another seed"),
    "seating": (Line(downward=under_the_lock(r'"players":\[\{"id":"', r"\g<0>x")), "other players"),
    "pledge": (
        Line(upward=lambda frame: re.sub(r'"pledge":"\w+', f'"pledge":"{OTHER}', frame)),
        "another contribution",
    ),
}


@pytest.mark.parametrize("lie", LIES)
def test_the_contribution_stays_secret_under_a_bad_lock_and_the_player_is_told(table, lie):
    line, warning = LIES[lie]
    seat = table.sit(0, PHONE, line=line, locale="en-GB")
    expect(seat.plate(0)).to_contain_text("Seated")
    table.lock()

    expect(seat.page.get_by_role("alert")).to_contain_text(warning)
    assert line.sent("reveal") == []
    assert seat.receipt["contribution"] is None


def test_a_contribution_is_never_opened_under_a_second_lock(table):
    line = Line()
    seat = table.sit(0, PHONE, line=line, locale="en-GB")
    expect(seat.plate(0)).to_contain_text("Seated")
    earlier = {"seat": 0, "lock": "batak/1 lock that came earlier", "contribution": None, "deals": []}
    seat.page.evaluate(
        "([key, text]) => { localStorage[key] = text }", [f"batak:receipt:{table.match}", json.dumps(earlier)]
    )
    table.lock()

    expect(seat.page.get_by_role("alert")).to_contain_text("a second time")
    assert line.sent("reveal") == []


def test_a_contribution_that_was_sent_and_left_out_is_reported_at_once(table):
    line = Line(downward=lambda frame: frame.replace('"missing":[]', '"missing":[0]'))
    seat = table.sit(0, PHONE, line=line, locale="en-GB")
    table.begin(declarer=1)
    expect(seat.page.get_by_role("alert")).to_contain_text("the server shuffled without it")
