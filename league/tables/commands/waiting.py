"""A table whose window is open: calling those who have not come, and freeing the seats of those who have gone."""

from datetime import datetime, timedelta

from flask_babel import gettext as _
from sqlalchemy import Integer, bindparam, cast, select

from engine.cards import SEATS
from league.accounts import inbox
from league.accounts.inbox import About, News
from league.core.db import db
from league.core.errors import Conflict
from league.core.times import to_ms, utc_now
from league.tables import event_store, presence
from league.tables.commands import fair_shuffle
from league.tables.commands.setup import IS_AN_OPEN_WINDOW
from league.tables.locking import changing
from league.tables.models import Match, MatchSeat, MatchStatus
from league.tables.state import SITTING_LASTS_MS, Event, EventKind, Table

CALL_LASTS = timedelta(minutes=20)
CALLS_APART = timedelta(minutes=5)

_FREED = select(MatchSeat.person_id).where(MatchSeat.match_id == bindparam("ended"))
_THEIRS = select(MatchSeat.match_id).where(MatchSeat.person_id.in_(_FREED.correlate(None)))
# Said so that SQLite starts from the four players, and not from every table that is ready.
_WINDOWS_OF_THE_FREED = select(Match.id).where(
    Match.id.in_(_THEIRS), cast(IS_AN_OPEN_WINDOW, Integer) == 1, Match.due_at.is_not(None)
)


def call_the_others(table: Table, person_id: str, now: datetime) -> Table:
    """Whoever was called a moment ago is not called again."""
    seat = fair_shuffle.seat_at(table, person_id)
    if not _is_waiting(table):
        raise Conflict("not_waiting", _("This table is not waiting for its players."))
    _call(table, _who_has_come(table) | {seat}, now)
    return table


def call_the_fourth(table: Table, now: datetime) -> Table:
    if _is_waiting(table) and len(here := _who_has_come(table)) == len(SEATS) - 1:
        _call(table, here, now)
    return table


def free_stale_seats(table: Table, now: datetime) -> Table:
    for seat, sat_at in enumerate(table.sat_at):
        if sat_at and sat_at + SITTING_LASTS_MS <= to_ms(now):
            table = event_store.record(table, Event(EventKind.PLEDGE, to_ms(now), seat))
    return table


def start_those_kept_waiting(ended_id: str) -> None:
    """A window does not start while one of its four is at another table. That match has now ended."""
    for match_id in db.session.connection().scalars(_WINDOWS_OF_THE_FREED, {"ended": ended_id}).all():
        if fair_shuffle.awaits_lock(event_store.load(match_id)):
            with changing(match_id, now := utc_now()) as table:
                fair_shuffle.lock_if_all_are_here(free_stale_seats(table, now), now)


def _is_waiting(table: Table) -> bool:
    return table.status == MatchStatus.READY and table.play_by is not None and table.shuffle is not None


def _who_has_come(table: Table) -> set[int]:
    return {seat for seat, devices in enumerate(presence.devices(table)) if devices and table.pledges[seat]}


def _call(table: Table, here: set[int], now: datetime) -> None:
    """More people waiting is news, however recent the last call."""
    match_id = table.terms.match_id
    lately = (each for each in inbox.about_match(match_id, About.PLAYERS_WAITING) if each.at > now - CALLS_APART)
    called = {each.person_id for each in lately if each.facts["count"] >= len(here)}
    missing = [player for seat, player in enumerate(table.terms.players) if seat not in here and player not in called]
    inbox.tell(now, News(About.PLAYERS_WAITING, missing, match_id, {"count": len(here)}, now + CALL_LASTS))
