"""What a player does once the cards are dealt."""

from datetime import datetime

from flask_babel import gettext as _

from engine import view as game_view
from engine.bots import claims
from engine.cards import HAND_SIZE, Seat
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
CLAIM_MS = 6_000  # before the summary


def act(table: Table, person_id: str, version: int, action: str, now: datetime) -> Table:
    event, _after = checked_move(table, person_id, version, action, now)
    return event_store.record(table, event)


def checked_move(table: Table, person_id: str, version: int, action: str, now: datetime) -> tuple[Event, Table]:
    """Every guard of a move, whichever way it is then stored. Gives its event, and the table that follows."""
    seat, game = _on_the_move(table, person_id, version)
    event = Event(EventKind.ACT, to_ms(now), seat, [action, time_to_show_next(game)])
    try:
        return event, table.after(event)
    except IllegalAction as illegal:
        raise Refusal("illegal", _("The rules do not allow that."), rule=illegal.rule) from None


def claim(table: Table, person_id: str, version: int, now: datetime) -> Table:
    """One event holds all the cards, so nobody is shown a claim that is half played."""
    seat, game = _on_the_move(table, person_id, version)
    if (line := claims.sure_line(game_view.view(game, seat))) is None:
        raise Conflict("cannot_claim", _("The rest of the tricks are not certain yet. Play on."))
    value = [claims.played_out(game.deal, line), CLAIM_MS + SUMMARY_MS]
    return event_store.record(table, Event(EventKind.CLAIM, to_ms(now), seat, value))


def resign(table: Table, person_id: str, now: datetime) -> Table:
    seat_at(table, person_id)
    if table.is_over:
        raise Conflict("over", _("This match is over."))
    if table.game is None:
        raise Conflict("not_started", _("The match has not started."))
    own_seat = table.terms.players.index(person_id)  # in practice, they may be sitting in their partner's
    return event_store.record(table, Event(EventKind.RESIGN, to_ms(now), own_seat))


def time_to_show_next(game: Game) -> int:
    play = game.deal.play
    if play is None or len(play.trick) < 3:
        return 0
    return SUMMARY_MS if sum(play.taken) == HAND_SIZE - 1 else TRICK_MS


def _on_the_move(table: Table, person_id: str, version: int) -> tuple[Seat, Game]:
    seat = seat_at(table, person_id)
    if version != table.version:
        raise Conflict("stale", _("The table has moved on."))
    if table.game is None or table.game.actor != seat:
        raise Conflict("not_your_turn", _("It is not your turn."))
    if table.pauses:
        raise Conflict("paused", _("Play is paused."))
    return seat, table.game
