"""``batak start``, with a browser that only writes down what it was asked to open. Only loopback is called."""

import socket
import subprocess
import time
from urllib.parse import urlsplit

import pytest

from tests.operating.releases import RELEASES
from tests.support.api import PASSWORD, Account, Api
from tests.support.forking import without_settings
from tests.support.remote_visitor import RemoteVisitor
from tests.support.server import BATAK
from tests.support.services import free_port


class Desktop:
    def __init__(self, folder):
        self.data, self.started, self._opened = folder / "Şükrü %41?" / "Batak League", [], folder / "opened"
        self._opened.touch()
        self._seen = 0
        (browser := folder / "browser").write_text(f'#!/bin/sh\necho "$1" >> {self._opened}\n')
        browser.chmod(0o700)
        self.environment = without_settings() | {"XDG_DATA_HOME": str(self.data.parent), "BROWSER": str(browser)}

    def click(self, *arguments, typed=""):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        self.started.append(process := subprocess.Popen([BATAK, "start", *arguments], env=self.environment, **pipes))
        process.stdin.write(typed)
        process.stdin.flush()
        return process

    def opened(self):
        """The site's address and the page's path."""
        patience = time.monotonic() + 90
        while len(opened := self._opened.read_text().split()) <= self._seen:
            assert time.monotonic() < patience
            time.sleep(0.1)
        url, self._seen = urlsplit(opened[self._seen]), self._seen + 1
        return f"http://{url.netloc}", url.path


@pytest.fixture
def desktop(tmp_path):
    yield (desktop := Desktop(tmp_path))
    for process in desktop.started:
        process.kill()
        process.communicate()


def set_up(site, link):
    secretary = RemoteVisitor(site)
    assert secretary.submit(link, username="Sekreter", password=PASSWORD).url.endswith("/administration")
    return secretary


def test_a_first_evening_with_a_busy_port_a_second_click_and_a_forgotten_password(desktop):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        busy = other_program.getsockname()[1]
        window = desktop.click("--port", str(busy))
        site, link = desktop.opened()
    assert urlsplit(site).port > busy and (desktop.data / "batak.sqlite3").exists()
    assert desktop.click().wait(60) == 0 and desktop.opened()[1].startswith("/setup/")
    set_up(site, link)
    assert desktop.click().wait(60) == 0 and desktop.opened() == (site, "/")

    desktop.click("--recover")
    secretary = RemoteVisitor(site)
    secretary.submit(desktop.opened()[1], password="now I remember")
    assert "The site is stopping" in secretary.submit("/administration", "/stop").text
    said, _ = window.communicate(timeout=60)
    assert window.returncode == 0 and "DURDURMAK İÇİN" in said and "INFO" not in said

    desktop.click()
    assert desktop.opened() == (site, "/administration")


def test_a_backup_is_restored_from_the_page_and_the_restore_can_be_undone(desktop):
    release = RELEASES[-1]
    desktop.click("--port", str(free_port()))
    site, link = desktop.opened()
    secretary, own_keys = set_up(site, link), Api(site).get("/keys")

    def upload(content):
        return secretary.submit("/administration", "/restore", files={"file": ("a.backup", content)}).text

    assert "not a backup of this program" in upload(b"PK" * 3_000_000)
    assert "cut short" in upload(release.backup.read_bytes()[:-100])
    assert "is ready" in upload(release.backup.read_bytes())
    assert "not your present" in secretary.submit("/administration", "/accept", present="wrong").text
    assert "starting again" in secretary.submit("/administration", "/accept", present=PASSWORD).text
    assert desktop.opened()[0] == site
    assert Api(site).get("/keys") != own_keys and Api(site).attempt("GET", "/players/Sekreter").status == 404

    desktop.click("--recover")
    (secretary := RemoteVisitor(site)).submit(desktop.opened()[1], username="Yeni", password=PASSWORD)
    upload(max(desktop.data.glob("before-*/backups/auto-*.backup")).read_bytes())
    secretary.submit("/administration", "/accept", present=PASSWORD)
    desktop.opened()
    assert Api(site).get("/keys") == own_keys
    assert RemoteVisitor(site, Account("Sekreter", "")).open("/administration").status_code == 200


def test_a_damaged_database_is_restored_by_typing_one_letter(desktop):
    window = desktop.click("--port", str(free_port()))
    site, link = desktop.opened()
    set_up(site, link).submit("/backups", "/now")
    window.terminate()
    window.wait()
    for file in desktop.data.glob("batak.sqlite3*"):
        file.write_bytes(b"x" * 5000)
    refusing = desktop.click(typed="h\n")
    assert "açılamadı" in refusing.communicate(timeout=60)[0] and refusing.returncode == 1
    desktop.click(typed="e\n")
    assert desktop.opened() == (site, "/administration")
    assert Api(site).get("/players/Sekreter")["matches"] == 0
