"""The backups that the site makes by itself, and the administrator's page."""

import errno
import gzip
import re
import shutil
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, text, update

from league import jobs
from league.core.db import db, transaction
from league.core.errors import SetupError
from league.core.mail import Letter
from league.operating.backups import copies, writing
from league.operating.backups import file as backup_file
from league.operating.backups import jobs as backups_jobs
from league.operating.backups.shelves import Shelf
from league.tables.models import Match, Shuffle
from tests.operating.sites import Site
from tests.support.api import PASSWORD
from tests.support.sockets import seats_at, sit_down
from tests.support.visitor import Visitor


class Backups:
    def __init__(self, app, clock):
        self.app, self.clock, self.shelf = app, clock, Shelf(app.config["BATAK"].data / "backups")

    def after(self, **duration):
        """Lets the time pass, runs the jobs, and counts the backups."""
        self.clock.pass_time(**duration)
        with self.app.app_context():
            jobs.drop_expired_secrets(self.clock.now)
            backups_jobs.sweep(self.clock.now)
        return len(self.shelf.backups())


@pytest.fixture
def stick(tmp_path):
    return tmp_path / "stick"


@pytest.fixture
def backups_by_a_worker(app, clock, monkeypatch, stick):
    monkeypatch.setitem(app.config, "BATAK", replace(app.config["BATAK"], backup_folder=stick))
    made = Backups(app, clock)
    shutil.rmtree(made.shelf.folder, ignore_errors=True)  # tests share a data folder
    made.after()
    return made


@pytest.fixture
def backups(backups_by_a_worker, monkeypatch):
    monkeypatch.setattr(backups_jobs, "in_a_worker", lambda name, *more: getattr(writing, name.split(":")[1])(*more))
    return backups_by_a_worker


@pytest.fixture
def admin(request):
    return request.getfixturevalue("administrator")


def end_a_round(api):
    api.play_out(api.event(2, play="paper"))


def errors_taken_from(caplog):
    errors = [record.message for record in caplog.records if record.levelname == "ERROR"]
    caplog.clear()
    return errors


def fill_the_disk(*_arguments):
    raise OSError(errno.ENOSPC, "No space left on device")


def on_offer(admin):
    return (re.findall(r'name="backup" value="(.*?)"', admin.get("/backups").text) or [None])[0]


def download(admin, name, password=PASSWORD):
    csrf = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', admin.get("/backups").text)[1]
    return admin.client.post("/backups/download", data={"csrf_token": csrf, "present": password, "backup": name})


def test_an_empty_or_idle_site_is_left_alone_and_any_change_is_backed_up_within_the_hour(backups, api, admin):
    assert [backups.after(minutes=4), backups.after(minutes=1), backups.after(hours=3)] == [0, 1, 1]
    admin.post("/notices/choices", language="tr", quiet_from=22, quiet_until=8)
    assert backups.after(seconds=30) == 2
    backups.after(seconds=1)
    api.account()
    assert [backups.after(minutes=59), backups.after(minutes=1), backups.after(hours=20)] == [2, 3, 3]


def test_a_site_without_people_makes_no_folder(backups):
    assert backups.after(days=2) == 0
    assert not backups.shelf.folder.exists()


def test_a_backup_follows_each_round_but_no_sooner_than_five_minutes_after_the_last(backups, api):
    event = api.event(4, play="paper")
    first, second = api.matches(event, "ready")
    api.result(event, first, (100, 50))
    assert backups.after(seconds=30) == 0
    api.result(event, second, (100, 50))
    assert backups.after(seconds=30) == 1
    api.play_out(event)
    assert [backups.after(minutes=4), backups.after(minutes=1), backups.after(minutes=30)] == [1, 2, 2]


def test_a_real_worker_writes_a_backup_that_restores(backups_by_a_worker, api, tmp_path):
    end_a_round(api)
    assert backups_by_a_worker.after(seconds=30) == 1
    (backup,) = backups_by_a_worker.shelf.backups()
    assert backup.path.name == "auto-20261223-170030.backup"
    (site := Site(tmp_path / "new")).run("restore", backup.path)
    assert len(site.rows()["round_archives"]) == 1


