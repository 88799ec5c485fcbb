"""The zip that ``make windows`` builds, under Wine. Wine is not Windows: see docs/windows.md."""

import asyncio
import re
import time
from io import BytesIO
from urllib.parse import urlsplit

import pytest
import requests
import socketio

from tests.support import wire
from tests.support.api import PASSWORD, Account, Api
from tests.support.pictures import picture
from tests.support.remote_visitor import RemoteVisitor
from tests.support.services import free_port
from tests.support.sockets import RemoteSeat, play, sit_down
from tests.support.wine import Laptop

OPEN_PAGES = 1_000
DATA = "C:\\Kulüp İşleri\\kayıtlar ğ"
STARTED = "Stop the site"


@pytest.fixture(scope="module")
def unzipped(tmp_path_factory):
    return Laptop(tmp_path_factory.mktemp("laptop"))


@pytest.fixture
def laptop(unzipped):
    yield unzipped
    unzipped.pull_the_plug()


def start(laptop, port, **settings):
    shown = laptop.start("start", "--port", str(port), **settings).until(STARTED)
    return re.search(r"(http://127\.0\.0\.1:\d+)(/\S*)", shown).groups()


class Practice(RemoteSeat):
    """Passes, and plays at once, against hard."""

    def __init__(self, site):
        visitor = RemoteVisitor(site)
        super().__init__(site, visitor.submit("/practice", level="hard", deals=7).url[-12:], cookies=visitor.cookies)
        self.join()
        self.pledge()
        self.wait_for(lambda view: view["phase"] == "shuffle")
        self.reveal()

    def keep_up(self, _view=None):
        if legal := self.view["legal"]:
            self.act("pass" if "pass" in legal else legal[0])

    def is_told_to_wait(self):
        return any(event == "busy" and said["why"] == "compiling" for event, said in self.traffic)


def test_a_live_match_beside_the_first_hard_practice_a_kill_and_an_archive_that_verifies(laptop):
    site, link = start(laptop, port := free_port(), BATAK_DATA=DATA)
    secretary = RemoteVisitor(site)
    assert "needs a minute or so" in secretary.submit(link, username="Sekreter", password=PASSWORD).text
    api, practice = Api(site), Practice(site)
    match, accounts, event = api.live_match(move_seconds=120)
    sit_down(seats := [RemoteSeat(site, match, account) for account in accounts])
    before = play(seats, until=lambda view: practice.keep_up() or view["deal"] == 2)
    patience = time.monotonic() + 300
    while len(practice.view["actions"]) < 12 and practice.view["deal"] == 1:
        assert time.monotonic() < patience, practice.view
        practice.keep_up()
        time.sleep(0.2)
    assert practice.is_told_to_wait()

    laptop.pull_the_plug()
    for seat in (*seats, practice):
        seat.close()
    assert start(laptop, port, BATAK_DATA=DATA)[0] == site
    seats = [RemoteSeat(site, match, account) for account in accounts]
    assert [seat.join()["view"]["actions"] for seat in seats] == [before["actions"]] * 4
    assert play(seats)["result"]["ending"] == "played"
    for seat in seats:
        seat.close()
    (laptop.program / "arşiv.json").write_bytes(requests.get(f"{site}/api/v1/matches/{match}/archive").content)
    assert laptop.run("verify", "arşiv.json")[0] == 0
    assert laptop.run("verify", "batak.cmd")[0] == 1

    status, said = laptop.run("serve", "--port", "0", BATAK_DATA=DATA)
    assert status == 1 and "already running" in said
    assert "Zaten çalışıyor" in laptop.run(BATAK_DATA=DATA)[1]
    paths = ("standings.png", "print/poster", "export/standings.xlsx", "calendar.ics")
    assert {secretary.open(f"/tournaments/{event.id}/{path}").status_code for path in paths} == {200}
    logo = {"files": {"file": ("logo.png", BytesIO(picture()))}}
    bearer = {"Authorization": f"Bearer {event.organiser.token}"}
    assert requests.post(f"{site}/api/v1/clubs/{event.club}/logo", headers=bearer, **logo).ok
    assert "The site is stopping" in secretary.submit("/administration", "/stop").text
    log = (laptop.program.parent / "kayıtlar ğ/batak.log").read_text()
    assert "Traceback" not in log and "WARNING" not in log


def test_a_backup_goes_to_a_stick_is_downloaded_and_is_restored_by_page_and_by_command(laptop):
    site, link = start(laptop, free_port())
    window = laptop.last_window
    (secretary := RemoteVisitor(site)).submit(link, username="Sekreter", password=PASSWORD)
    (stick := laptop.program.parent / "bellek ç").mkdir()
    secretary.submit("/administration", "/folder", **{"folder-folder": "C:\\Kulüp İşleri\\bellek ç"})
    secretary.submit("/backups", "/now")
    assert list(stick.glob("*.backup"))
    downloaded = secretary.submit("/backups", "/download", present=PASSWORD).content
    Api(site).account("Sonradan")
    assert laptop.run("backup", "C:\\Kulüp İşleri\\el yedeği.backup")[0] == 0
    assert laptop.run("restore", "C:\\Kulüp İşleri\\el yedeği.backup", "--data", "C:\\Kulüp İşleri\\yeni")[0] == 0

    secretary.submit("/administration", "/restore", files={"file": ("a.backup", downloaded)})
    secretary.submit("/administration", "/accept", present=PASSWORD)
    window.until(STARTED, times=2)
    assert Api(site).attempt("GET", "/players/Sonradan").status == 404
    assert RemoteVisitor(site, Account("Sekreter", "")).open("/administration").ok
    assert list(laptop.folder.glob("wine/drive_c/users/*/AppData/Local/Batak League/before-*/batak.sqlite3"))


def test_it_holds_a_thousand_open_pages_refuses_the_next_and_plays_on(laptop):
    site, _link = start(laptop, free_port(), BATAK_DATA=f"{DATA} 2", BATAK_LIMITS="off")
    match, accounts, _event = Api(site).live_match()
    sit_down(seats := [RemoteSeat(site, match, account) for account in accounts])

    def one_too_many():
        with pytest.raises(socketio.exceptions.ConnectionError):
            RemoteSeat(site, match)
        assert requests.get(f"{site}/rules", timeout=60).ok
        assert play(seats, until=lambda view: len(view["actions"]) > 8)["phase"] == "play"

    async def fill():
        pages = []
        while (missing := OPEN_PAGES - len(seats) - len(pages)) > 0:
            pages += await asyncio.gather(*(wire.Wire.open(urlsplit(site).port) for _ in range(min(missing, 100))))
        await asyncio.to_thread(one_too_many)
        assert not any(page.transport.is_closing() for page in pages)

    wire.run(fill())
    for seat in seats:
        seat.close()
