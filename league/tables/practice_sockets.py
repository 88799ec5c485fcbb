"""The socket events that only a practice table takes."""

import logging
import threading

from flask import copy_current_request_context
from flask_babel import gettext as _

from league import channel
from league.channel import Connection, socketio
from league.errors import Refusal, TooMany
from league.limits import HINTS, within
from league.tables import computer, log, practice
from league.tables.changing import change
from league.tables.workers import WorkFailed

logger = logging.getLogger(__name__)


@channel.on("undo", match=str)
def undo(connection: Connection, match_id: str) -> None:
    person_id = connection.player_id
    change(match_id, lambda table, now: practice.undo(table, person_id, now))


@channel.on("take_over", match=str)
def take_over(connection: Connection, match_id: str) -> None:
    person_id = connection.player_id
    change(match_id, lambda table, now: practice.take_over(table, person_id, now))


@channel.on("hint", match=str)
def hint(connection: Connection, match_id: str) -> None:
    """Answered by an event of its own: a socket that waited here could not be heard meanwhile."""
    person_id, table = connection.player_id, log.load(match_id)
    seat = practice.require_turn(table, person_id)
    computer.pool.require_room()
    if not within(HINTS, "hint", person_id):
        raise TooMany("too_many_requests", _("Too many requests. Wait a little and try again."))

    @copy_current_request_context
    def advise() -> None:
        try:
            advice = {"action": computer.choose(table, seat, "hard")}
        except Refusal as refusal:
            advice = refusal.as_json()
        except WorkFailed:
            logger.exception("no hint for match %s", match_id)
            advice = {"error": "server_error", "message": _("Something went wrong on the server. Nothing was changed.")}
        socketio.emit("hint", {"match": match_id, "version": table.version, **advice}, to=connection.sid)

    threading.Thread(target=advise, daemon=True).start()