def test_one_process_makes_the_backup(backups, api, app, admin, monkeypatch):
    end_a_round(api)
    monkeypatch.setattr(backups_jobs, "PATIENCE_SECONDS", 0)
    with app.app_context():
        (lock := backups_jobs.alone(0)).__enter__()
    assert backups.after(seconds=30) == 0
    assert "A backup is being made" in admin.post("/backups/now")
    lock.__exit__(None, None, None)
    assert backups.after(seconds=30) == 1


def test_a_year_of_busy_evenings_keeps_a_bounded_spread_and_every_other_file(tmp_path):
    shelf, start = Shelf(tmp_path), datetime(2026, 1, 2, 17, tzinfo=UTC)
    others = [tmp_path / name for name in ("schema-0001.backup", "auto-mine.backup", "auto-20250101-000000.backup")]
    ahead = shelf.place_for(start + timedelta(days=9000))
    for path in (*others, ahead.path, ahead.shuffle_list):
        path.touch()
    for day in range(0, 365, 7):
        for number in range(40):
            made = shelf.place_for(now := start + timedelta(days=day, minutes=5 * number))
            made.path.touch()
            made.shuffle_list.touch()
        shelf.prune(now)
    ages = [(now - each.made_at).days for each in shelf.backups() if each != ahead]
    assert len(ages) <= 32 and {0, 7, 14, 21, 28} <= set(ages) and max(ages) > 120
    assert shelf.newest(now) == made and all(path.exists() for path in (*others, ahead.path))
    assert len(list(tmp_path.iterdir())) == len(others) + 2 * (len(ages) + 1)


def test_a_full_disk_is_logged_once_shown_retried_and_prunes_nothing(backups, api, admin, monkeypatch, caplog):
    for _tap in range(6):
        backups.after(seconds=10)
        admin.post("/backups/now")
    before = backups.shelf.backups()
    end_a_round(api)
    with monkeypatch.context() as patched:
        patched.setattr(backup_file.os, "fsync", fill_the_disk)
        assert [backups.after(minutes=5), backups.after(minutes=5)] == [6, 6]
        page = admin.post("/backups/now")
    assert "The disk is full" in page and "Last backup: 10 minutes ago" in page and "backup is made" not in page
    assert errors_taken_from(caplog) == ["could not back up, and will try again: No space left on device"]
    backups.after(minutes=4)
    assert backups.shelf.backups() == before
    backups.after(minutes=1)
    assert "Last backup: just now" in (page := admin.get("/backups")) and "failed" not in page
    assert before[-1] not in backups.shelf.backups()


@pytest.mark.sqlite
def test_a_database_that_cannot_be_read_is_shown_and_its_rows_are_not(backups, api, app, admin, caplog):
    api.live_match()
    with app.app_context(), transaction():
        seed = db.session.scalars(select(Shuffle.seed)).one()
        db.session.execute(text("UPDATE shuffles SET seed = seed || CAST(x'ff' AS TEXT)"))
    page, (error,) = admin.post("/backups/now"), errors_taken_from(caplog)
    assert "may be damaged" in page and "no backup yet" in page and seed[:20] not in page.text + error


def test_the_databases_password_is_not_told(tmp_path, monkeypatch):
    def refuse(_data, url, *_more):
        raise SetupError(f"no way into {url}")

    monkeypatch.setattr(copies, "back_up", refuse)
    _, words = writing.write("", "postgresql://batak:hunter2@db/site", str(tmp_path), "2026-12-23T17:00Z")
    assert words == "no way into postgresql://batak:[hidden]@db/site"


def test_a_stick_that_is_away_or_full_is_shown_and_caught_up(backups, admin, stick, monkeypatch, caplog):
    for _tap in range(2):
        backups.after(seconds=10)
        assert "Plug the stick in" in admin.post("/backups/now")
    stick.mkdir()
    assert "still to be copied" in admin.get("/backups")
    with monkeypatch.context() as patched:
        patched.setattr(shutil, "copyfileobj", fill_the_disk)
        backups.after(seconds=30)
        backups.after(minutes=5)
    assert "The disk is full" in admin.get("/backups") and list(stick.iterdir()) == []
    assert len(errors_taken_from(caplog)) == 1
    backups.after(minutes=5)
    assert "Newest backup here: 10 minutes ago" in (page := admin.get("/backups")) and "full" not in page.text.split()
    for copy, own in zip(sorted(stick.iterdir(), reverse=True), backups.shelf.backups(), strict=True):
        assert copy.read_bytes() == own.path.read_bytes()
        assert copy.stat().st_mtime == pytest.approx(own.path.stat().st_mtime, abs=0.001)


