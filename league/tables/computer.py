"""The server sits down and moves for computer players, through the same operations as anyone else.

It keeps nothing of its own: after a crash, or in another process, the table's log says whose turn it is.
"""

import os
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from flask import Flask, current_app
from sqlalchemy import Select, select
from sqlalchemy.exc import OperationalError

from engine import view as game_view
from engine.cards import Seat
from league.accounts.models import Person
from league.channel import socketio
from league.db import db
from league.errors import Conflict, Unavailable
from league.isolation import isolated
from league.tables import arranging, log, models, playing, practice, showing, shuffling
from league.tables.changing import change
from league.tables.models import OPEN, Match
from league.tables.state import Table
from league.tables.workers import Pool
from league.times import to_ms, utc_now

# At least two, so that an easy table does not wait for the solver's first compile.
pool = Pool(size=min(max((os.cpu_count() or 1) - 1, 2), 8), queue_limit=32)

PACE_MS = 700  # a card that lands sooner cannot be followed
TIME_TO_TAKE_OVER_MS = 3_000
LEFT_WAITING_MS = 10_000
_RETRY_SECONDS = 2


def seat_to_move(table: Table) -> Seat | None:
    actor = table.game.actor if table.game and not table.pauses else None
    return actor if actor is not None and table.terms.levels[actor] and not _is_lent(table, actor) else None


def choose(table: Table, seat: Seat, level: str) -> str:
    """The worker is given that seat's view and nothing else."""
    assert table.game
    return pool.ask("league.tables.worker:choose", level, game_view.view(table.game, seat), secrets.randbits(32))


def warm_up() -> None:
    """Has hard compiled before its first move or hint is wanted."""
    if driver := current_app.extensions.get("computer"):
        driver.warm_up()


def delay_ms(table: Table, now_ms: int) -> int:
    """How long a move is held back for the page. In practice, a summary is closed as soon as the person likes."""
    assert table.clock and table.game
    showing_ms, play = max(table.clock.starts_at - now_ms, 0), table.game.deal.play
    if not table.terms.is_practice:
        return showing_ms + 2 * PACE_MS
    if play and not (play.trick or play.last_trick) and practice.choices(table)["may_take_over"]:
        return TIME_TO_TAKE_OVER_MS
    return max(min(showing_ms, playing.TRICK_MS), PACE_MS)


def take_turn(match_id: str, sleep: Callable[[float], None] = time.sleep) -> None:
    """Does the one thing that the table's computer players owe, if there is any."""
    table = log.load(match_id)
    if shuffling.computers_to_seat(table):
        change(match_id, shuffling.contribute_for_computers)
    elif (seat := seat_to_move(table)) is not None:
        db.session.close()  # no connection is held while it thinks
        began = to_ms(utc_now())
        action = choose(table, seat, table.terms.levels[seat] or "")
        sleep(max(began + delay_ms(table, began) - to_ms(utc_now()), 0) / 1000)
        with suppress(Conflict):  # the move was taken back, or another process made it
            player = table.terms.players[seat]
            change(match_id, lambda latest, now: playing.act(latest, player, table.version, action, now))


class Driver:
    """Gives each table that waits for a computer one green thread. Only a serving process has a driver."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._driven: set[str] = set()
        self._stirred: set[str] = set()
        self._is_warm = False
        app.extensions["computer"] = self

    def warm_up(self) -> None:
        if not self._is_warm and not pool.is_full:
            self._is_warm = True
            threading.Thread(target=pool.ask, args=["engine.bots.levels:warm_up"], daemon=True).start()

    def stir(self, match_id: str) -> None:
        self._stirred.add(match_id)
        if match_id not in self._driven:
            self._driven.add(match_id)
            threading.Thread(target=self._drive, args=[match_id], daemon=True).start()

    def _drive(self, match_id: str) -> None:
        while match_id in self._stirred:
            self._stirred.remove(match_id)
            with self._app.app_context(), suppress(OperationalError), isolated(f"move in match {match_id}"):
                try:
                    take_turn(match_id)
                except Unavailable:
                    socketio.emit("busy", {"match": match_id}, to=showing.room(match_id))
                    db.session.close()
                    time.sleep(_RETRY_SECONDS)
                    self._stirred.add(match_id)
        self._driven.remove(match_id)


def sweep(now: datetime) -> None:
    """Picks up the tables that a crash or a failure left waiting."""
    for match_id in db.session.scalars(_with_computers().where(Match.status.in_(OPEN))).all():
        with isolated(f"look at match {match_id}"):
            table = log.load(match_id)
            if table.clock is None or to_ms(now) - table.clock.starts_at > LEFT_WAITING_MS:
                stir(table)


@log.changed.connect
def stir(table: Table) -> None:
    if any(table.terms.levels) and (seat_to_move(table) is not None or shuffling.computers_to_seat(table)):
        _stir(table.terms.match_id)


@arranging.rearranged.connect
def _stir_new_tables(match_ids: Sequence[str]) -> None:
    if "computer" in current_app.extensions:
        for match_id in db.session.scalars(_with_computers().where(Match.id.in_(match_ids))).all():
            _stir(match_id)


def _stir(match_id: str) -> None:
    if driver := current_app.extensions.get("computer"):
        driver.stir(match_id)


def _is_lent(table: Table, seat: Seat) -> bool:
    return table.is_taken_over and seat == table.seat_of(table.terms.players[practice.OWN_SEAT])


def _with_computers() -> Select[Any]:
    seats = select(models.Seat.match_id).join(Person).where(models.Seat.match_id == Match.id)
    return select(Match.id).where(seats.where(Person.computer_level.is_not(None)).exists())
