"""The door through which a player's request changes a table."""

from collections.abc import Callable
from datetime import datetime

from league import channel
from league.db import transaction
from league.tables import deadlines, downtime, log
from league.tables.directing import require_readable
from league.tables.state import Table
from league.times import utc_now


def change(match_id: str, operation: Callable[[Table, datetime], Table]) -> Table:
    """A deadline that has passed is enforced first, in a transaction of its own, which a refusal cannot undo."""
    now = utc_now()
    downtime.keep_up(now)
    while True:
        with transaction():
            table = log.load(match_id)
            require_readable(table)
            if deadlines.enforce(table, now) is table:
                return operation(table, now)


def on_request(name: str, operation: Callable[[Table, str, datetime], Table]) -> None:
    """Registers a socket event that says nothing but its match. ``operation`` is given the player's id."""

    @channel.on(name, match=str)
    def handle(connection: channel.Connection, match_id: str) -> None:
        person_id = connection.player_id
        change(match_id, lambda table, now: operation(table, person_id, now))
