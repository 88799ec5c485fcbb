"""The door through which a player's request changes a table."""

from collections.abc import Callable
from datetime import datetime

from league.db import transaction
from league.tables import deadlines, downtime, log
from league.tables.state import Table
from league.times import utc_now


def change(match_id: str, operation: Callable[[Table, datetime], Table]) -> Table:
    """A deadline that has passed is enforced first, in a transaction of its own, which a refusal cannot undo."""
    now = utc_now()
    downtime.keep_up(now)
    while True:
        with transaction():
            table = log.load(match_id)
            if deadlines.enforce(table, now) is table:
                return operation(table, now)
