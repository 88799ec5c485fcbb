"""What the director does during a round. All of it that touches a clock or a result goes in the public log."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from blinker import Signal
from flask_babel import gettext as _
from sqlalchemy import func, select

from league.accounts import clubs
from league.accounts.inbox import About
from league.accounts.models import Person
from league.core.db import db, send_after_commit
from league.core.errors import Conflict
from league.core.names import checked_name
from league.tables.commands import director
from league.tables.jobs import deadlines
from league.tables.models import MatchStatus
from league.tournaments import public_log, revisions, telling
from league.tournaments.desk import pauses
from league.tournaments.models import LogLine, Pairing, Tournament
from league.tournaments.results import operations as results

ADDED_MINUTES = 2
WAITING_MINUTES = 10
ANNOUNCING = ("announced", "announcement_cleared")  # codes of the public log

announced = Signal("The director has spoken; the subject is an Announcement.")


class Announcement(NamedTuple):
    text: str
    match_ids: Sequence[str]


def add_time(actor: Person, pairing: Pairing, now: datetime) -> None:
    director.add_time(results.directed_match(actor, pairing), 60 * ADDED_MINUTES, now)
    public_log.write(pairing.tournament, actor, "time_added", now, **pairing.facts, minutes=ADDED_MINUTES)


def wait_longer(actor: Person, pairing: Pairing, now: datetime) -> None:
    match = results.directed_match(actor, pairing)
    sit_by = now + timedelta(minutes=WAITING_MINUTES)
    if match.sit_by and match.sit_by < sit_by:
        director.wait_until(match, sit_by, now)
        public_log.write(pairing.tournament, actor, "waited", now, **pairing.facts, time=sit_by.isoformat())


def forfeit_latecomers(actor: Person, pairing: Pairing, now: datetime) -> None:
    table = results.directed_table(actor, pairing)
    if table.status != MatchStatus.READY or not (absent := deadlines.absent_teams(table)):
        raise Conflict("all_seated", _("Everyone has sat down."))
    results.decide(actor, pairing, results.forfeited_by(absent), now)


def call_director(actor: Person, pairing: Pairing, now: datetime) -> None:
    seat = pairing.seat_of(actor)
    if pairing.director_called_by is None:
        telling.ask_organisers(pairing, About.DIRECTOR_CALLED, now)
    pairing.director_called_by = seat
    revisions.bump(pairing.tournament)


def answer_call(actor: Person, pairing: Pairing) -> None:
    clubs.require_organiser(actor, pairing.tournament.club_id)
    pairing.director_called_by = None
    revisions.bump(pairing.tournament)


def make_announcement(actor: Person, tournament: Tournament, text: str, now: datetime) -> None:
    clubs.require_organiser(actor, tournament.club_id)
    text = checked_name(text, public_log.REASON_LENGTH)
    line = public_log.write(tournament, actor, "announced", now, text)
    db.session.flush()
    telling.tell_everyone(tournament, About.ANNOUNCEMENT, actor, now, line=line.id)
    send_after_commit(announced, Announcement(text, pauses.live_match_ids(tournament)))


def clear_announcement(actor: Person, tournament: Tournament, line_id: int | None, now: datetime) -> None:
    """``line_id`` is the one on the organiser's screen, so that a later one is not cleared unseen."""
    clubs.require_organiser(actor, tournament.club_id)
    if (standing := latest_announcement(tournament)) and standing.id == line_id:
        public_log.write(tournament, actor, "announcement_cleared", now)


def note_set_aside(pairing: Pairing, now: datetime) -> None:
    public_log.write(pairing.tournament, None, "set_aside", now, **pairing.facts)
    pauses.end_outage_if_over(pairing.tournament, now)


def latest_announcement(tournament: Tournament) -> LogLine | None:
    return next(iter(standing_announcements([tournament.id])), None)


def standing_announcements(tournament_ids: Iterable[str]) -> Sequence[LogLine]:
    """Each tournament's last, unless it was cleared."""
    said = LogLine.tournament_id.in_(list(tournament_ids)) & LogLine.code.in_(ANNOUNCING)
    last = select(func.max(LogLine.id)).where(said).group_by(LogLine.tournament_id)
    standing = select(LogLine).where(LogLine.id.in_(last), LogLine.code == "announced")
    return db.session.scalars(standing.order_by(LogLine.id.desc())).all()
