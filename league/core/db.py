"""The database, and the rule for changing it: commit one short transaction, then publish."""

import logging
import secrets
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, ClassVar, TypeVar

from blinker import Signal
from flask_babel import gettext as _
from flask_sqlalchemy import SQLAlchemy
from flask_sqlalchemy.session import Session
from sqlalchemy import (
    JSON,
    Connection,
    DateTime,
    Dialect,
    Engine,
    Executable,
    MetaData,
    QueuePool,
    TypeDecorator,
    event,
    insert,
)
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import DeclarativeBase

from league.core import locks, runtime
from league.core.errors import NotFound, Unavailable
from league.core.locks import Scope
from league.core.process import process

logger = logging.getLogger(__name__)

_TRIES_FOR_A_SPARE_CONNECTION = 20
began = Signal("A transaction has the lock; whatever a listener adds is committed with it.")

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
_ID_LENGTH = 12
_HANDFUL = 500
OptionalJSON = JSON(none_as_null=True)
# A database made on a machine with no locale names no encoding, and would answer in bytes.
POSTGRESQL_CONNECTION = {"connect_timeout": 5, "client_encoding": "utf8"}


class UtcDateTime(TypeDecorator[datetime]):
    """SQLite drops offsets, so every time is stored as UTC and gets its zone back when it is read."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Model(DeclarativeBase):
    # SQLite can alter only constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar[dict[Any, Any]] = {datetime: UtcDateTime}


def _without_begin(engine: Engine) -> Engine:
    """On PostgreSQL, BEGIN and its end cost a round trip each, and each statement sees the latest commits anyway."""
    return engine if engine.name == "sqlite" else _autocommitting(engine)


@lru_cache(maxsize=1)
def _autocommitting(engine: Engine) -> Engine:
    return engine.execution_options(isolation_level="AUTOCOMMIT")


class _Session(Session):
    def get_bind(self, *_arguments: Any, **_options: Any) -> Engine:
        engine = self._db.engine
        return engine if "afterwards" in self.info else _without_begin(engine)

    def close(self) -> None:
        """Closing comes after the answer, which a connection that died meanwhile must not spoil."""
        try:
            super().close()
        except OperationalError:
            self.invalidate()


db = SQLAlchemy(metadata=Model.metadata, session_options={"class_": _Session})
Row = TypeVar("Row", bound=Model)


@event.listens_for(Engine, "connect")
def _make_sqlite_safe(connection: Any, _record: Any) -> None:
    if isinstance(connection, sqlite3.Connection):
        connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA foreign_keys=ON;")
        connection.execute("PRAGMA fullfsync=ON")  # on a Mac, a plain fsync leaves the data in the drive's cache


def new_id() -> str:
    """Random, so that an id says nothing of a person and is never reused."""
    return "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in secrets.token_bytes(_ID_LENGTH))


def find(model: type[Row], row_id: str) -> Row:
    row = db.session.get(model, row_id) if is_id(row_id) else None
    if row is None:
        raise not_found()
    return row


def is_id(text: str) -> bool:
    return text.isascii() and text.isalnum()


def not_found() -> NotFound:
    return NotFound("not_found", _("There is nothing at this address."))


def not_stored() -> Unavailable:
    return Unavailable("not_stored", _("The server could not save this. Try again in a moment."))


def insert_all(model: type[Model], rows: Sequence[dict[str, Any]]) -> None:
    """One statement, and no objects: several times quicker than the session for hundreds of rows."""
    if rows:
        db.session.flush()
        db.session.connection().execute(insert(model), rows)


def rows_in_turns(query: Executable) -> Iterator[Any]:
    """For thousands of rows. Outside a transaction, the tables play on between one handful and the next."""
    db.session.flush()
    for handful in db.session.connection().execute(query).partitions(_HANDFUL):
        yield from handful
        if len(handful) == _HANDFUL and not is_changing():
            runtime.let_others_run()


@contextmanager
def transaction(scope: Scope = locks.SITE, *, if_free: bool = False) -> Iterator[None]:
    """Commits everything or nothing. Nothing inside may sleep, emit or use the network.

    It is the only writer in its ``scope``, so an operation need not think of races. A job that works through many
    scopes takes each ``if_free``, and gets ``Locked`` for one that is not.
    """
    session, dialect = db.session(), db.engine.name
    assert "afterwards" not in session.info, "operations never open a transaction of their own"
    afterwards: dict[Hashable, Callable[[], object]] = {}
    session.rollback()  # what was read before the lock may be out of date, and nobody waits with a connection
    with locks.in_turn(scope, dialect, if_free=if_free):
        session.info.update(afterwards=afterwards, scope=scope)
        try:
            locks.begin(session, scope, dialect, if_free=if_free)
            began.send()
            yield
            session.commit()
        except BaseException:
            session.rollback()
            raise
        finally:
            del session.info["afterwards"], session.info["scope"]
    for callback in afterwards.values():
        run_logging_errors(callback)


@contextmanager
def savepoint() -> Iterator[None]:
    """Inside a transaction: an error undoes this part alone, with whatever it meant to announce."""
    afterwards = db.session.info["afterwards"]
    known = len(afterwards)
    try:
        with db.session.begin_nested():
            yield
    except BaseException:
        while len(afterwards) > known:
            afterwards.popitem()
        raise


def run_logging_errors(step: Callable[..., object], *arguments: object) -> None:
    """The change is stored, so its author must hear yes. The sweep picks up what is left undone."""
    try:
        step(*arguments)
    except Exception:
        logger.exception("a step after the commit failed")


@contextmanager
def appending() -> Iterator[Connection]:
    """For moves. On PostgreSQL each statement commits by itself, and must take its own locks."""
    with locks.in_turn(Scope("moves"), db.engine.name), _without_begin(db.engine).begin() as connection:
        yield connection


def wait_for_a_spare_connection() -> None:
    """A crowd of sockets passes here one to a turn of the loop. All at once, it starves moves and the heartbeat."""
    pool = db.engine.pool
    assert isinstance(pool, QueuePool)
    with process().turnstile:
        time.sleep(0)
        for _try in range(_TRIES_FOR_A_SPARE_CONNECTION):
            if pool.checkedout() < pool.size():
                return
            time.sleep(0.001)


def wait_for_writers() -> None:
    for queue in list(process().writers.values()):
        with queue:
            pass


def engine_options(url: str) -> dict[str, Any]:
    """An error must not print a seed that was being stored."""
    if url.startswith("sqlite"):
        return {"hide_parameters": True, "pool_size": 20, "max_overflow": -1}
    return {"hide_parameters": True, "pool_size": 10, "max_overflow": 10, "connect_args": POSTGRESQL_CONNECTION}


def is_changing() -> bool:
    return "afterwards" in db.session.info


def after_commit(callback: Callable[[], object]) -> None:
    db.session.info["afterwards"][callback] = callback


def send_after_commit(signal: Signal, subject: object) -> None:
    """Sends a signal once the change is stored. This is how a lower layer wakes a higher one.

    The same id announced many times in one transaction is sent once.
    """
    key = (signal, subject if isinstance(subject, str) else id(subject))
    db.session.info["afterwards"][key] = lambda: signal.send(subject)
