"""The site backs itself up. What is due follows from the files that are there. See docs/backups.md."""

import hashlib
import logging
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from filelock import FileLock, Timeout
from flask_babel import gettext as _
from sqlalchemy import exists, select

from league.accounts.models import Person
from league.core import runtime
from league.core.config import config
from league.core.db import db
from league.core.errors import Conflict
from league.core.process import process
from league.core.workers.pool import Pool, WorkFailed
from league.operating.backups import changes
from league.operating.backups.shelves import Backup, Shelf
from league.operating.backups.writing import Cause, cause_of
from league.verify.models import RoundArchive

logger = logging.getLogger(__name__)

WHILE_CHANGING = timedelta(hours=1)
PAUSE = timedelta(minutes=5)  # after a backup, a failure or a start
PATIENCE_SECONDS = 30  # of "Back up now", for a backup that is being made
_COMMITTING = timedelta(seconds=5)  # an archive is stamped a moment before a backup can see it
_DOUBLE_TAP = timedelta(seconds=5)


class Step(StrEnum):
    BACK_UP = "back up"
    COPY = "copy the backups to the second folder"


class Failure(NamedTuple):
    at: datetime
    cause: Cause


class SecondFolder(NamedTuple):
    shelf: Shelf
    is_there: bool
    newest: Backup | None


def sweep(now: datetime) -> None:
    if _is_due(now):
        with suppress(Timeout), _noting_failure(Step.BACK_UP, now), alone(0):
            if _is_due(now):  # or another process was first
                _back_up(now)
    with suppress(Timeout):
        _copy(now, 0)


def back_up_now(now: datetime) -> bool:
    """Says whether there is a backup of this moment."""
    db.session.rollback()  # nobody waits with a connection
    try:
        with _noting_failure(Step.BACK_UP, now), alone(PATIENCE_SECONDS):
            if not _is_backed_up(now):
                _back_up(now)
    except Timeout:
        raise busy() from None
    with suppress(Timeout):
        _copy(now, PATIENCE_SECONDS)
    return _is_backed_up(now)


def busy() -> Conflict:
    return Conflict("backing_up", _("A backup is being made. Look again in a moment."))


def own_shelf() -> Shelf:
    return Shelf(config().data / "backups")


def second_folder(now: datetime) -> SecondFolder | None:
    if (folder := config().backup_folder) is None:
        return None
    # A site that was restored beside its original has the same key.
    site = hashlib.sha256(config().signer.public_key.encode() + bytes(config().data)).hexdigest()
    shelf = Shelf(folder, f"-{site[:8]}")
    try:
        return runtime.off_loop(lambda: SecondFolder(shelf, folder.is_dir(), shelf.newest(now)))
    except OSError:  # a stick that was pulled out may still be mounted
        return SecondFolder(shelf, False, None)


def failure_of(step: Step) -> Failure | None:
    return process().backup_failures.get(step)


@contextmanager
def alone(patience_seconds: float) -> Iterator[None]:
    """Among the requests, jobs and processes that share the data folder."""
    own_shelf().folder.mkdir(mode=0o700, exist_ok=True)
    with FileLock(config().data / "backups.lock", timeout=patience_seconds, mode=0o600):
        yield


def in_a_worker(function: str, *arguments: str) -> Any:
    """A ``module:function`` of this package. The worker is not kept: the next call is far off, and it holds memory."""
    with closing(Pool(size=1, queue_limit=0)) as pool:
        return pool.ask(f"league.operating.backups.{function}", *arguments)


def _is_due(now: datetime) -> bool:
    changed_at, newest, failure = changes.last_change(now), own_shelf().newest(now), failure_of(Step.BACK_UP)
    started_at = process().first_backup_sweep = min(process().first_backup_sweep or now, now)
    if failure and newest and newest.made_at > failure.at:  # another process has made one since
        del process().backup_failures[Step.BACK_UP]
    elif failure:
        return abs(now - failure.at) >= PAUSE
    if newest and now - newest.made_at < PAUSE:
        return False
    since = [RoundArchive.published_at.between(newest.made_at - _COMMITTING, now)] if newest else []
    if db.session.scalar(select(select(RoundArchive.number).where(*since).exists())):
        return True
    is_stale = newest is None or (changed_at > newest.made_at and now - newest.made_at >= WHILE_CHANGING)
    return is_stale and now - started_at >= PAUSE and bool(db.session.scalar(select(exists(select(Person.id)))))


def _is_backed_up(now: datetime) -> bool:
    newest = own_shelf().newest(now + _DOUBLE_TAP)
    return newest is not None and now - newest.made_at < _DOUBLE_TAP


def _back_up(now: datetime) -> None:
    shelf, url = own_shelf(), db.engine.url.render_as_string(hide_password=False)
    db.session.rollback()
    if fault := in_a_worker("writing:write", str(config().data), url, str(shelf.folder), now.isoformat()):
        _note_failure(Step.BACK_UP, Failure(now, Cause(fault[0])), fault[1])
        return
    logger.info("backed up to %s", shelf.place_for(now).path)
    runtime.off_loop(shelf.prune, now)
    process().backup_failures.pop(Step.BACK_UP, None)


def _copy(now: datetime, patience_seconds: float) -> None:
    """At every sweep, so that a stick which is plugged in for a minute gets what it missed."""
    db.session.rollback()
    second, failure = second_folder(now), failure_of(Step.COPY)
    if second is None or own_shelf().newest(now) is None:
        return
    if not second.is_there:  # it may come back with room on it
        process().backup_failures.pop(Step.COPY, None)
    elif patience_seconds or not (failure and abs(now - failure.at) < PAUSE):
        with _noting_failure(Step.COPY, now), alone(patience_seconds):
            runtime.off_loop(second.shelf.catch_up_with, own_shelf(), now)
            process().backup_failures.pop(Step.COPY, None)


@contextmanager
def _noting_failure(step: Step, now: datetime) -> Iterator[None]:
    try:
        yield
    except Timeout:  # a kind of OSError, and no failure
        raise
    except (OSError, WorkFailed) as error:
        _note_failure(step, Failure(now, cause_of(error)), str(error))


def _note_failure(step: Step, failure: Failure, words: str) -> None:
    """In memory, because a full disk is among the causes."""
    earlier, process().backup_failures[step] = failure_of(step), failure
    if earlier is None or earlier.cause != failure.cause:
        logger.error("could not %s, and will try again: %s", step, words.removeprefix("cannot back up: "))
