"""What the director does during a round. All of it that touches a clock or a result goes in the public log."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from blinker import Signal
from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import clubs
from league.accounts.models import Person
from league.db import announce, db
from league.errors import Conflict
from league.names import checked_name
from league.tables import deadlines, directing, log, pausing
from league.tables.models import OPEN, Match, Status
from league.tables.state import Table
from league.tournaments import journal, results
from league.tournaments.models import LogLine, Pairing, Stage, Tournament

ADDED_MINUTES = 2
WAITING_MINUTES = 10

announced = Signal("The director has spoken; the subject is an Announcement.")


class Announcement(NamedTuple):
    text: str
    match_ids: Sequence[str]


def pause_table(actor: Person, pairing: Pairing, now: datetime) -> None:
    table = _open_table(actor, pairing)
    if table.terms.is_duplicate and table.game is None:
        raise Conflict("duplicate", _("A duplicate round starts together, so move or pause the whole round."))
    if pausing.pause(table, now) is not table:
        journal.write(pairing.tournament, actor, "paused", now, **pairing.facts)


def resume_table(actor: Person, pairing: Pairing, now: datetime) -> None:
    table = _open_table(actor, pairing)
    if pausing.resume(table, now) is not table:
        journal.write(pairing.tournament, actor, "resumed", now, **pairing.facts)


def add_time(actor: Person, pairing: Pairing, now: datetime) -> None:
    directing.add_time(results.directed_match(actor, pairing), 60 * ADDED_MINUTES, now)
    journal.write(pairing.tournament, actor, "time_added", now, **pairing.facts, minutes=ADDED_MINUTES)


def pause_round(actor: Person, tournament: Tournament, now: datetime) -> None:
    """Stops every table, and opens no other, until the round is resumed."""
    clubs.require_organiser(actor, tournament.club_id)
    if tournament.status != Stage.RUNNING:
        raise Conflict("not_running", _("This tournament is not under way."))
    if tournament.paused_at is None or tournament.resumes_by:
        for table in live_tables(tournament):
            pausing.pause(table, now)
        tournament.paused_at, tournament.resumes_by = now, None
        journal.write(tournament, actor, "round_paused", now)


def resume_round(actor: Person | None, tournament: Tournament, now: datetime) -> None:
    """With no actor, the site ends a pause of its own."""
    if actor:
        clubs.require_organiser(actor, tournament.club_id)
    if tournament.paused_at:
        for table in live_tables(tournament):
            pausing.resume(table, now)
        tournament.paused_at = tournament.resumes_by = None
        journal.write(tournament, actor, "round_resumed", now)
        journal.wake(tournament, now)


def wait_longer(actor: Person, pairing: Pairing, now: datetime) -> None:
    match = results.directed_match(actor, pairing)
    sit_by = now + timedelta(minutes=WAITING_MINUTES)
    if match.sit_by and match.sit_by < sit_by:
        directing.wait_until(match, sit_by, now)
        journal.write(pairing.tournament, actor, "waited", now, **pairing.facts, time=sit_by.isoformat())


def forfeit_latecomers(actor: Person, pairing: Pairing, now: datetime) -> None:
    table = _open_table(actor, pairing)
    if table.status != Status.READY or not (absent := deadlines.absent_teams(table)):
        raise Conflict("all_seated", _("Everyone has sat down."))
    results.decide(actor, pairing, results.forfeited_by(absent), now)


def call_director(actor: Person, pairing: Pairing) -> None:
    pairing.director_called_by = pairing.seat_of(actor)
    journal.show(pairing.tournament)


def answer_call(actor: Person, pairing: Pairing) -> None:
    clubs.require_organiser(actor, pairing.tournament.club_id)
    pairing.director_called_by = None
    journal.show(pairing.tournament)


def make_announcement(actor: Person, tournament: Tournament, text: str, now: datetime) -> None:
    clubs.require_organiser(actor, tournament.club_id)
    text = checked_name(text, journal.REASON_LENGTH)
    journal.write(tournament, actor, "announced", now, text)
    announce(announced, Announcement(text, _live_match_ids(tournament)))


def latest_announcement(tournament: Tournament) -> LogLine | None:
    said = select(LogLine).filter_by(tournament_id=tournament.id, code="announced")
    return db.session.scalar(said.order_by(LogLine.id.desc()).limit(1))


def live_tables(tournament: Tournament) -> list[Table]:
    return [log.load(match_id) for match_id in _live_match_ids(tournament)]


def _live_match_ids(tournament: Tournament) -> Sequence[str]:
    live = select(Match.id).where(Match.tournament_id == tournament.id, Match.shuffle_id.is_not(None))
    return db.session.scalars(live.where(Match.status.in_(OPEN), ~Match.is_sealed)).all()


def _open_table(actor: Person, pairing: Pairing) -> Table:
    match = results.directed_match(actor, pairing)
    if match.status not in OPEN or match.shuffle_id is None or match.is_sealed:
        raise Conflict("not_in_play", _("No clock is running at this table."))
    return log.load(match.id)
