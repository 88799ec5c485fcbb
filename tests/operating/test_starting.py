"""What stops a start: another server on the folder, a damaged database, a folder that cannot be written."""

import errno
import os
import shlex
import shutil
import signal
import sqlite3
import tempfile
from contextlib import closing, suppress

import pytest
import requests

from league.core.errors import SetupError
from league.operating import folder_lock
from league.operating.backups import damage
from tests.operating.releases import RELEASES
from tests.operating.sites import RELEASED, Site
from tests.support.api import PASSWORD, Api
from tests.support.forking import batak, refusal
from tests.support.gunicorn import Gunicorn
from tests.support.server import Server

PAGE = 4096


def test_a_second_server_on_the_folder_is_refused_with_the_firsts_address(tmp_path):
    first = Server(tmp_path)
    link = first.setup_path()
    for port in (0, first.port):
        assert f"already running on {tmp_path}, at {first.url}." in refusal("serve", "--port", port, data=tmp_path)
    assert "already running" in refusal("serve", "--port", 0, data=tmp_path, BATAK_REDIS_URL="redis://127.0.0.1:1")
    assert "already running" in refusal("restore", "--replace", RELEASED / "format-1.backup", data=tmp_path)
    assert requests.get(first.url + link, timeout=30).status_code == 200  # which a start would have replaced
    first.restart()  # by SIGKILL
    first.stop()


def test_gunicorn_holds_the_folder_too_and_can_still_be_reloaded(tmp_path):
    server = Gunicorn(tmp_path)
    try:
        server.setup_path()
        assert "already running" in refusal("serve", "--port", 0, data=tmp_path)
        server.process.send_signal(signal.SIGHUP)
        assert "serving at" in server.process.stdout.readline()
    finally:
        server.stop()


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    """A site that has served, with a whole backup between an older one and a newer one that is cut short."""
    data = tmp_path_factory.mktemp("stopped")
    server, backups = Server(data), data / "backups"
    backups.mkdir(exist_ok=True)
    batak("backup", backups / "older.backup", data=data)
    Api(server.url).account("Ayşe")
    batak("backup", backups / "whole.backup", data=data)
    (backups / "cut.backup").write_bytes((backups / "whole.backup").read_bytes()[:-9])
    shutil.copy(RELEASED / "format-1.backup", backups / "another site's.backup")
    server.stop()
    with closing(sqlite3.connect(data / "batak.sqlite3")) as database:
        database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return data


@pytest.fixture
def data(stopped, tmp_path):
    copy = shutil.copytree(stopped, tmp_path / "Kulüp verisi")
    folder_lock.note_server(copy, folder_lock.last_server(copy)._replace(database=str(copy / "batak.sqlite3")))
    return copy


DAMAGE = {
    "emptied": (lambda whole: b"", "has been emptied"),
    "a page zeroed": (lambda whole: whole[: 20 * PAGE] + bytes(PAGE) + whole[21 * PAGE :], "is damaged"),
    "the first page zeroed": (lambda whole: bytes(PAGE) + whole[PAGE:], "is damaged"),
    "cut in half": (lambda whole: whole[: len(whole) // 2], "is damaged"),
    "deleted": (lambda whole: None, "is missing"),
}


@pytest.mark.parametrize(("spoil", "fault"), DAMAGE.values(), ids=DAMAGE)
def test_the_refusals_command_brings_the_newest_backup_back_and_keeps_the_damaged_file(data, tmp_path, spoil, fault):
    file = data / "batak.sqlite3"
    spoilt = spoil(file.read_bytes())
    file.unlink() if spoilt is None else file.write_bytes(spoilt)

    told = refusal("serve", "--port", 0, data=data)
    assert f"the database {file} {fault}." in told
    _batak, *command = shlex.split(told.rpartition("run: ")[2])
    assert command[-1] == str(data / "backups/whole.backup")
    assert batak(*command, data=tmp_path / "wherever the shell is").returncode == 0
    assert [each.read_bytes() for each in data.glob("damaged-*/batak.sqlite3")] == [spoilt] * (spoilt is not None)
    assert "is not damaged" in refusal(*command, data=data)

    server = Server(data)
    assert Api(server.url).attempt("POST", "/tokens", username="Ayşe", password=PASSWORD).status == 201
    server.stop()


def test_whichever_page_of_a_played_site_is_zeroed_it_is_noticed(tmp_path):
    site = Site.released(tmp_path / "site", RELEASES[-1])
    file = site.data / "batak.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        database.executescript("PRAGMA journal_mode=DELETE; VACUUM")  # no page is free
    whole, url, missed = file.read_bytes(), f"sqlite:///{file}", []
    damage.require_sound(site.data, url, is_alone=True)
    for start in range(0, len(whole), PAGE):
        file.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        with suppress(SetupError):
            damage.require_sound(site.data, url, is_alone=True)
            missed.append(start // PAGE)
    assert missed == []


def test_a_backup_that_cannot_be_restored_leaves_the_damaged_file_where_it_is(data):
    (data / "batak.sqlite3").write_bytes(b"spoilt" * PAGE)
    for name, cause in (("cut", "cut short"), ("another site's", "another site's, and nothing")):
        assert cause in refusal("restore", "--replace", data / f"backups/{name}.backup", data=data)
    assert (data / "batak.sqlite3").read_bytes() == b"spoilt" * PAGE


def test_the_second_folder_is_searched_too(data, tmp_path):
    stick = (data / "backups").rename(tmp_path / "stick")
    (data / "batak.sqlite3").write_bytes(b"")
    assert f"there is no backup in {data / 'backups'}" in refusal("serve", "--port", 0, data=data)
    told = refusal("serve", "--port", 0, data=data, BATAK_BACKUP_FOLDER=str(stick))
    assert told.endswith(str(stick / "whole.backup"))


def test_an_earlier_releases_emptied_database_is_noticed_too(tmp_path):
    site = Site.released(tmp_path / "site")
    (site.data / "batak.sqlite3").write_bytes(b"")
    assert "has been emptied" in refusal("serve", "--port", 0, data=site.data)


def test_keys_that_were_put_there_by_hand_begin_a_new_site(stopped, tmp_path):
    shutil.copy(stopped / "site.key", tmp_path)
    server = Server(tmp_path)
    assert server.setup_path()
    server.stop()


def test_an_emptied_postgresql_database_is_noticed(tmp_path, postgres_url):
    site = Site(tmp_path, postgres_url)
    Server(tmp_path, **site.settings).stop()
    site.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    assert "has been emptied" in refusal("serve", "--port", 0, data=tmp_path, **site.settings)


@pytest.mark.parametrize("number", [errno.EROFS, errno.ENOSPC])
def test_a_folder_that_cannot_be_written_is_one_line_with_the_cause(tmp_path, monkeypatch, number):
    def refuse(**_where):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(tempfile, "TemporaryFile", refuse)  # permissions would not stop root
    with pytest.raises(SetupError) as refused, folder_lock.held(tmp_path):
        pass
    assert str(refused.value) == f"cannot write in the data folder {tmp_path}: {os.strerror(number)}"
