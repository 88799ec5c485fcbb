"""Copies of a whole site: backing up, restoring, migrating behind a backup, and moving to PostgreSQL."""

import logging
import os
import time
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, NullPool, create_engine
from sqlalchemy.exc import DBAPIError, OperationalError, StatementError

from league.core.config import COOKIE_KEY, SITE_KEY, keep_secret, read_secret
from league.core.db import POSTGRESQL_CONNECTION
from league.core.errors import SetupError
from league.core.times import rfc3339, utc_now
from league.operating import schema
from league.operating.backups import contents
from league.operating.backups import file as backup_file
from league.operating.backups.contents import Section
from league.operating.backups.file import Header

logger = logging.getLogger(__name__)

_ROWS_BETWEEN_REPORTS = 250_000


class Tally:
    """Counts the rows that pass, and tells ``report`` now and then."""

    def __init__(self, report: Callable[[str], object] = logger.info) -> None:
        self.rows, self._report = 0, report

    def of(self, sections: Iterable[Section]) -> Iterator[Section]:
        return (section._replace(rows=self._counted(section)) for section in sections)

    def _counted(self, section: Section) -> Iterator[list[Any]]:
        for row in section.rows:
            self.rows += 1
            if self.rows % _ROWS_BETWEEN_REPORTS == 0:
                self._report(f"{self.rows:,} rows so far, now at {section.table}")
            yield row


def back_up(data: Path, database_url: str, path: Path, tally: Tally) -> None:
    with failing_as("cannot back up"):
        # A slip between ``backup`` and ``restore`` must not cost the only good copy.
        if path.exists() and (path.stat().st_size or not path.is_file()):
            raise SetupError(f"{path} exists, and nothing is overwritten; give the backup a new name")
        if not os.access(path.parent, os.W_OK):
            raise SetupError(f"there is no folder {path.parent} that this user may write in")
        with contents.one_moment(_existing(database_url)) as connection:
            _write(connection, data, path, tally)


def restore(
    data: Path, database_url: str, path: Path, tally: Tally, must_match: Container[str] = (SITE_KEY, COOKIE_KEY)
) -> Header:
    """One transaction. Should the process die before it commits, the same call can be made again."""
    with failing_as("cannot restore"), ExitStack() as undoing:
        header, engine = backup_file.checked_header(path), _engine(database_url)
        if header.revision not in schema.revisions():
            raise SetupError(f"{path} was made by a newer version of Batak League")
        if not data.exists():
            data.mkdir(mode=0o700, parents=True)
            undoing.callback(_remove_if_empty, data)
        if (file := _file_of(engine)) and not file.exists():
            undoing.callback(_remove_if_blank, engine, file)
        with schema.changing(engine) as connection:
            contents.require_empty(connection)
            for key, secret in ((data / SITE_KEY, header.site_key), (data / COOKIE_KEY, header.cookie_key)):
                if not key.exists():
                    keep_secret(key, secret)
                    undoing.callback(key.unlink)
                if read_secret(key) != secret and key.name in must_match:
                    raise SetupError(f"{key} is another site's, and nothing is overwritten; name a new data folder")
            contents.fill(connection, header.revision, tally.of(backup_file.sections(path)))
            schema.upgrade(connection)
        undoing.pop_all()
    return header


def holds_a_site(database_url: str) -> bool:
    with failing_as("cannot open the database"), _first_connection(_engine(database_url)) as connection:
        return schema.revision_of(connection) is not None


def migrate(data: Path, engine: Engine) -> None:
    """Of several processes that start at once, one does it; the others wait, and find it done."""
    newest = schema.revisions()[-1]
    with failing_as("cannot open the database"), _first_connection(engine) as connection:
        if schema.revision_of(connection) == newest:
            return
    with failing_as("cannot migrate the database, which is unchanged"), schema.changing(engine) as connection:
        revision = schema.revision_of(connection)
        if revision == newest:
            return
        if revision:
            # One name a revision, so that a start which fails again and again does not fill the disk.
            path = data / "backups" / f"schema-{revision}.backup"
            path.parent.mkdir(mode=0o700, exist_ok=True)
            _write(connection, data, path, Tally())
            logger.info("backed up to %s before migrating", path)
        schema.upgrade(connection)
    logger.info("migrated the database from schema %s to %s", revision or "none", newest)


def move(database_url: str, new_url: str, tally: Tally) -> None:
    """The old database is only read."""
    if not (database_url.startswith("sqlite") and new_url.startswith("postgresql")):
        raise SetupError("this moves a site from SQLite to an address like postgresql://USER@HOST/DATABASE")
    with failing_as("cannot move the site"), _existing(database_url).connect() as old:
        try:
            # Refused while any other process has the file open: what a server stored later would be left behind.
            for statement in ("PRAGMA busy_timeout=0", "PRAGMA locking_mode=EXCLUSIVE", "BEGIN EXCLUSIVE"):
                old.exec_driver_sql(statement)
        except OperationalError as error:
            raise SetupError("the site's database is in use; stop the server first") from error
        revision = _revision_of_a_site(old)
        with schema.changing(_engine(new_url)) as new:
            contents.require_empty(new)
            contents.fill(new, revision, tally.of(contents.read(old, revision)))
            schema.upgrade(new)


def _first_connection(engine: Engine) -> Connection:
    """Of two processes that put a new SQLite file into WAL mode at once, one is refused without a wait."""
    try:
        return engine.connect()
    except OperationalError:
        time.sleep(0.5)
        return engine.connect()


def _write(connection: Connection, data: Path, path: Path, tally: Tally) -> None:
    revision = _revision_of_a_site(connection)
    header = Header(revision, rfc3339(utc_now()), read_secret(data / SITE_KEY), read_secret(data / COOKIE_KEY))
    backup_file.write(path, header, tally.of(contents.read(connection, revision)))


def _revision_of_a_site(connection: Connection) -> str:
    if (revision := schema.revision_of(connection)) is None:
        raise SetupError(f"there is no site in the database {connection.engine.url.database}")
    return revision


def _engine(database_url: str) -> Engine:
    options = {} if database_url.startswith("sqlite") else POSTGRESQL_CONNECTION
    return create_engine(database_url, poolclass=NullPool, hide_parameters=True, connect_args=options)


def _existing(database_url: str) -> Engine:
    """SQLite would make a missing file."""
    engine = _engine(database_url)
    if (file := _file_of(engine)) and not file.exists():
        raise SetupError(f"there is no site at {file}; set BATAK_DATA or BATAK_DATABASE_URL as the server has them")
    return engine


def _file_of(engine: Engine) -> Path | None:
    return Path(engine.url.database or "") if engine.name == "sqlite" else None


def _remove_if_blank(engine: Engine, file: Path) -> None:
    """A server that started meanwhile may have made it a site."""
    with suppress(SetupError, DBAPIError):
        with engine.connect() as connection:
            contents.require_empty(connection)
        file.unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def failing_as(failure: str) -> Iterator[None]:
    try:
        yield
    except StatementError as error:
        raise SetupError(f"{failure}: {str(error.orig).splitlines()[0]}") from error
    except OSError as error:
        raise SetupError(": ".join(filter(None, (failure, error.filename, error.strerror)))) from error
