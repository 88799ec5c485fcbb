"""Health, metrics and the log."""

import logging
import time

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import update

from league import settlement
from league.accounts.models import Person
from league.core.db import db, transaction
from league.operating import health, logs, metrics
from league.tables.models import Match
from tests.support.api import Api
from tests.support.pages import Visitor
from tests.support.server import Server
from tests.support.sockets import InProcessSeat, RemoteSeat, mover, play, sit_down

WELL = {"ok": True, "database": True, "heartbeat": True, "jobs": True}


def health_of(app):
    answer = app.test_client().get("/healthz")
    return answer.status_code, answer.json


def samples(text):
    found = (sample for family in text_string_to_metric_families(text) for sample in family.samples)
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in found}


@pytest.fixture
def administrator(app, api):
    account = api.account("Yönetici")
    with app.app_context(), transaction():
        db.session.execute(update(Person).where(Person.name == account.name).values(is_administrator=True))
    return account


def scrape(app, account):
    return app.test_client().get("/metrics", headers={"Authorization": f"Bearer {account.token}"})


def test_a_site_whose_heartbeat_has_stopped_is_unwell(app, clock):
    assert health_of(app) == (200, WELL)
    clock.now += health.HEARTBEAT_PATIENCE
    assert health_of(app) == (503, WELL | {"ok": False, "heartbeat": False})
    clock.run_jobs()
    assert health_of(app) == (200, WELL)


def test_a_site_that_cannot_settle_for_a_minute_is_unwell_until_it_can(app, clock, monkeypatch, administrator):
    with app.app_context(), monkeypatch.context() as broken, pytest.raises(AttributeError):
        broken.setattr(settlement, "db", None)
        metrics.run_job("settlement.settle", settlement.settle, clock.now)
    assert health_of(app) == (200, WELL)
    assert samples(scrape(app, administrator).text)["batak_job_failures_total settlement.settle"] >= 1
    clock.pass_time(minutes=1)
    assert health_of(app) == (503, WELL | {"ok": False, "jobs": False})
    with app.app_context():
        metrics.run_job("settlement.settle", settlement.settle, clock.now)
    assert health_of(app) == (200, WELL)


def test_metrics_are_for_the_administrator_alone(app, api, administrator):
    assert app.test_client().get("/metrics").status_code == 401
    assert scrape(app, api.account()).status_code == 403
    assert Visitor(app, api.account()).open("/metrics").status == 403
    assert scrape(app, administrator).status_code == 200
    assert "batak_connections" in Visitor(app, administrator).open("/metrics").text


def test_metrics_count_what_happened_and_name_no_path(app, api, administrator):
    before = samples(scrape(app, administrator).text)
    match, accounts, _ = api.live_match()
    assert samples(scrape(app, administrator).text)["batak_tables_waiting"] == 1
    seats = [InProcessSeat(app, match, account) for account in accounts]
    sit_down(seats)
    assert mover(seats).act("pass")["ok"]
    app.test_client().get("/setup/a-one-time-link")
    with app.app_context(), transaction():
        db.session.execute(update(Match).values(is_unsettled=True))

    text = scrape(app, administrator).text
    grown = {name: value - before.get(name, 0) for name, value in samples(text).items()}
    assert grown["batak_table_events_total"] == seats[0].catch_up()["version"] - 1  # all but the opening
    assert grown["batak_connections"] == 4
    assert (grown["batak_tables_in_play"], grown["batak_unsettled_matches"]) == (1, 1)
    assert grown["batak_request_seconds_count /api/v1/accounts"] == 5
    assert grown["batak_responses_total 404"] == 1
    assert "a-one-time-link" not in text and match not in text


def test_a_failure_is_logged_by_its_route_and_not_by_its_link(app, monkeypatch, caplog):
    endpoint, _ = app.url_map.bind("").match("/setup/a-one-time-link")
    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    monkeypatch.setitem(app.view_functions, endpoint, lambda **_: 1 / 0)
    assert app.test_client().get("/setup/a-one-time-link").status_code == 500
    assert "GET /setup/<" in caplog.text and "ZeroDivisionError" in caplog.text
    assert "a-one-time-link" not in caplog.text
    caplog.clear()


@pytest.mark.parametrize(
    ("said", "logged"),
    [
        (f"no seed '{'5e' * 32}'", "no seed '[hidden]'"),
        ("KeyError: 'SA' in ('H7', 'DT')", "KeyError: '[hidden]' in ('[hidden]', '[hidden]')"),
        ("cannot reach redis://:hunter2@127.0.0.1/0", "cannot reach redis://[hidden]@127.0.0.1/0"),
        ("refused\nDETAIL:  Failing row contains (ayse@example.org).", "refused\nDETAIL:  [hidden]"),
        ("token -kQ3_x9ZbT1mW8vLp0aYc2RrE7uN4sHd is spent", "token [hidden] is spent"),
        ("tournament k3m9x2qp7abc could not advance", "tournament k3m9x2qp7abc could not advance"),
    ],
)
def test_a_secret_in_an_errors_words_is_hidden(said, logged):
    assert logs.Discreet().format(logging.makeLogRecord({"msg": said})).endswith(f": {logged}")


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_a_real_server_tells_of_its_life_and_of_a_lost_database(tmp_path, postgres_server, postgres_url):
    server, seats = Server(tmp_path, BATAK_DATABASE_URL=postgres_url), []

    def status():
        answer = requests.get(f"{server.url}/healthz", timeout=30)
        return answer.status_code, answer.json()["database"]

    try:
        link, api = server.setup_path(), Api(server.url)
        match, accounts, event = api.live_match()
        seats += [RemoteSeat(server.url, match, account) for account in accounts]
        sit_down(seats)
        play(seats, until=lambda view: view["phase"] == "play")
        assert status() == (200, True)

        postgres_server.stop()
        assert status() == (503, False)
        eventually(lambda: "the database failed" in server.log.read_text())
        postgres_server.start()
        eventually(lambda: status() == (200, True))

        server.restart()
        assert status() == (200, True)
        server.process.terminate()
        assert server.process.wait(timeout=30) == 0
    finally:
        for seat in seats:
            seat.close()
        server.kill()
    log = server.log.read_text()
    news = ("migrated the database", "started as process", "downtime credited to 1 table", "stopped")
    assert [each for each in news if each not in log] == []
    secrets = (link, event.organiser.token, *(account.token for account in accounts), seats[0].contribution, "[hidden]")
    assert [each for each in secrets if each in log] == []


def test_a_machine_without_the_sites_key_is_warned(released):
    (released.data / "site.key").unlink()
    server = Server(released.data)
    server.stop()
    assert "is new to this site" in server.log.read_text()
    assert "backed up to" in server.log.read_text()
