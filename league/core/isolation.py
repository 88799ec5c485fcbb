"""Keeps one faulty item, such as a match or a letter, from stopping the job that works through many."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from sqlalchemy.exc import OperationalError

from league.core.db import db, is_changing, savepoint
from league.core.locks import Locked
from league.core.process import process

logger = logging.getLogger(__name__)


@dataclass
class Attempt:
    has_failed: bool = False
    was_locked: bool = False


@contextmanager
def isolated(task: str) -> Iterator[Attempt]:
    """Undoes a failed task and goes on. It is logged once, however often it is tried, until it has succeeded.

    A database that is away is no item's fault, so that error passes through.
    """
    attempt, failing = Attempt(), process().failing_tasks
    try:
        with savepoint() if is_changing() else nullcontext():
            yield attempt
    except OperationalError:
        raise
    except Locked:  # no fault either; the next sweep will try again
        attempt.has_failed = attempt.was_locked = True
    except Exception:
        attempt.has_failed = True
        if task not in failing:
            failing.add(task)
            logger.exception("could not %s", task)
        if not is_changing():
            db.session.rollback()
    else:
        failing.discard(task)
