"""Whether this process should be sent players: its database answers and stores, and its clocks are kept."""

from datetime import datetime, timedelta

from flask import current_app
from sqlalchemy import select
from sqlalchemy.exc import DBAPIError

from league.db import db
from league.tables.models import Heartbeat

HEARTBEAT_PATIENCE = timedelta(seconds=10)
JOB_PATIENCE = timedelta(seconds=60)
# Without these, play stops. A failure of any other is logged and counted, and is no reason to turn players away.
ESSENTIAL_JOBS = ("jobs.enforce_deadlines", "settlement.settle")


def findings(now: datetime) -> dict[str, bool]:
    # A heartbeat is a scheduled write, so it fails with a full disk as well as with a dead scheduler.
    last_beat = current_app.extensions.get("last_beat")
    is_beating = last_beat is not None and now - last_beat < HEARTBEAT_PATIENCE
    is_stuck = any(now - unfinished_jobs().get(name, now) >= JOB_PATIENCE for name in ESSENTIAL_JOBS)
    return {"database": _database_answers(), "heartbeat": is_beating, "jobs": not is_stuck}


def unfinished_jobs() -> dict[str, datetime]:
    """Since when each has been running, or failing."""
    return current_app.extensions.setdefault("unfinished_jobs", {})


def _database_answers() -> bool:
    try:
        db.session.execute(select(Heartbeat.name).limit(1))
    except DBAPIError:
        db.session.rollback()
        return False
    return True
