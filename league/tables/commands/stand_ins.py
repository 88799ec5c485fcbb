"""Moves that the server makes by itself: for a person whose time has run out, and for a computer player that is late.

Easy and medium choose in a fraction of a millisecond, so no worker is asked, and a busy or dead one holds nothing up.
"""

import time
from datetime import datetime

from engine import view as game_view
from engine.bots import levels
from engine.cards import Seat, partner_of
from league.core.times import to_ms
from league.tables import event_store
from league.tables.commands import moves
from league.tables.commands.fair_shuffle import seat_at
from league.tables.models import OnTimeout
from league.tables.state import Event, EventKind, Table


def move_or_time_out(table: Table, now: datetime) -> Table:
    """When a move is overdue. A stand-in comes with its first move, so taking the seat back cannot stall a table."""
    assert table.game and table.clock
    seat = table.clock.seat
    if table.terms.levels[seat]:
        kind = EventKind.ACT
    elif table.terms.on_timeout == OnTimeout.STAND_IN and partner_of(seat) not in table.stand_ins:
        kind = EventKind.STAND_IN
    else:
        return event_store.record(table, Event(EventKind.TIMEOUT, to_ms(now)))
    value = [choose_at_once(table, seat), moves.time_to_show_next(table.game)]
    return event_store.record(table, Event(kind, to_ms(now), seat, value))


def choose_at_once(table: Table, seat: Seat) -> str:
    """From that seat's view and nothing else."""
    assert table.game
    level = "easy" if table.terms.levels[seat] == "easy" else "medium"
    return levels.choose(level, game_view.view(table.game, seat), seed=0, clock=time.process_time)


def take_seat_back(table: Table, person_id: str, now: datetime) -> Table:
    """Changes nothing if the seat is theirs already."""
    seat = seat_at(table, person_id)
    if table.is_over or seat not in table.stand_ins:
        return table
    return event_store.record(table, Event(EventKind.TAKE_SEAT_BACK, to_ms(now), seat))
