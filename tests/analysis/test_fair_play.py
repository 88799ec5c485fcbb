"""One pair sees every card, on the site and in its archives. The deals are fixed, so the findings are too."""

import json
import re
from random import Random

import pytest
from click.testing import CliRunner
from sqlalchemy import update

from engine import shuffle
from league.cli.fairplay import fairplay
from league.cli.verify import verify
from league.core.db import db, transaction
from league.tables import event_store
from league.tables.models import Match
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, catch_up, sit_down
from tests.support.styles import level, peeking
from tests.verify.forging import VECTORS, signed, vector

NAMES = ["Ayşe", "Gören", "Cemil", "Dürüst"]


def run(command, *arguments):
    return CliRunner().invoke(command, list(map(str, arguments)), catch_exceptions=False)


def test_the_page_and_the_command_find_the_same_pair(app, api, new_process, monkeypatch, tmp_path):
    hands = shuffle.hands
    monkeypatch.setattr(shuffle, "hands", lambda _key, number: hands("ab" * 32, number))
    monkeypatch.setattr(shuffle, "first_dealer", lambda _key: 0)
    match, accounts, event = api.live_match(deals=21, names=NAMES)
    sit_down(seats := [InProcessSeat(app, match, account) for account in accounts])
    styles, chance = (peeking(level("medium"), keeps_its_own=False), level("medium")), Random(1)
    with app.app_context():
        game = event_store.load(match).game
    while game.actor is not None:
        action = styles[game.actor % 2](game, chance)
        catch_up(seats, seats[game.actor].act(action)["version"])
        game = game.after(action)
    cheats, honest = ({account.name for account in accounts[team::2]} for team in (0, 1))

    organiser, path = Visitor(app, event.organiser), f"/clubs/{event.club}/fair-play"
    assert "Deals analysed: 0 of 21" in organiser.open(path).text and "not on people" in organiser.text
    organiser.submit("/fair-play")
    new_process().work()
    flagged, others = organiser.open(path).text.split("The other pairs")
    assert "Worth a look" in flagged and "Deals analysed" not in flagged
    assert [{name for name in NAMES if name in part} for part in (flagged, others)] == [cheats, honest]
    links = re.findall(rf"/matches/{match}/review#(\d+)\.(\d+)", organiser.response.text)

    files = [tmp_path / "own.json", tmp_path / "chain.json"]
    for file, source in zip(files, (f"/matches/{match}/archive", f"/tournaments/{event.id}/archives"), strict=True):
        file.write_text(json.dumps(api.get(source)))
    result = run(fairplay, *files, "--json")
    pairs = json.loads(result.stdout)["pairs"]
    assert [(set(each["names"]), each["deals"], each["flagged"]) for each in pairs] == [
        (cheats, 21, True),
        (honest, 21, False),
    ]
    assert links == [(str(each["deal"]), str(each["card"])) for each in pairs[0]["look_at"]] and len(links) == 8
    assert "Deal 21 of 21" in result.stderr

    with app.app_context(), transaction():
        db.session.execute(update(Match).values(stand_ins=[2]))
    assert {name for name in NAMES if name in organiser.open(path).text} == honest


def test_the_command_leaves_out_a_pair_that_the_computer_played_for(tmp_path):
    archive = vector("valid/thirteen")
    [match] = archive["matches"]
    match["stand_ins"] = [1]
    archive["names"] = dict.fromkeys(match["players"], "\x1b[2KIşık\n")
    (path := tmp_path / "a.json").write_text(json.dumps(signed(archive)))
    assert [each["players"] for each in json.loads(run(fairplay, path, "--json").stdout)["pairs"]] == [
        sorted(match["players"][::2])
    ]
    warning, finding, *_rest = run(fairplay, path).stdout.splitlines()
    assert "names are unchecked" in warning
    assert finding == f"[2KIşık & [2KIşık: deals {len(match['deals'])}, too few to tell."


@pytest.mark.parametrize("options", [[], ["--json"]])
@pytest.mark.parametrize(
    "name", ["invalid/action--revoke.json", "invalid/signature--player-changed.json", "shuffles.json"]
)
def test_a_bad_file_gets_the_verifiers_refusal(name, options):
    ours, theirs = (run(command, VECTORS / name, *options) for command in (fairplay, verify))
    assert (ours.exit_code, ours.output) == (1, theirs.output)


def test_files_without_deals_say_so():
    assert "no deal that was played" in run(fairplay, VECTORS / "receipts/ok.json").stdout
