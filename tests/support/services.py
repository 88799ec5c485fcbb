"""Real PostgreSQL and Redis servers, each on a free loopback port with its files in a temporary folder."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import pytest
import redis

from tests.support.needs import skip_unless_in_ci

_HURRIED = ("fsync=off", "autovacuum=off")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Service:
    """``stop`` and ``start`` keep the port, and either may be called twice."""

    def __init__(self, folder, command, **identity):
        self.folder, self.command, self.identity, self.process = folder, command, identity, None
        self.log = folder / "service.log"
        self.start()

    def start(self):
        if self.process:
            return
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, cwd=self.folder, stdout=log, stderr=log, **self.identity)
        deadline = time.monotonic() + 60
        while not self.answers():
            assert self.process.poll() is None and time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.05)

    def stop(self):
        if self.process:
            self.process.send_signal(signal.SIGINT)  # both servers drop their clients and exit
            self.process.wait(timeout=60)
            self.process = None


class Postgres(Service):
    def __init__(self, programs, folder, as_deployed):
        self.port, self.serial = free_port(), count(1)
        identity = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}  # it refuses root
        if identity:
            shutil.chown(folder, **identity)
        # A real language's collation, as hosts have, so that a query which counts on SQLite's order shows.
        initdb = "-D data -U batak -A trust -E UTF8 --no-sync --locale=C --locale-provider=icu --icu-locale=en-US"
        subprocess.run([programs / "initdb", *initdb.split()], cwd=folder, check=True, capture_output=True, **identity)
        settings = ("listen_addresses=127.0.0.1", "unix_socket_directories=", f"port={self.port}")
        options = [f"--{setting}" for setting in (*settings, *(() if as_deployed else _HURRIED))]
        super().__init__(folder, [programs / "postgres", "-D", "data", *options], **identity)

    def url_of(self, database):
        return f"postgresql://batak@127.0.0.1:{self.port}/{database}"

    def answers(self):
        try:
            self.execute("SELECT 1")
        except psycopg.OperationalError:
            return False
        return True

    def execute(self, statement):
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, like="template0"):
        """The URL of an empty database, or of a copy of the one at the URL ``like``."""
        name = f"site{next(self.serial)}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {like.rpartition('/')[2]}")
        return self.url_of(name)

    def drop_database(self, url):
        self.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")


class Redis(Service):
    """It saves nothing, so it comes back empty."""

    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        super().__init__(folder, ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""])

    def answers(self):
        try:
            with redis.Redis.from_url(self.url) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


@contextmanager
def running_postgres(*, as_deployed):
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if initdb is None:
        skip_unless_in_ci("PostgreSQL is not installed")
    with tempfile.TemporaryDirectory(prefix="batak-postgres-") as folder:  # pytest's own is closed to other users
        running = Postgres(Path(initdb).parent, Path(folder), as_deployed)
        try:
            yield running
        finally:
            running.stop()


@pytest.fixture(scope="session")
def postgres_server():
    with running_postgres(as_deployed=False) as running:
        yield running


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database of this test's own."""
    postgres_server.start()
    url = postgres_server.new_database()
    yield url
    postgres_server.start()
    postgres_server.drop_database(url)


@pytest.fixture(scope="session")
def redis_server(tmp_path_factory):
    if shutil.which("redis-server") is None:
        skip_unless_in_ci("Redis is not installed")
    running = Redis(tmp_path_factory.mktemp("redis"))
    yield running
    running.stop()
