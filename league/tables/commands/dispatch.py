"""Runs a player's command in a transaction, on the table as it stands."""

from collections.abc import Callable
from datetime import datetime

from league.core.realtime.server import Connection, Handler
from league.core.times import utc_now
from league.tables.commands.director import require_readable
from league.tables.jobs import deadlines, downtime
from league.tables.locking import changing
from league.tables.state import Table


def run_command(match_id: str, command: Callable[[Table, datetime], Table]) -> Table:
    """A deadline that has passed is enforced first, in a transaction of its own, which a refusal cannot undo."""
    now = utc_now()
    downtime.keep_up(now)
    while True:
        with changing(match_id, now) as table:
            require_readable(table)
            if deadlines.enforce(table, now) is table:
                return command(table, now)


def as_handler(command: Callable[[Table, str, datetime], Table]) -> Handler:
    """For a socket event that says nothing but its match. ``command`` is given the player's id."""

    def handle(connection: Connection, match_id: str) -> None:
        person_id = connection.player_id
        run_command(match_id, lambda table, now: command(table, person_id, now))

    return handle
