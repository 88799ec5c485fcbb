"""The schema's revisions, and the lock under which it changes."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, MetaData, create_engine

from league.core.config import ROOT
from league.core.errors import SetupError
from league.core.locks import BEGIN_ALONE

_PATIENCE_MS = 3_600_000  # for another process's backup and migration


@cache
def revisions() -> list[str]:
    """Oldest first."""
    return [script.revision for script in ScriptDirectory(str(ROOT / "migrations")).walk_revisions()][::-1]


def revision_of(connection: Connection) -> str | None:
    """``None`` where there is no site yet."""
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is not None and revision not in revisions():
        raise SetupError(f"the database was written by a newer version of Batak League (schema {revision})")
    return revision


@contextmanager
def changing(engine: Engine) -> Iterator[Connection]:
    """One transaction that holds changes of schema too. Every other writer, in any process, waits for it."""
    with engine.connect() as connection:
        try:
            if engine.name == "sqlite":
                connection.exec_driver_sql("PRAGMA foreign_keys=OFF")  # it alters a table by copying it
                connection.exec_driver_sql(f"PRAGMA busy_timeout={_PATIENCE_MS}")
            connection.execute(BEGIN_ALONE[engine.name])
            if engine.name == "postgresql":
                connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            yield connection
            connection.commit()
        finally:
            connection.invalidate()  # so that no later work gets a connection without foreign keys


def upgrade(connection: Connection, revision: str = "head") -> None:
    settings = Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(ROOT / "migrations").replace("%", "%%"))
    command.upgrade(settings, revision)


@cache
def tables_at(revision: str) -> MetaData:
    """As the migrations make them: the models have moved on, and a database may hold another program's tables too."""
    tables, scratch = MetaData(), create_engine("sqlite://")
    with changing(scratch) as connection:
        upgrade(connection, revision)
        tables.reflect(connection, only=lambda name, _tables: name != "alembic_version")
    return tables
