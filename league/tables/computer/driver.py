"""The server sits down and moves for computer players, through the same operations as anyone else.

It keeps nothing of its own: after a crash, or in another process, the table's log says whose turn it is.
"""

import secrets
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from flask import Flask
from flask_babel import gettext as _
from sqlalchemy import Select, select
from sqlalchemy.exc import OperationalError

from engine import view as game_view
from engine.bots import levels
from engine.cards import Seat
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict, Unavailable
from league.core.isolation import isolated
from league.core.process import process
from league.core.realtime.server import socketio
from league.core.times import to_ms, utc_now
from league.tables import broadcast, event_store, models
from league.tables.commands import fair_shuffle, moves, stand_ins, takebacks
from league.tables.commands.dispatch import run_command
from league.tables.models import OPEN, Match
from league.tables.state import Table

PACE_MS = 700  # a card that lands sooner cannot be followed
TIME_TO_TAKE_OVER_MS = 3_000
LEFT_WAITING_MS = 10_000
_RETRY_SECONDS = 2


def seat_to_move(table: Table) -> Seat | None:
    actor = table.game.actor if table.game and not table.pauses else None
    return actor if actor is not None and table.terms.levels[actor] and not _is_lent(table, actor) else None


def choose(table: Table, seat: Seat, level: str) -> str:
    assert table.game
    return choose_by(game_view.view(table.game, seat), level)


def choose_by(view: game_view.View, level: str) -> str:
    """The worker is given one seat's view and nothing else."""
    if level == "hard":
        require_compiled()
    return process().computer_pool.ask("league.tables.computer.thinking:choose", level, view, secrets.randbits(32))


def warm_up() -> None:
    """Has hard loaded before its first move or hint is wanted."""
    if driver := process().computer:
        driver.warm_up()


def is_compiling() -> bool:
    return (driver := process().computer) is not None and driver.is_compiling


def require_compiled() -> None:
    """A second worker would compile it all again, and leave none for the easier levels."""
    if is_compiling():
        raise Unavailable("compiling", _("The computer is getting ready for its first game. Try again in a minute."))


def delay_ms(table: Table, now_ms: int) -> int:
    """How long a move is held back for the page. In practice, a summary is closed as soon as the person likes."""
    assert table.clock and table.game
    showing_ms, play = max(table.clock.starts_at - now_ms, 0), table.game.deal.play
    if not table.terms.is_practice:
        return showing_ms + 2 * PACE_MS
    if play and not (play.trick or play.last_trick) and takebacks.choices(table)["may_take_over"]:
        return TIME_TO_TAKE_OVER_MS
    return max(min(showing_ms, moves.TRICK_MS), PACE_MS)


def take_turn(match_id: str, sleep: Callable[[float], None] = time.sleep) -> None:
    """Does the one thing that the table's computer players owe, if there is any."""
    table = event_store.load(match_id)
    if fair_shuffle.computers_to_seat(table):
        run_command(match_id, fair_shuffle.contribute_for_computers)
        if "hard" in table.terms.levels:
            warm_up()
    elif (seat := seat_to_move(table)) is not None:
        db.session.close()  # no connection is held while it thinks
        began = to_ms(utc_now())
        action = _think(table, seat)
        sleep(max(began + delay_ms(table, began) - to_ms(utc_now()), 0) / 1000)
        with suppress(Conflict):  # the move was taken back, or another process made it
            player = table.terms.players[seat]
            run_command(match_id, lambda latest, now: moves.act(latest, player, table.version, action, now))


class Driver:
    """Gives each table that waits for a computer one green thread."""

    def __init__(self, app: Flask) -> None:
        self._app = app
        self._driven: set[str] = set()
        self._woken: set[str] = set()
        self._is_warm = self.is_compiling = False

    def compile_if_needed(self) -> None:
        self.is_compiling = not levels.is_compiled()
        if self.is_compiling:
            self.warm_up()

    def warm_up(self) -> None:
        if not self._is_warm and not process(self._app).computer_pool.is_full:
            self._is_warm = True
            threading.Thread(target=self._load_hard, daemon=True).start()

    def _load_hard(self) -> None:
        try:
            process(self._app).computer_pool.ask("engine.bots.levels:warm_up")
        finally:
            self.is_compiling = False

    def wake(self, match_id: str) -> None:
        self._woken.add(match_id)
        if match_id not in self._driven:
            self._driven.add(match_id)
            threading.Thread(target=self._drive, args=[match_id], daemon=True).start()

    def _drive(self, match_id: str) -> None:
        while match_id in self._woken:
            self._woken.remove(match_id)
            with self._app.app_context(), suppress(OperationalError), isolated(f"move in match {match_id}"):
                try:
                    take_turn(match_id)
                except Unavailable as why:
                    socketio.emit("busy", {"match": match_id, "why": why.code}, to=broadcast.room(match_id))
                    db.session.close()
                    time.sleep(_RETRY_SECONDS)
                    self._woken.add(match_id)
        self._driven.remove(match_id)


def sweep(now: datetime) -> None:
    """Picks up the tables that a crash or a failure left waiting."""
    for match_id in db.session.scalars(_with_computers().where(Match.status.in_(OPEN))).all():
        with isolated(f"look at match {match_id}"):
            table = event_store.load(match_id)
            if table.clock is None or to_ms(now) - table.clock.starts_at > LEFT_WAITING_MS:
                wake(table)


def wake(table: Table) -> None:
    if any(table.terms.levels) and (seat_to_move(table) is not None or fair_shuffle.computers_to_seat(table)):
        _wake(table.terms.match_id)


def wake_new_tables(match_ids: Sequence[str]) -> None:
    if process().computer:
        for match_id in db.session.scalars(_with_computers().where(Match.id.in_(match_ids))).all():
            _wake(match_id)


def _think(table: Table, seat: Seat) -> str:
    """Practice waits for a worker. People's tables do not queue for one, and their deadline moves if it is slow."""
    level = table.terms.levels[seat] or ""
    if table.terms.is_practice or (level == "hard" and not (process().computer_pool.is_full or is_compiling())):
        return choose(table, seat, level)
    return stand_ins.choose_at_once(table, seat)


def _wake(match_id: str) -> None:
    if driver := process().computer:
        driver.wake(match_id)


def _is_lent(table: Table, seat: Seat) -> bool:
    return table.is_taken_over and seat == table.seat_of(table.terms.players[takebacks.OWN_SEAT])


def _with_computers() -> Select[Any]:
    seats = select(models.MatchSeat.match_id).join(Person).where(models.MatchSeat.match_id == Match.id)
    return select(Match.id).where(seats.where(Person.computer_level.is_not(None)).exists())
