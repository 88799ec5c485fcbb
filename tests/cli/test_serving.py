"""``batak serve`` as whoever runs it meets it."""

import sqlite3
from contextlib import closing

import pytest
import requests

from league.core.db import db
from tests.support.api import Api
from tests.support.forking import batak, refusal
from tests.support.pages import forms_in
from tests.support.server import Server


def test_each_site_makes_its_own_secrets_prints_its_link_and_stops_when_asked(server, tmp_path):
    other = Server(tmp_path)
    assert requests.get(other.url + other.setup_path(), timeout=30).status_code == 200
    other.process.terminate()
    assert other.process.wait(timeout=30) == 0
    other.stop()
    for name in ("site.key", "cookie.key"):
        assert (tmp_path / name).read_text() != (server.data / name).read_text()
    for name in ("site.key", "cookie.key", "batak.sqlite3"):
        assert (tmp_path / name).stat().st_mode & 0o077 == 0


def test_whoever_runs_the_machine_can_let_an_administrator_back_in_but_nobody_else(tmp_path):
    site = Server(tmp_path)
    Api(site.url).account("oyuncu")
    browser = requests.Session()

    def submit(path, **values):
        ((_, untouched), *_) = (form for form in forms_in(browser.get(site.url + path).text) if "password" in form[1])
        return browser.post(site.url + path, untouched | values)

    submit(site.setup_path(), username="Ayşe", password="forgotten soon")
    browser.cookies.clear()
    assert "no administrator named 'oyuncu'" in refusal("recover", "oyuncu", data=tmp_path)
    submit(batak("recover", "ayşe", data=tmp_path).stdout.split()[-1], password="remembered now")
    assert browser.get(f"{site.url}/metrics").status_code == 200
    assert Api(site.url).attempt("POST", "/tokens", username="Ayşe", password="forgotten soon").status == 401
    site.stop()


def test_a_port_in_use_is_one_line(server, tmp_path):
    assert "cannot listen" in refusal("serve", "--port", server.port, data=tmp_path)


@pytest.mark.parametrize(
    ("port", "settings", "message"),
    [("http", {}, "--port"), ("0", {"BATAK_TIMEZONE": "Ankara"}, "no time zone")],
)
def test_a_wrong_call_is_one_line(tmp_path, port, settings, message):
    assert message in refusal("serve", "--port", port, data=tmp_path, **settings)


def test_a_database_from_a_later_version_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "batak.sqlite3")) as database:
        database.executescript(
            "CREATE TABLE alembic_version (version_num TEXT); INSERT INTO alembic_version VALUES ('9999')"
        )
    assert "newer version" in refusal("serve", "--port", 0, data=tmp_path)


@pytest.mark.sqlite
def test_sqlite_checks_foreign_keys_and_writes_through(app):
    with app.app_context(), db.engine.connect() as connection:
        pragmas = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("foreign_keys", "synchronous")]
    assert pragmas == [1, 2]
