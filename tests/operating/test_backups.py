"""``batak backup``, ``restore`` and ``move``."""

import gzip
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import inspect

from league.operating.backups import contents, copies
from league.operating.backups import file as backup_file
from tests.operating.sites import FACTS, RELEASED, Site
from tests.support.api import Api
from tests.support.audit import audit_chain
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, play, sit_down

BACKUP = RELEASED / "format-1.backup"


def test_a_backup_made_during_play_resumes_on_the_other_database(new_site, postgres_server, tmp_path):
    file, seats = tmp_path / "evening.backup", []
    server = Server(new_site.data, **new_site.settings)
    try:
        match, accounts, event = Api(server.url).live_match(move_seconds=600)
        seats += [RemoteSeat(server.url, match, account) for account in accounts]
        sit_down(seats)
        before = play(seats, until=lambda view: view["phase"] == "play")
        with ThreadPoolExecutor(1) as pool:
            backing_up = pool.submit(new_site.run, "backup", file)
            after = play(seats, until=lambda view: backing_up.done() or view["deal"] == 2)
            backing_up.result()
        server.stop()
        assert file.stat().st_mode & 0o777 == 0o600

        other = Site(tmp_path / "other", None if new_site.settings else postgres_server.new_database())
        other.run("restore", file)
        assert other.keys() == new_site.keys()
        server = Server(other.data, **other.settings)
        resumed = [RemoteSeat(server.url, match, account) for account in accounts]
        seats += resumed
        view, *_ = [seat.join()["view"] for seat in resumed]
        assert view["notice"] == "downtime"
        assert before["version"] <= view["version"] - 1 <= after["version"]
        seen = next(each for _, each in seats[0].traffic if each.get("hand") and each["version"] == view["version"] - 1)
        assert (view["actions"], view["hand"]) == (seen["actions"], seen["hand"])
        play(resumed, until=lambda later: later["version"] > view["version"] + 4)
        assert resumed[0].send("resign")["ok"]
        assert audit_chain(Api(server.url), event)[-1]["chain"]["final"]
    finally:
        for seat in seats:
            seat.close()
        server.stop()


def test_a_backup_holds_one_moment_whatever_is_written_meanwhile(new_site, tmp_path, monkeypatch):
    new_site.run("restore", BACKUP)
    rows, read = new_site.rows(), contents.read

    def amid_writes(connection, revision):
        for number, section in enumerate(read(connection, revision)):
            new_site.execute(f"UPDATE people SET name = 'Changed {number}'")
            yield section

    monkeypatch.setattr(contents, "read", amid_writes)
    new_site.run("backup", tmp_path / "file")
    copy = Site(tmp_path / "copy")
    copy.run("restore", tmp_path / "file")
    assert copy.rows() == rows != new_site.rows()


def test_the_first_releases_backup_restores_to_what_migrating_gives(released, new_site):
    copies.migrate(released.data, released.engine)
    new_site.run("restore", BACKUP)
    assert new_site.rows() == released.rows()
    assert new_site.keys() == FACTS["keys"]


def test_a_move_keeps_every_row_and_leaves_the_old_site_alone(released, postgres_url):
    copies.migrate(released.data, released.engine)
    rows = released.rows()
    assert "BATAK_DATABASE_URL" in released.run("move", postgres_url)
    assert Site(released.data, postgres_url).rows() == rows == released.rows()
    assert "not empty" in released.refusal("move", postgres_url)


def test_a_move_is_refused_while_a_server_has_the_database_open(released, postgres_url):
    with released.engine.connect() as server:
        server.exec_driver_sql("SELECT 1 FROM people").all()
        assert "stop the server" in released.refusal("move", postgres_url)


def test_a_move_that_fails_names_the_table_and_leaves_nothing(released, postgres_url):
    released.execute("UPDATE people SET name = 'a' || char(0)")
    assert "cannot store the table people" in released.refusal("move", postgres_url)
    assert inspect(Site(released.data, postgres_url).engine).get_table_names() == []


@pytest.mark.parametrize(
    "url", ["batak", "mysql://root:hunter2@localhost/batak", "postgresql://u:hunter2@localhost:x/"]
)
def test_a_wrong_address_is_not_repeated(released, url):
    line = released.refusal("move", url)
    assert "must look like" in line and "hunter2" not in line


