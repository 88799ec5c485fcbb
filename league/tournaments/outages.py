"""When the hall's Wi-Fi drops, the round pauses by itself, so that nobody loses on time.

A table is cut off when two or more of its players are offline. Three cut off within a minute are an outage. It ends
when no table is cut off, when the director resumes, or after a quarter of an hour.
"""

from datetime import datetime, timedelta

from league.channel import SILENCE_SECONDS
from league.tables import log, pausing, presence
from league.tables.state import Event, Kind, Table
from league.times import to_ms
from league.tournaments import desk, journal
from league.tournaments.models import Tournament

TABLES = 3
WINDOW = timedelta(minutes=1)
LONGEST = timedelta(minutes=15)

_cut_off_at: dict[tuple[str, str], datetime] = {}  # by tournament and match


def has_struck(tournament_id: str, dropped: Table, now: datetime) -> bool:
    for stale in [key for key, moment in _cut_off_at.items() if now - moment > WINDOW]:
        del _cut_off_at[stale]
    if _is_cut_off(dropped):
        _cut_off_at[tournament_id, dropped.terms.match_id] = now
    recent = [match_id for tournament, match_id in _cut_off_at if tournament == tournament_id]
    return len(recent) >= TABLES and sum(_is_cut_off(log.load(match_id)) for match_id in recent) >= TABLES


def pause(tournament: Tournament, now: datetime) -> None:
    if tournament.paused_at:
        return
    for table in desk.live_tables(tournament):
        if not table.pause:  # the silence ran on the clocks before it was noticed
            table = log.record(table, Event(Kind.CREDIT, to_ms(now), value=1000 * SILENCE_SECONDS))
        pausing.pause(table, now)
    tournament.paused_at, tournament.resumes_by = now, now + LONGEST
    journal.write(tournament, None, "outage", now)
    journal.wake(tournament, now)


def has_passed(tournament: Tournament) -> bool:
    return tournament.resumes_by is not None and not any(map(_is_cut_off, desk.live_tables(tournament)))


def _is_cut_off(table: Table) -> bool:
    return table.clock is not None and presence.devices(table.terms.match_id, table.terms.players).count(0) >= 2
