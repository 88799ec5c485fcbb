"""Upgrading is installing the new version and starting it."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from league.core.db import db
from league.core.errors import SetupError
from league.operating import schema
from league.operating.backups import copies
from league.operating.backups import file as backup_file
from tests.operating.releases import RELEASES, departures
from tests.operating.sites import FACTS, Site
from tests.support.api import Account, Api
from tests.support.audit import audit_chain
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, play


def changed_answers(api):
    return list(departures({path: api.get(path) for path in FACTS["answers"]}, FACTS["answers"]))


def revision_of(site):
    with site.engine.connect() as connection:
        return schema.revision_of(connection)


def test_the_migrations_make_the_schema_that_the_models_describe(new_site):
    new_site.data.mkdir()
    copies.migrate(new_site.data, new_site.engine)
    with new_site.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), db.metadata) == []
    assert not (new_site.data / "backups").exists()


@pytest.mark.parametrize("is_moved", [False, True], ids=["where it was", "moved to PostgreSQL"])
def test_the_first_releases_site_opens_whole_and_its_match_is_played_out(released, request, is_moved):
    site = released
    if is_moved:
        site = Site(released.data, request.getfixturevalue("postgres_url"))
        released.run("move", site.settings["BATAK_DATABASE_URL"])
    server, seats = Server(site.data, **site.settings), []
    try:
        api = Api(server.url)
        assert changed_answers(api) == []
        seats += [RemoteSeat(server.url, FACTS["match"], Account(*account)) for account in FACTS["accounts"]]
        assert list(departures([seat.join()["view"] for seat in seats], FACTS["views"])) == []
        assert play(seats)["result"]["ending"] == "played"
        assert audit_chain(api, SimpleNamespace(id=FACTS["event"]))[-1]["chain"]["final"]
        assert api.get("/players/Ayşe")["matches"] == 2
    finally:
        for seat in seats:
            seat.close()
        server.stop()


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_migrating_keeps_every_value_and_gives_what_the_releases_backup_restores(release, tmp_path):
    """A migration that reshapes a table on purpose must say here how the old rows are read from the new."""
    site, restored = Site.released(tmp_path / "site", release), Site(tmp_path / "restored")
    copies.migrate(site.data, site.engine)
    with closing(sqlite3.connect(release.unpack(tmp_path / "old") / "batak.sqlite3")) as old:
        old.execute("ATTACH ? AS new", [str(site.data / "batak.sqlite3")])
        tables = {name for (name,) in old.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'")}
        for table in tables - {"alembic_version"}:
            names = [name for _, name, *_ in old.execute(f"PRAGMA main.table_info({table})")]
            if table == "pairings":  # an offer is now a row of its own
                offers = old.execute("SELECT pairing_id, team, time FROM new.offers").fetchall()
                proposals = "SELECT id, proposing_team, proposed_time FROM main.pairings WHERE proposed_time"
                assert sorted(offers) == sorted(old.execute(proposals))
                names = [name for name in names if name not in ("proposing_team", "proposed_time")]
            in_rules = ("deals", "raise_after_ruff") if table in ("matches", "lobby_tables") else ()
            columns = ", ".join(f"json_extract(rules, '$.{n}')" if n in in_rules else f"[{n}]" for n in names)
            before = f"SELECT {', '.join(f'[{name}]' for name in names)} FROM main.{table}"
            assert old.execute(f"{before} EXCEPT SELECT {columns} FROM new.{table}").fetchall() == [], table
    restored.run("restore", release.backup)
    assert (restored.rows(), restored.keys()) == (site.rows(), release.facts["keys"])


def test_a_casual_table_that_waited_through_the_upgrade_keeps_its_stakes_and_gets_a_key(tmp_path):
    site = Site.released(tmp_path / "site", RELEASES[-1])
    site.execute(
        "INSERT INTO lobby_tables (id, host_id, deals, raise_after_ruff, is_rated, is_listed, opened_at)"
        " SELECT 'waiting', min(id), 5, 0, 1, 1, '2026-12-25 18:00:00' FROM people"
    )
    copies.migrate(site.data, site.engine)
    with site.engine.connect() as connection:
        tables = connection.exec_driver_sql("SELECT was_opened_rated, length(key), rules FROM lobby_tables").all()
    [(was_rated, key_length, rules)] = tables
    assert (was_rated, key_length, json.loads(rules)) == (1, 16, {"deals": 5, "raise_after_ruff": False})


def test_a_proposal_that_waited_through_the_upgrade_is_an_unanswered_offer(tmp_path):
    site = Site.released(tmp_path / "site", RELEASES[-1])
    site.execute("UPDATE pairings SET proposing_team = 1, proposed_time = '2027-01-05 18:00:00.000000'")
    copies.migrate(site.data, site.engine)
    with site.engine.connect() as connection:
        offers = connection.exec_driver_sql("SELECT team, time, answer FROM offers").all()
    assert offers == [(1, "2027-01-05 18:00:00.000000", None)] * len(site.rows()["pairings"]) != []


def test_a_site_moves_to_the_database_that_a_machine_with_no_locale_makes(released, postgres_server):
    postgres_server.start()
    postgres_server.execute("CREATE DATABASE plain TEMPLATE template0 ENCODING SQL_ASCII LOCALE_PROVIDER libc")
    released.run("move", url := postgres_server.url_of("plain"))
    server = Server(released.data, BATAK_DATABASE_URL=url)
    try:
        api = Api(server.url)
        assert changed_answers(api) == []
        assert api.get("/players/AYŞE")["matches"] == 1
    finally:
        server.stop()


def test_the_backup_before_a_migration_restores_the_site(released, tmp_path):
    copies.migrate(released.data, released.engine)
    (file,) = (released.data / "backups").iterdir()
    assert backup_file.checked_header(file).revision == "0001"
    copy = Site(tmp_path / "copy")
    copy.run("restore", file)
    assert copy.rows() == released.rows()


def test_without_a_backup_there_is_no_migration(released):
    (released.data / "backups").write_text("in the way")
    with pytest.raises(SetupError, match=r"cannot migrate.*backups"):
        copies.migrate(released.data, released.engine)
    assert revision_of(released) == "0001"


def test_a_migration_that_fails_changes_nothing(new_site):
    new_site.data.mkdir()
    for name, secret in FACTS["keys"].items():
        (new_site.data / name).write_text(secret)
    with schema.changing(new_site.engine) as connection:
        schema.upgrade(connection, "0001")
    *_, newest = (name for name in db.metadata.tables if name not in schema.tables_at("0002").tables)
    new_site.execute(f"CREATE TABLE {newest} (obstacle INTEGER)")
    tables = inspect(new_site.engine).get_table_names()
    with pytest.raises(SetupError, match=r"unchanged.*already exists"):
        copies.migrate(new_site.data, new_site.engine)
    assert (revision_of(new_site), inspect(new_site.engine).get_table_names()) == ("0001", tables)


def test_of_servers_that_start_at_once_one_migrates_and_all_have_one_key(new_site, redis_server):
    with ThreadPoolExecutor(2) as pool:
        starts = [
            pool.submit(Server, new_site.data, BATAK_REDIS_URL=redis_server.url, **new_site.settings) for _ in range(2)
        ]
    servers = [start.result() for start in starts if not start.exception()]
    try:
        assert [len(Api(start.result().url).get("/keys")["keys"]) for start in starts] == [1, 1]
        assert servers[0].log.read_text().count("migrated the database") == 1
    finally:
        for server in servers:
            server.stop()
