"""A ruling or an annulment adds nothing to a match's log, so no view would tell the table of it."""

from league.core.realtime.server import socketio
from league.tables import broadcast


def tell_the_table(match_id: str) -> None:
    socketio.emit("result_news", {"match": match_id}, to=broadcast.room(match_id))