def test_a_shared_stick_is_pruned_of_this_sites_copies_alone(backups, admin, stick):
    stick.mkdir()
    others = {stick / f"auto-20261223-1700{second:02}-0123abcd.backup" for second in range(10)}
    for path in others:
        path.touch()
    for _tap in range(8):
        backups.after(seconds=10)
        admin.post("/backups/now")
    assert others < set(stick.iterdir()) and len(list(stick.iterdir())) == len(others) + 6


def test_the_menu_leads_to_the_page_where_a_double_tap_makes_one_backup(backups, admin, clock):
    assert 'href="/backups"' in admin.get("/") and "There is no backup yet" in admin.get("/backups")
    for _tap in range(2):
        assert "The backup is made" in (page := admin.post("/backups/now"))
        clock.pass_time(seconds=1)
    assert "Backups kept: 1" in page


def test_a_backup_is_offered_only_while_no_seed_in_it_is_secret(backups, app, api, admin, clock):
    admin.post("/backups/now")
    before = on_offer(admin)
    clock.pass_time(minutes=1)
    event = api.event(4, format="swiss", rounds=1, duplicate=True)
    first, second = (seats_at(app, event, match) for match in api.matches(event, "ready"))
    sit_down(first + second)
    assert "would give away the cards" in admin.post("/backups/now")
    during = backups.shelf.backups()[0]

    def is_refused():
        return on_offer(admin) == before and b"no longer on offer" in download(admin, during.path.name).data

    assert is_refused()
    assert first[0].send("resign")["ok"] and is_refused()  # the other table is playing the same deals
    assert second[0].send("resign")["ok"] and on_offer(admin) == during.path.name
    assert download(admin, during.path.name).mimetype == "application/gzip"
    whole = during.shuffle_list.read_text()
    during.shuffle_list.write_text("")  # as a power cut may leave it
    assert is_refused()
    during.shuffle_list.write_text(whole)
    with app.app_context(), transaction():  # as after restoring an earlier backup
        db.session.execute(update(Match).values(status="playing"))
    assert is_refused()


def test_the_download_wants_the_password_restores_and_holds_no_way_into_a_seat(backups, app, api, admin, tmp_path):
    event = api.event(2, play="paper")
    host = Visitor(app, event.organiser)
    host.issue_pass(host.guest_id(event.club, "Misafir 1a"))
    now, person_id = backups.clock.now, admin.id
    with app.app_context(), transaction():
        letter = {"topic": "t", "address": "a@example.org", "subject": "s", "body": "/reset/unsent"}
        db.session.add(Letter(person_id=person_id, due_at=now, expires_at=now, **letter))
    admin.post("/backups/now")
    name = on_offer(admin)
    assert "not your present password" in download(admin, name, "a guess").text
    assert "no longer on offer" in download(admin, "../site.key").text

    answer = download(admin, name)
    assert name in answer.headers["Content-Disposition"] and answer.headers["Cache-Control"] == "no-store"
    (file := tmp_path / name).write_bytes(answer.data)
    kept, given = (gzip.decompress(each.read_bytes()).decode() for each in (backups.shelf.folder / name, file))
    for way_in in (app.config["BATAK"].cookie_secret, '"pass"', "/reset/unsent"):
        assert way_in in kept and way_in not in given
    (whole := Site(tmp_path / "whole")).run("restore", backups.shelf.folder / name)
    (site := Site(tmp_path / "new")).run("restore", file)
    assert {table for table, rows in site.rows().items() if rows != whole.rows()[table]} == {"tokens", "outbox"}
    assert site.keys()["site.key"] == whole.keys()["site.key"] and list(backups.shelf.drafts.iterdir()) == []
