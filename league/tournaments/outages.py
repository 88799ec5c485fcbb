"""When the hall's Wi-Fi drops, the round pauses by itself, so that nobody loses on time.

A table is cut off when two or more of its players are offline. Three cut off within a minute are an outage. It ends
when no table is cut off, when the director resumes, or after a quarter of an hour.
"""

from datetime import datetime, timedelta

from sqlalchemy import select

from league.channel import SILENCE_SECONDS
from league.db import db
from league.tables import log, pausing, presence
from league.tables.models import Match, Status
from league.tables.state import Event, Kind, Table
from league.times import to_ms
from league.tournaments import desk, journal
from league.tournaments.models import Tournament

TABLES = 3
WINDOW = timedelta(minutes=1)
LONGEST = timedelta(minutes=15)


def note_cut_off(match: Match, tournament: Tournament, now: datetime) -> None:
    match.cut_off_at = now
    if tournament.paused_at:
        return
    in_play = select(Match.id).where(Match.tournament_id == tournament.id, Match.status == Status.PLAYING)
    recent = db.session.scalars(in_play.where(Match.cut_off_at >= now - WINDOW)).all()
    if len(recent) >= TABLES and sum(is_cut_off(log.load(match_id)) for match_id in recent) >= TABLES:
        _pause(tournament, now)


def _pause(tournament: Tournament, now: datetime) -> None:
    for table in desk.live_tables(tournament):
        if not table.pause:  # the silence ran on the clocks before it was noticed
            table = log.record(table, Event(Kind.CREDIT, to_ms(now), value=1000 * SILENCE_SECONDS))
        pausing.pause(table, now)
    tournament.paused_at, tournament.resumes_by = now, now + LONGEST
    journal.write(tournament, None, "outage", now)
    journal.wake(tournament, now)


def has_passed(tournament: Tournament) -> bool:
    return tournament.resumes_by is not None and not any(map(is_cut_off, desk.live_tables(tournament)))


def is_cut_off(table: Table) -> bool:
    return table.clock is not None and presence.devices(table).count(0) >= 2
