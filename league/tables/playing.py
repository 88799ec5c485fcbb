"""What a player does once the cards are dealt."""

from datetime import datetime

from flask_babel import gettext as _

from engine.cards import HAND_SIZE
from engine.match import Game
from engine.rules import IllegalAction
from league.errors import Conflict, Refusal
from league.tables import log
from league.tables.shuffling import seat_at
from league.tables.state import Event, Kind, Table
from league.times import to_ms

# The next move is taken at once, but its clock waits while the page shows what has just happened.
TRICK_MS = 1_500
SUMMARY_MS = 8_000


def act(table: Table, person_id: str, version: int, action: str, now: datetime) -> Table:
    seat = seat_at(table, person_id)
    if version != table.version:
        raise Conflict("stale", _("The table has moved on."))
    if table.game is None or table.game.actor != seat:
        raise Conflict("not_your_turn", _("It is not your turn."))
    if table.pauses:
        raise Conflict("paused", _("Play is paused."))
    try:
        return log.record(table, move(table.game, action, to_ms(now)))
    except IllegalAction as illegal:
        raise Refusal("illegal", _("The rules do not allow that."), rule=illegal.rule) from None


def move(game: Game, action: str, now_ms: int) -> Event:
    return Event(Kind.ACT, now_ms, game.actor, [action, _time_to_show_next(game)])


def resign(table: Table, person_id: str, now: datetime) -> Table:
    seat_at(table, person_id)
    if table.is_over:
        raise Conflict("over", _("This match is over."))
    if table.game is None:
        raise Conflict("not_started", _("The match has not started."))
    own_seat = table.terms.players.index(person_id)  # in practice, they may be sitting in their partner's
    return log.record(table, Event(Kind.RESIGN, to_ms(now), own_seat))


def _time_to_show_next(game: Game) -> int:
    play = game.deal.play
    if play is None or len(play.trick) < 3:
        return 0
    return SUMMARY_MS if sum(play.taken) == HAND_SIZE - 1 else TRICK_MS
