"""Who may write at the same time. SQLite has one writer, and PostgreSQL one for each scope.

Locks are taken all at once and in one order: the site, a tournament, a match, the ledger. So none can deadlock.
"""

import hashlib
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple

from sqlalchemy import TextClause, text
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Session

from league.core.process import process

SITE_KEY = 0x626174616B
# Whoever queues for a lock makes all later comers queue too, so a waiter steps aside after this long.
QUEUING_SECONDS, LONGEST_ASIDE_SECONDS = 0.1, 1
_IF_FREE_SECONDS = 0.25
_LOCK_NOT_AVAILABLE = "55P03"
# A process that freezes while it holds a lock is cut off, and the others go on.
_CUT_OFF = "set_config('idle_in_transaction_session_timeout', '20s', true)"
BEGIN_ALONE = {
    "sqlite": text("BEGIN IMMEDIATE"),
    "postgresql": text(f"SELECT {_CUT_OFF}, pg_advisory_xact_lock({SITE_KEY})"),
}


class Scope(NamedTuple):
    """What a transaction may change: the tournament or match with this id, or whatever else goes by the name."""

    name: str
    within: str | None = None  # a match's tournament, in which other matches may be changed meanwhile
    with_ledger: bool = False

    @property
    def outermost(self) -> str:
        return self.within or self.name


SITE, LEDGER = Scope(""), Scope("the ledger")


class Locked(Exception):
    """The scope was wanted only if free, and is not."""


@lru_cache(maxsize=20_000)
def key_of(name: str) -> int:
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest(), signed=True)


@contextmanager
def in_turn(scope: Scope, dialect: str, *, if_free: bool = False) -> Iterator[None]:
    """A green lock. SQLite's own wait would block every table, and PostgreSQL's would take a connection each."""
    queue = process().writers.setdefault("" if dialect == "sqlite" else scope.outermost, threading.Lock())
    if not queue.acquire(timeout=_IF_FREE_SECONDS if if_free and dialect != "sqlite" else -1):
        raise Locked
    try:
        with process().writing_connections:
            yield
    finally:
        queue.release()


def begin(session: Session, scope: Scope, dialect: str, *, if_free: bool) -> None:
    if dialect == "sqlite":
        session.execute(BEGIN_ALONE[dialect])
        return
    names = {"within": scope.within or "", "own": scope.name, "ledger": LEDGER.name}
    statement, aside = _locking(scope == SITE, bool(scope.within), scope.with_ledger), QUEUING_SECONDS
    while True:
        try:
            session.execute(statement, {part: key_of(name) for part, name in names.items()})
            return
        except OperationalError as error:
            if getattr(error.orig, "sqlstate", None) != _LOCK_NOT_AVAILABLE:
                raise
        session.rollback()
        if if_free:
            raise Locked
        if scope == SITE:
            time.sleep(aside := min(2 * aside, LONGEST_ASIDE_SECONDS))


@cache
def _locking(is_the_site: bool, is_within: bool, with_ledger: bool) -> TextClause:
    own = [f"_shared({SITE_KEY})", *["_shared(:within)"] * is_within, "(:own)", *["(:ledger)"] * with_ledger]
    locks = ", ".join(f"pg_advisory_xact_lock{each}" for each in ([f"({SITE_KEY})"] if is_the_site else own))
    queuing, afterwards = (f"set_config('lock_timeout', '{seconds}s', true)" for seconds in (QUEUING_SECONDS, 0))
    return text(f"SELECT {_CUT_OFF}, {queuing}, {locks}, {afterwards}")
