"""Each release's site, opened by today's code the morning after, and used only through its public doors."""

import csv
import html
import json
import re
import subprocess
import sys
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
import requests

from tests.operating.openapi_changes import breaks
from tests.operating.releases import RECORDED, departures
from tests.support.api import PASSWORD, Account, Api
from tests.support.audit import audit_chain
from tests.support.forking import batak
from tests.support.pages import forms_in
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, catch_up, mover, play, sit_down

MOVED_BY_THE_NIGHT = ("version", "now", "starts_at", "paused_at")


class MorningAfter(Server):
    def launch(self, *arguments):
        command = [sys.executable, "-P", Path(__file__).with_name("morning_after.py"), *arguments]
        with self.log.open("a") as log:
            pipes = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
            return subprocess.Popen(command, env=self.environment, cwd=self.data, **pipes)


@pytest.fixture(scope="module", params=RECORDED, ids=str)
def release(request):
    return request.param


@pytest.fixture(scope="module", params=["its database", "its backup on PostgreSQL"])
def site(request, release, tmp_path_factory):
    data, settings = tmp_path_factory.mktemp("released") / "data", {}
    if request.param == "its database":
        release.unpack(data)
    else:
        settings["BATAK_DATABASE_URL"] = request.getfixturevalue("postgres_server").new_database()
        restored = batak("restore", release.backup, data=data, **settings)
        assert restored.returncode == 0, restored.stderr
    morning = datetime.fromisoformat(release.facts["stopped_at"]) + timedelta(hours=12)
    server = MorningAfter(data, STARTS_AT=morning.isoformat(), **settings)
    try:
        server.api = Api(server.url)
        # Asked before any test plays on.
        server.answers = {path: server.api.get(path) for path in release.facts["answers"]}
        server.pages = {path: requests.get(server.url + path, timeout=60) for path in release.facts["addresses"]}
        yield server
    finally:
        server.stop()


@pytest.fixture
def sit_again(site, release):
    """At a table that the release left standing. Each seat must see what it saw then."""
    seats = []

    def sit_again(kind):
        table = release.facts["tables"][kind]
        seats.extend(RemoteSeat(site.url, table["match"], Account(*account)) for account in table["accounts"])
        for seat in seats:
            seat.join()
        answers = [seat.join() for seat in seats]
        assert all("presence" in answer for answer in answers)
        assert list(departures([each["view"] for each in answers], table["views"], moving=MOVED_BY_THE_NIGHT)) == []
        return seats, SimpleNamespace(id=table["event"])

    yield sit_again
    for seat in seats:
        seat.close()


def browser_with(cookies):
    browser = requests.Session()
    for name, value in cookies.items():
        browser.cookies.set(name, value, domain="127.0.0.1")
    return browser


def press(browser, page, action, **values):
    url, untouched = next(form for form in forms_in(browser.get(page).text) if form[0].partition("?")[0] == action)
    return browser.post(requests.compat.urljoin(page, url), untouched | values, headers={"Referer": page})


def signed_in_as(browser, site):
    return browser.get(f"{site.url}/account/export.json").json()["account"]["name"]


def archive_of(site, match):
    """Less the signature on its names, which is made at each download and which schema 0006 did not have."""
    downloaded = requests.get(f"{site.url}/api/v1/matches/{match}/archive", timeout=60).content
    archive, count = re.subn(rb',\s*"/signature":\s*"[^"]+"', b"", downloaded)
    assert count == 1
    return archive


def byes_to_come(answer):
    unfinished = {each["round"] for each in answer["matches"] if each["status"] in ("pending", "ready", "playing")}
    current = min(unfinished, default=None)
    return [each["entries"][0] for each in answer["matches"] if (each["status"], each["round"]) == ("bye", current)]


def test_the_api_says_of_it_what_the_release_said(site, release):
    now, then = dict(site.answers), dict(release.facts["answers"])
    # Schema 0006 counted the current round's bye too early. That was wrong, and its two points come off.
    for path, answer in then.items():
        if str(release) == "schema-0006" and "standings" in answer and (early := byes_to_come(answer)):
            points = {row["entry"]: row["points"] - 2 * early.count(row["entry"]) for row in answer["standings"]}
            then[path] = answer | {"standings": points}
            now[path] = now[path] | {"standings": {row["entry"]: row["points"] for row in now[path]["standings"]}}
    # The week may have been closed overnight.
    assert list(departures(now, then, moving=("sit_by", "closed"))) == []


def test_the_openapi_file_breaks_nothing(site, release):
    assert list(breaks(json.loads((release.folder / "openapi.json").read_bytes()), site.api.get("/openapi.json"))) == []


def test_a_finished_matchs_archive_is_the_same_byte_for_byte(site, release):
    assert archive_of(site, release.facts["finished_match"]) == (release.folder / "match.json").read_bytes()