def test_restoring_overwrites_no_data(new_site):
    new_site.run("restore", BACKUP)
    new_site.execute("UPDATE people SET name = 'Changed'")
    rows = new_site.rows()
    assert "not empty" in new_site.refusal("restore", BACKUP)
    assert (new_site.rows(), new_site.keys()) == (rows, FACTS["keys"])


def test_restoring_overwrites_no_key(tmp_path):
    (tmp_path / "cookie.key").write_text("0" * 64)
    assert "cookie.key is another site's" in Site(tmp_path).refusal("restore", BACKUP)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"cookie.key": "0" * 64}


def test_backing_up_overwrites_nothing_and_makes_no_site(released, tmp_path):
    assert "exists" in released.refusal("backup", released.data / "site.key")
    assert released.keys() == FACTS["keys"]
    assert "no folder" in released.refusal("backup", tmp_path / "missing" / "file")
    assert "no site" in Site(tmp_path / "mistyped").refusal("backup", tmp_path / "file")
    assert list(tmp_path.iterdir()) == [released.data]


def test_a_backup_that_could_not_be_restored_is_not_left(released, tmp_path, monkeypatch):
    monkeypatch.setattr(backup_file, "MAX_LINE_BYTES", 1000)
    assert "far more" in released.refusal("backup", tmp_path / "file")
    assert list(tmp_path.iterdir()) == [released.data]


def test_another_programs_table_is_left_out(released, tmp_path):
    released.execute("CREATE TABLE _replication (position INTEGER)")
    released.run("backup", tmp_path / "file")
    assert "Restored" in Site(tmp_path / "copy").run("restore", tmp_path / "file")


def edited(old, new):
    def edit(whole):
        text = gzip.decompress(whole)
        assert old in text
        return gzip.compress(text.replace(old, new, 1), 1)

    return edit


def followed_by(block, times):
    return lambda whole: whole + gzip.compress(block) * times


UNREADABLE = {
    "empty": (lambda whole: b"", "not a backup"),
    "unpacked": (gzip.decompress, "not a backup"),
    "another gzip": (lambda whole: gzip.compress(b"SELECT 1;" * 9), "not a backup"),
    "halved": (lambda whole: whole[: len(whole) // 2], "cut short"),
    "without its last byte": (lambda whole: whole[:-1], "cut short"),
    "a wrong checksum": (lambda whole: whole[:-8] + bytes(4) + whole[-4:], "damaged"),
    "a later format": (edited(b"batak-backup/1", b"batak-backup/2"), "newer version"),
    "a later schema": (edited(b'"revision":"0001"', b'"revision":"9999"'), "newer version"),
    "a short key": (edited(FACTS["keys"]["site.key"].encode(), b"00"), "damaged"),
    "an endless line": (followed_by(b"0" * 2**20, 10_000), "far more"),
    "endless lines": (followed_by(b"0" * 2**20 + b"\n", 100), "far more"),
    "nested": (edited(b"\nnull\n", b"\n" + b"[" * 100_000 + b"\n"), "damaged"),
    "a short row": (edited(b'["site",', b"["), "damaged"),
    "twice over": (lambda whole: whole * 2, "damaged"),
    "an unknown table": (edited(b'"table":"seats"', b'"table":"chairs"'), "does not fit"),
    "no tables": (lambda whole: gzip.compress(gzip.decompress(whole).partition(b"\n")[0] + b"\nnull\n"), "is missing"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_a_file_that_is_not_a_whole_backup_gets_one_line_and_leaves_nothing(tmp_path, kind):
    spoil, message = UNREADABLE[kind]
    file = tmp_path / "file"
    file.write_bytes(spoil(BACKUP.read_bytes()))
    assert message in Site(tmp_path / "new").refusal("restore", file)
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [(edited(b'["site","2026', b'["site","x026'), "heartbeats"), (edited(FACTS["match"].encode(), b"x"), "match")],
    ids=["a wrong value", "a row that refers to nothing"],
)
def test_a_restore_that_fails_halfway_can_be_made_again(new_site, tmp_path, spoil, message):
    (tmp_path / "file").write_bytes(spoil(BACKUP.read_bytes()))
    assert message in new_site.refusal("restore", tmp_path / "file")
    assert not new_site.data.exists()
    assert "Restored" in new_site.run("restore", BACKUP)
