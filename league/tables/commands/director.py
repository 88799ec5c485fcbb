"""What a director may do to a table. Who may direct is decided above, by whoever owns the tournament."""

from datetime import datetime

from flask_babel import gettext as _

from engine.cards import Team
from engine.match import Ending
from engine.scoring import Score
from league.core.db import db, send_after_commit
from league.core.errors import Conflict
from league.core.times import to_ms
from league.tables import event_store
from league.tables.commands import fair_shuffle
from league.tables.commands import setup as table_setup
from league.tables.models import Match, MatchStatus
from league.tables.state import Event, EventKind, Table


def impose(match: Match, score: Score, winner: Team | None, now: datetime, *, forfeit: bool) -> None:
    """Decides a match. What was played is never rewritten: once the shuffle is locked, this is a ruling beside it."""
    table = event_store.load(match.id)
    if not table.is_locked:
        result = {"ending": Ending.FORFEIT if forfeit else Ending.PAPER, "score": list(score), "winner": winner}
        fair_shuffle.lock_if_all_are_here(
            event_store.record(table, Event(EventKind.RESULT, to_ms(now), value=result)), now
        )
        return
    stop(table, now)
    match.ruling = {"winner": winner, "score": list(score), "forfeit": forfeit}
    _settle_again(match)


def void(match: Match, now: datetime, successor_id: str | None = None) -> None:
    match.successor_id = successor_id
    table = event_store.load(match.id)
    table = table._replace(terms=table.terms._replace(successor_id=successor_id))
    table = event_store.record(stop(table, now) if table.is_locked else table, Event(EventKind.VOID, to_ms(now)))
    fair_shuffle.lock_if_all_are_here(table, now)


def annul(match: Match) -> None:
    """Takes a live match out of the site's Elo and çekirdek."""
    if not match.was_locked or match.ending is None:
        raise Conflict("not_rated", _("Only a live match that has ended counts for the site's ratings."))
    match.is_annulled = True
    _settle_again(match)


def reseat(match: Match, players: tuple[str, ...], now: datetime) -> None:
    """Changes who sits at a table that is not locked. A new occupant pledges afresh."""
    changed = [seat for seat in match.seats if seat.person_id != players[seat.number]]
    for seat in changed:
        seat.person_id = players[seat.number]
    db.session.flush()
    if match.status == MatchStatus.PENDING:
        send_after_commit(table_setup.rearranged, [match.id])
        return
    table = event_store.load(match.id)
    table = table._replace(terms=table.terms._replace(players=players))  # it may be the cached one
    for seat in changed:
        table = event_store.record(table, Event(EventKind.PLEDGE, to_ms(now), seat.number))


def add_time(match: Match, seconds: int, now: datetime) -> None:
    table = event_store.load(match.id)
    require_readable(table)
    if table.clock is None:
        raise Conflict("not_in_play", _("No clock is running at this table."))
    event_store.record(table, Event(EventKind.ADD_TIME, to_ms(now), value=1000 * seconds))


def wait_until(match: Match, sit_by: datetime, now: datetime) -> None:
    if match.status != MatchStatus.READY:
        raise Conflict("already_begun", _("Only a match that has not begun can be moved."))
    for table in fair_shuffle.sharing_the_shuffle(event_store.load(match.id)):
        if table.status == MatchStatus.READY:
            event_store.record(table, Event(EventKind.WAIT, to_ms(now), value=to_ms(sit_by)))


def set_window(match: Match, play_by: datetime, now: datetime) -> None:
    """For a match that has not begun. An open appointment becomes a window."""
    match.play_by, match.times_moved = play_by, match.times_moved + 1
    if match.status == MatchStatus.READY:
        event_store.record(event_store.load(match.id), Event(EventKind.WINDOW, to_ms(now), value=to_ms(play_by)))


def put_off(match: Match, opens_at: datetime, now: datetime) -> None:
    """Makes a match that has not begun an appointment for later. No contribution was opened, so its shuffle stands."""
    table = event_store.load(match.id)
    require_readable(table)
    if table.status == MatchStatus.READY:
        table = table._replace(terms=table.terms._replace(opens_at=to_ms(opens_at)))
        event_store.record(table, Event(EventKind.CLOSE, to_ms(now)))
    match.play_by = None
    table_setup.move([match.id], opens_at)


def stop(table: Table, now: datetime) -> Table:
    if table.is_over:
        return table
    return (
        event_store.record(table, Event(EventKind.STOP, to_ms(now)))
        if table.game
        else fair_shuffle.stop_before_the_deal(table, now)
    )


def require_readable(table: Table) -> None:
    if table.is_set_aside and not table.is_over:
        raise Conflict(
            "set_aside", _("This match's record is damaged. The organiser can rule on it or have it replayed.")
        )


def _settle_again(match: Match) -> None:
    match.is_unsettled = True
    send_after_commit(event_store.awaits_settling, match.id)
