"""Table talk. Until the match is over there are only fixed phrases, so that partners cannot type their hands.

Nothing said is stored, and only the four players hear it.
"""

from flask_babel import gettext as _

from league.core.errors import Conflict, Refusal
from league.core.limits import too_many_requests, within
from league.core.names import checked_name
from league.core.realtime.server import Connection, SocketEvents, socketio
from league.tables import broadcast, event_store
from league.tables.commands import fair_shuffle
from league.tables.state import Table

events = SocketEvents()

PHRASES = ("hello", "good_luck", "well_played", "thanks", "one_moment", "sorry")
TEXT_LENGTH = 200
_PHRASE_RATE = "4 per minute"  # too few to spell a hand with
_TEXT_RATE = "20 per minute"


@events.on("say", match=str, phrase=str)
def say(connection: Connection, match_id: str, phrase: str) -> None:
    if phrase not in PHRASES:
        raise Refusal("invalid", _("Choose one of the table's phrases."))
    _tell(event_store.load(match_id), connection.player_id, _PHRASE_RATE, phrase=phrase)


@events.on("chat", match=str, text=str)
def chat(connection: Connection, match_id: str, text: str) -> None:
    table = event_store.load(match_id)
    if not table.is_over:
        raise Conflict("not_over", _("You can write freely once the match is over."))
    _tell(table, connection.player_id, _TEXT_RATE, text=checked_name(text, TEXT_LENGTH))


def _tell(table: Table, speaker_id: str, rate: str, **said: str) -> None:
    seat, match_id = fair_shuffle.seat_at(table, speaker_id), table.terms.match_id
    if not within(rate, "talk", speaker_id):
        raise too_many_requests()
    players = [broadcast.room(match_id, player) for player in table.terms.players]
    socketio.emit("talk", {"match": match_id, "seat": seat, **said}, to=players)
