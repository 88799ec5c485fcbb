"""Whether this process should be sent players: its database answers and stores, and its clocks are kept."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from league.core.db import db
from league.core.process import process
from league.tables.models import Heartbeat

HEARTBEAT_PATIENCE = timedelta(seconds=10)
JOB_PATIENCE = timedelta(seconds=60)
# Without these, play stops. A failure of any other is logged and counted, and is no reason to turn players away.
ESSENTIAL_JOBS = ("jobs.enforce_deadlines", "settlement.settle")


def findings(now: datetime) -> dict[str, bool]:
    # A heartbeat is a scheduled write, so it fails with a full disk as well as with a dead scheduler.
    last_beat = process().last_heartbeat
    is_beating = last_beat is not None and now - last_beat < HEARTBEAT_PATIENCE
    is_stuck = any(now - process().unfinished_jobs.get(name, now) >= JOB_PATIENCE for name in ESSENTIAL_JOBS)
    return {"database": _database_answers(), "heartbeat": is_beating, "jobs": not is_stuck}


def _database_answers() -> bool:
    try:
        db.session.execute(select(Heartbeat.name).limit(1))
    except DBAPIError:
        db.session.rollback()
        return False
    return True
