"""The socket events that only a practice table takes."""

import logging
import threading

from flask import copy_current_request_context

from league import channel
from league.channel import Connection, socketio
from league.errors import Refusal
from league.limits import HINTS, too_many_requests, within
from league.tables import computer, log, practice
from league.tables.changing import on_request
from league.tables.workers import WorkFailed

logger = logging.getLogger(__name__)

on_request("undo", practice.undo)
on_request("take_over", practice.take_over)


@channel.on("hint", match=str)
def hint(connection: Connection, match_id: str) -> None:
    """Answered by an event of its own: a socket that waited here could not be heard meanwhile."""
    person_id, table = connection.player_id, log.load(match_id)
    seat = practice.require_turn(table, person_id)
    computer.pool.require_room()
    if not within(HINTS, "hint", person_id):
        raise too_many_requests()

    @copy_current_request_context
    def advise() -> None:
        try:
            advice = {"action": computer.choose(table, seat, "hard")}
        except Refusal as refusal:
            advice = refusal.as_json()
        except WorkFailed:
            logger.exception("no hint for match %s", match_id)
            advice = channel.server_error().as_json()
        socketio.emit("hint", {"match": match_id, "version": table.version, **advice}, to=connection.sid)

    threading.Thread(target=advise, daemon=True).start()