def test_what_was_printed_or_subscribed_to_still_opens(site, release):
    for path, was in release.facts["addresses"].items():
        page = site.pages[path]
        assert (page.status_code, page.headers["Content-Type"].partition(";")[0]) == (200, was["type"]), path
        assert [word for word in was.get("words", ()) if word not in html.unescape(page.text)] == [], path
        if "content" in was:
            now, then = (
                (page.json(), was["content"]) if path.endswith("json") else map(rows, (page.text, was["content"]))
            )
            assert list(departures(now, then, path)) == []


def rows(text):
    header, *_ = lines = text.splitlines()
    return list(csv.DictReader(lines, delimiter=max(",;", key=header.count)))


def test_cookies_a_password_a_token_and_a_pass_still_let_their_holders_in(site, release):
    facts, organiser = release.facts, Account(*release.facts["organiser"])
    for name, cookies in facts["cookies"].items():
        assert signed_in_as(browser_with(cookies), site) == name
    assert site.api.call("POST", "/tokens", username=organiser.name, password=PASSWORD)["token"]
    assert site.api.event(2, organiser=organiser, club=facts["club"], play="paper").entries
    phone = requests.Session()
    press(phone, f"{site.url}/pass/{facts['pass']['code']}", "/pass")
    assert signed_in_as(phone, site) == facts["pass"]["name"]


def test_the_match_in_play_ends_in_the_archive_that_the_release_made_of_the_same_moves(site, release, sit_again):
    seats, event = sit_again("in play")
    while seats[0].view["phase"] != "over":
        seat = mover(seats)
        catch_up(seats, seat.act(seat.view["legal"][0])["version"])
    made, expected = archive_of(site, seats[0].match), (release.folder / "played-out.json").read_bytes()
    for key in ("published", "signature"):  # it ended at another time
        made = made.replace(json.loads(made)[key].encode(), json.loads(expected)[key].encode())
    assert made == expected
    assert audit_chain(site.api, event)[-1]["chain"]["final"]


@pytest.mark.parametrize("kind", ["paused table", "paused round"])
def test_the_directors_pause_stands_until_the_director_ends_it(site, release, sit_again, kind):
    seats, event = sit_again(kind)
    waiting = seats[seats[0].view["clock"]["seat"]]
    assert waiting.view["clock"]["paused_at"]
    assert waiting.act(waiting.view["hand"][0])["error"] == "paused"
    page = f"/matches/{waiting.match}" if kind == "paused table" else f"/tournaments/{event.id}/desk"
    director = browser_with(release.facts["cookies"][release.facts["organiser"][0]])
    assert press(director, site.url + page, f"{page}/resume").ok
    catch_up(seats, waiting.wait_for(lambda view: not view["clock"]["paused_at"])["version"])
    assert play(seats, until=lambda view: view["deal"] == 2)["deal"] == 2


def test_the_duplicate_round_keeps_its_secret_until_its_last_table_ends(site, sit_again):
    seats, event = sit_again("duplicate")

    def winners():
        return [match["winner"] for match in site.api.matches(event, "finished") if match["round"] == 2]

    assert winners() == [None]
    play(seats, until=lambda view: view["deal"] == 2)
    assert seats[0].send("resign")["ok"]
    assert [winner is not None for winner in winners()] == [True, True]
    assert len(audit_chain(site.api, event)) == 2


def test_a_table_not_yet_begun_is_played_with_every_socket_event(site, sit_again):
    seats, event = sit_again("not begun")
    assert sit_down(seats)["phase"] == "auction"
    due = mover(seats)
    opponent = seats[due.view["seat"] ^ 1]
    assert opponent.act("pass")["error"] == "not_your_turn"
    assert due.act("SA")["error"] == "illegal"
    assert due.send("act", version=due.view["version"] - 1, action="pass")["error"] == "stale"
    assert opponent.send("pause")["ok"]
    due.wait_for(lambda view: view["clock"]["paused_at"])
    assert due.act("pass")["error"] == "paused"
    assert due.send("resume")["ok"]
    before = due.wait_for(lambda view: not view["clock"]["paused_at"])["version"]
    assert due.act("pass")["version"] > before
    assert due.send("resign")["ok"]
    result = opponent.wait_for(lambda view: view["result"])["result"]
    expected = {"ending": "resigned", "winner": opponent.view["seat"] % 2, "loser_seat": due.view["seat"]}
    assert list(departures(result, expected)) == []
    presences = [(data["match"], data["devices"]) for name, data in seats[0].traffic if name == "presence"]
    assert (due.match, [1, 1, 1, 1]) in presences
    assert audit_chain(site.api, event)[-1]["chain"]["final"]


def test_the_seasons_division_takes_its_next_result(site, release):
    (division,) = (
        SimpleNamespace(id=answer["id"], organiser=Account(*release.facts["organiser"]))
        for answer in release.facts["answers"].values()
        if "A1" in [entry["name"] for entry in answer.get("entries", ())]
    )
    (match,) = site.api.matches(division, "ready")
    assert site.api.result(division, match, (70, 30)).status == 200
    assert site.api.state(division)["standings"][0]["entry"] == match["entries"][0]
