import gc
import os
import shutil
from datetime import UTC, datetime, timedelta
from functools import lru_cache

import pytest
from hypothesis import settings
from playwright.sync_api import expect, sync_playwright

from league import jobs, settlement
from league.app import create_app
from league.core import process, times
from league.core.config import Config
from league.core.db import db, transaction
from league.core.limits import limiter
from league.core.locks import SITE, Scope
from league.tables import event_store
from league.tables.jobs import downtime
from league.tournaments import public_log, revisions
from tests.browser.seat import PATIENCE_MS
from tests.support import databases, shortcuts
from tests.support.api import Api, InProcessApi
from tests.support.lengthy import LENGTHY
from tests.support.needs import failed_if_skipped_in_ci, skip_unless_in_ci
from tests.support.server import PUBLIC_HOST, Server
from tests.support.services import postgres_server, postgres_url, redis_server  # noqa: F401  (fixtures)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# The headless shell is the same engine without the browser's own windows, and takes a quarter of the CPU.
CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out the tests that tests/support/lengthy.py lists.")
    parser.addoption("--lengthy", action="store_true", help="Run only the tests that --quick leaves out.")
    parser.addoption(
        "--database",
        choices=("sqlite", "postgresql"),
        default="sqlite",
        help="With postgresql, only the tests of the in-process site run, and on that.",
    )


def pytest_collection_modifyitems(config, items):
    if (lengthy := config.getoption("lengthy")) or config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if item.nodeid.startswith(LENGTHY) != lengthy])
        items[:] = [item for item in items if item.nodeid.startswith(LENGTHY) == lengthy]
    if config.getoption("database") == "postgresql":
        others = [item for item in items if "app" not in item.fixturenames or item.get_closest_marker("sqlite")]
        config.hook.pytest_deselected(items=others)
        items[:] = [item for item in items if item not in others]
    # Files of in-process tests are short, so they go last and no worker is left alone with a long file.
    short = {item.path for item in items if "app" in item.fixturenames}
    items.sort(key=lambda item: item.path in short)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return failed_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return failed_if_skipped_in_ci((yield))


def pytest_collection_finish():
    gc.freeze()  # what was imported stays, so no collection need walk through it again
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def _shortcuts(tmp_path_factory):
    shortcuts.take(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A real server, shared by a file's tests."""
    running = Server(tmp_path_factory.mktemp("site"))
    yield running
    running.stop()


@pytest.fixture
def server_api(server):
    return Api(server.url)


@pytest.fixture(scope="session")
def browser():
    names = (os.environ.get("BATAK_CHROMIUM", ""), *CHROMIUMS)
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        skip_unless_in_ci("Chromium is not on the PATH: install it, or name it in BATAK_CHROMIUM")
    flags = [f"--host-resolver-rules=MAP {PUBLIC_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-quic"]
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=[*flags, "--no-proxy-server", "--disable-gpu"])
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def database(request, tmp_path_factory):
    data = tmp_path_factory.mktemp("migrated")
    if request.config.getoption("database") == "postgresql":
        return databases.Postgresql(data, request.getfixturevalue("postgres_server"))
    return databases.Sqlite(data)


@pytest.fixture(scope="session")
def migrated(database):
    """A data folder with the schema in place."""
    return database.data


@pytest.fixture
def site_settings():
    return {}


@pytest.fixture(scope="session")
def assemble(database, tmp_path_factory):
    """Routes and templates are slow to compile, so tests with the same settings share an app, though not its data."""

    @lru_cache(maxsize=1)
    def assembled(**site_settings):
        copy = database.settings_of_a_copy(tmp_path_factory.mktemp("site") / "data")
        site = create_app(Config.from_environment(copy | site_settings))
        site.config["PROPAGATE_EXCEPTIONS"] = True
        return site

    return assembled


@pytest.fixture
def app(assemble, database, site_settings, clock):
    """The site in this process, with no scheduler: the ``clock`` fixture runs its jobs."""
    clock.app = site = assemble(**site_settings)
    process.install(site, process.ProcessState())
    with site.app_context():
        database.empty()
        site.config["BATAK"] = site.config["BATAK"].with_choices({})
        if limiter.enabled:
            limiter.reset()
    clock.run_jobs()
    return site


@pytest.fixture
def api(app):
    return InProcessApi(app)


class Clock:
    now = datetime(2026, 12, 23, 17, 0, tzinfo=UTC)
    app = None

    def pass_time(self, **duration):
        """Time passes with the site serving, and the jobs do what has fallen due."""
        self.now += timedelta(**duration)
        with self.app.app_context(), transaction():
            db.session.merge(downtime.Heartbeat(name="site", beat_at=self.now))
        self.run_jobs()

    def pass_downtime(self, **duration):
        self.now += timedelta(**duration)
        self.run_jobs()

    def run_jobs(self):
        for job in (downtime.relieve_the_dead, jobs.enforce_deadlines, settlement.settle, jobs.close_weeks):
            with self.app.app_context():
                job(self.now)


@pytest.fixture
def clock(monkeypatch):
    stopped = Clock()

    class Stopped(datetime):
        @classmethod
        def now(cls, zone):
            return stopped.now.astimezone(zone)

    monkeypatch.setattr(times, "datetime", Stopped)
    return stopped


@pytest.fixture(autouse=True)
def nothing_is_changed_outside_its_lock(monkeypatch):
    """On SQLite too, where one lock would hide it."""

    def guard(module, name, scopes_of):
        unguarded = getattr(module, name)

        def guarded(subject, *more):
            scope = db.session.info["scope"]._replace(with_ledger=False)
            assert scope in (SITE, *scopes_of(subject)), f"{name} under {scope}"
            return unguarded(subject, *more)

        monkeypatch.setattr(module, name, guarded)

    def of_a_table(table):
        return Scope(table.terms.match_id, table.terms.tournament_id), Scope(table.terms.tournament_id)

    for module in (revisions, public_log):
        guard(module, "bump", lambda tournament: [Scope(tournament.id)])
    guard(event_store, "record", of_a_table)


@pytest.fixture(autouse=True)
def no_swallowed_errors(caplog):
    """Steps after a commit log their failures and go on. In a test, that is a failure."""
    yield
    # The site has no asyncio. Playwright has, and logs an earlier test's unanswered route whenever that is collected.
    errors = [each for each in caplog.get_records("call") if each.levelname == "ERROR" and each.name != "asyncio"]
    assert [each.exc_text or each.message for each in errors] == []
