"""The socket events that only a practice table takes."""

import logging
import threading

from flask import copy_current_request_context

from league.core.errors import Refusal
from league.core.limits import HINTS, too_many_requests, within
from league.core.process import process
from league.core.realtime import server as realtime
from league.core.realtime.server import Connection, SocketEvents, socketio
from league.core.workers.pool import WorkFailed
from league.tables import event_store
from league.tables.commands import takebacks
from league.tables.commands.dispatch import as_handler
from league.tables.computer import driver as computer

events = SocketEvents()

logger = logging.getLogger(__name__)

events.on("undo", match=str)(as_handler(takebacks.undo))
events.on("take_over", match=str)(as_handler(takebacks.take_over))


@events.on("hint", match=str)
def hint(connection: Connection, match_id: str) -> None:
    """Answered by an event of its own: a socket that waited here could not be heard meanwhile."""
    person_id, table = connection.player_id, event_store.load(match_id)
    seat = takebacks.require_turn(table, person_id)
    process().computer_pool.require_room()
    computer.require_compiled()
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
            advice = realtime.server_error().as_json()
        socketio.emit("hint", {"match": match_id, "version": table.version, **advice}, to=connection.sid)

    threading.Thread(target=advise, daemon=True).start()
