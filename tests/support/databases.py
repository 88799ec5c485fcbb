"""The database of the in-process site: migrated once, and emptied before each test."""

import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime

from league import startup
from league.app import create_app
from league.core.config import Config
from league.core.db import db, transaction
from league.verify import publishing

FOUNDED = datetime(2026, 1, 1, tzinfo=UTC)


class Sqlite:
    def __init__(self, data):
        self.data = data
        _found_site(BATAK_DATA=str(data))

    def settings_of_a_copy(self, data):
        return {"BATAK_DATA": str(shutil.copytree(self.data, data))}

    def empty(self):
        with closing(sqlite3.connect(self.data / "batak.sqlite3")) as new, closing(db.engine.raw_connection()) as used:
            new.backup(used.driver_connection)


class Postgresql:
    def __init__(self, data, server):
        self.data, self.url = data, server.new_database()
        _found_site(BATAK_DATA=str(data), BATAK_DATABASE_URL=self.url)

    def settings_of_a_copy(self, data):
        return {"BATAK_DATA": str(shutil.copytree(self.data, data)), "BATAK_DATABASE_URL": self.url}

    def empty(self):
        deletions = "".join(f'DELETE FROM "{name}";' for name in db.metadata.tables)
        with db.engine.begin() as connection:
            connection.exec_driver_sql(f"SET LOCAL session_replication_role = replica; {deletions}")
        _register_site_key()


def _found_site(**settings):
    with create_app(Config.from_environment(settings)).app_context():
        startup.migrate()
        _register_site_key()
        db.session.remove()
        db.engine.dispose()


def _register_site_key():
    with transaction():
        publishing.register_site_key(FOUNDED)
