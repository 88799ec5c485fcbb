"""What a player does once the cards are dealt."""

from datetime import datetime

from flask_babel import gettext as _

from engine.cards import HAND_SIZE
from engine.match import Game
from engine.rules import IllegalAction
from league.core.errors import Conflict, Refusal
from league.core.times import to_ms
from league.tables import event_store
from league.tables.commands.fair_shuffle import seat_at
from league.tables.state import Event, EventKind, Table

# The next move is taken at once, but its clock waits while the page shows what has just happened.
TRICK_MS = 1_500
SUMMARY_MS = 8_000


def act(table: Table, person_id: str, version: int, action: str, now: datetime) -> Table:
    event, _after = checked_move(table, person_id, version, action, now)
    return event_store.record(table, event)


def checked_move(table: Table, person_id: str, version: int, action: str, now: datetime) -> tuple[Event, Table]:
    """Every guard of a move, whichever way it is then stored. Gives its event, and the table that follows."""
    seat = seat_at(table, person_id)
    if version != table.version:
        raise Conflict("stale", _("The table has moved on."))
    if table.game is None or table.game.actor != seat:
        raise Conflict("not_your_turn", _("It is not your turn."))
    if table.pauses:
        raise Conflict("paused", _("Play is paused."))
    event = Event(EventKind.ACT, to_ms(now), seat, [action, _time_to_show_next(table.game)])
    try:
        return event, table.after(event)
    except IllegalAction as illegal:
        raise Refusal("illegal", _("The rules do not allow that."), rule=illegal.rule) from None


def resign(table: Table, person_id: str, now: datetime) -> Table:
    seat_at(table, person_id)
    if table.is_over:
        raise Conflict("over", _("This match is over."))
    if table.game is None:
        raise Conflict("not_started", _("The match has not started."))
    own_seat = table.terms.players.index(person_id)  # in practice, they may be sitting in their partner's
    return event_store.record(table, Event(EventKind.RESIGN, to_ms(now), own_seat))


def _time_to_show_next(game: Game) -> int:
    play = game.deal.play
    if play is None or len(play.trick) < 3:
        return 0
    return SUMMARY_MS if sum(play.taken) == HAND_SIZE - 1 else TRICK_MS
