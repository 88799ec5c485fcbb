"""Commands, imports and the WSGI app, used as each release's docs show them."""

import json
import re
import subprocess
import sys

import pytest

from tests.operating.openapi_changes import breaks
from tests.operating.releases import RECORDED, departures
from tests.support.api import Api
from tests.support.forking import batak
from tests.support.gunicorn import Gunicorn
from tests.support.server import BATAK

each_release = pytest.mark.parametrize("release", RECORDED, ids=str)

PROGRAM = """
import json, sys
from engine.bots.solver import OutOfNodes, Solver
from engine.play import Play
from league.verify.checking import verify_files

hands = tuple(tuple(suit + rank for rank in "23456789TJQKA") for suit in "SHDC")
play, solver = Play(hands=hands, trump="S", raise_after_ruff=True, leader=1), Solver()
assert Play(hands, "S", True, 1) == play
assert solver.tricks(play) == 13 and solver.reaches(play, 8) and solver.nodes >= 0
assert solver.tricks_by_card(play.after("H2"), max_nodes=10**6) == dict.fromkeys(hands[2], 13)
deck = sum(hands, ())
try:
    Solver().tricks(Play(tuple(deck[seat::4] for seat in range(4)), "S", True, 0), max_nodes=1)
    sys.exit("max_nodes was ignored")
except OutOfNodes:
    pass
archive = open(sys.argv[1], "rb").read()
assert verify_files([("match.json", archive)], json.loads(archive)["site_key"]).ok
assert verify_files([("match.json", archive)], key="0" * 64).as_json()["code"] == "signature"
"""


@each_release
def test_every_command_has_its_flags(release, tmp_path):
    for command, flags in release.facts["flags"].items():
        assert set(flags) <= set(re.findall(r"--[\w-]+", batak(command, "--help", data=tmp_path).stdout)), command


@each_release
def test_the_verify_command_gives_the_same_verdicts_and_statuses(release, tmp_path):
    for case in release.facts["verdicts"]:
        files, key = [release.folder / name for name in case["files"]], case["verdict"]["keys"][0]["key"]
        done = batak("verify", *files, "--key", key, "--json", data=tmp_path)
        verdict = json.loads(done.stdout.replace(f"{release.folder}/", ""))
        assert (done.returncode, list(departures(verdict, case["verdict"], moving=["message"]))) == (case["exit"], [])
    assert batak("verify", data=tmp_path).returncode == 2


@each_release
def test_the_bot_answers_a_releases_view_and_the_arena_takes_its_flags(release, tmp_path):
    (view,) = (each for each in release.facts["tables"]["in play"]["views"] if each["legal"])
    command = [BATAK, "bot", "--level", "medium", "--seed", "1"]
    assert subprocess.check_output(command, input=json.dumps(view) + "\n", text=True).strip() in view["legal"]
    done = batak("arena", "easy", "medium", "--boards", 2, "--seed", 1, "--timeout", 60, data=tmp_path)
    assert done.returncode == 0 and done.stdout, done.stderr


@each_release
def test_the_documented_imports_work(release, tmp_path):
    subprocess.run([sys.executable, "-c", PROGRAM, release.folder / "match.json"], cwd=tmp_path, check=True)


@each_release
def test_gunicorn_serves_the_releases_site_from_wsgi_app(release, tmp_path):
    server = Gunicorn(release.unpack(tmp_path / "data"))
    try:
        assert list(departures(Api(server.url).get("/keys"), release.facts["answers"]["/keys"])) == []
    finally:
        server.stop()


RESULT, PLAN = "paths|/api/v1/matches/{match_id}/result|put", "components|schemas|NewTournament"
BREAKING = [
    (RESULT, None, "is gone"),
    (f"{RESULT}|responses|422", None, "output 422 is gone"),
    ("paths|/api/v1/keys|get|security", [{"token": []}], "another sign-in"),
    (f"{PLAN}|properties|duplicate", None, "duplicate is gone"),
    (f"{PLAN}|properties|play|enum", ["live"], "lost the value paper"),
    (f"{PLAN}|properties|name|type", "integer", "another type"),
    (f"{PLAN}|properties|capacity|maximum", 64, "tighter maximum"),
    (f"{PLAN}|required", ["club", "rounds"], "rounds is newly required"),
    ("components|schemas|Key|properties|since", None, "since is gone"),
    ("components|schemas|Key|required", ["key", "since"], "fingerprint may now be missing"),
]


@pytest.mark.parametrize(("place", "value", "words"), BREAKING, ids=[words for *_, words in BREAKING])
def test_the_comparison_of_openapi_files_notices_a_break(place, value, words):
    old, new = (json.loads((RECORDED[0].folder / "openapi.json").read_bytes()) for _ in range(2))
    *path, last = place.split("|")
    part = new
    for key in path:
        part = part[key]
    part.pop(last) if value is None else part.update({last: value})
    (found,) = breaks(old, new)
    assert words in found
