"""The job that carries a correction through a long ledger, between the moves of the tables in play."""

import time
from datetime import datetime

from sqlalchemy import exists, or_, select

from league.core import runtime
from league.core.db import db, transaction
from league.core.locks import LEDGER
from league.ratings import boards, ledger
from league.ratings.models import ClosedWeek, Replay

_REST_SECONDS = 0.02  # at the least, so that other processes get the write lock too


def sweep(now: datetime) -> None:
    while step(now):
        time.sleep(_REST_SECONDS)
        runtime.let_others_run()


def is_owed() -> bool:
    return bool(db.session.scalar(select(or_(exists(Replay), exists().where(ClosedWeek.is_stale)))))


def step(now: datetime) -> bool:
    """One short transaction. Says whether there was work."""
    if not is_owed():
        return False
    with transaction(LEDGER):
        return ledger.replay_on() or boards.close_a_stale_week(now)
