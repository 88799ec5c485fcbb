"""Pausing a tournament's tables: one or all by the director, and all by the site when the hall's Wi-Fi drops.

Each is a reason of its own, so ending one leaves the others standing. A table is cut off when two or more of its
players are offline, and three cut off within a minute are an outage.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from flask_babel import gettext as _
from sqlalchemy import ColumnElement, select

from league.accounts import clubs
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict
from league.core.isolation import isolated
from league.core.realtime.server import SILENCE_SECONDS
from league.core.times import to_ms
from league.tables import event_store, presence
from league.tables.commands import pauses as table_pauses
from league.tables.models import OPEN, Match, MatchStatus
from league.tables.state import Event, EventKind, PauseReason, Table
from league.tournaments import public_log, revisions
from league.tournaments.models import Pairing, Tournament, TournamentStatus
from league.tournaments.results import operations as results

OUTAGE_TABLES = 3
OUTAGE_WINDOW = timedelta(minutes=1)
LONGEST_OUTAGE = timedelta(minutes=15)

_OF_THE_TABLE = (PauseReason.TABLE, PauseReason.DIRECTOR)
_OF_THE_ROUND = (PauseReason.ROUND, PauseReason.OUTAGE, PauseReason.DIRECTOR)


def pause_table(actor: Person, pairing: Pairing, now: datetime) -> None:
    table = results.directed_table(actor, pairing)
    if table.terms.is_duplicate and table.game is None:
        raise Conflict("duplicate", _("A duplicate round starts together, so move or pause the whole round."))
    if table_pauses.pause(table, PauseReason.TABLE, now) is not table:
        public_log.write(pairing.tournament, actor, "paused", now, **pairing.facts)
        end_outage_if_over(pairing.tournament, now)


def resume_table(actor: Person, pairing: Pairing, now: datetime) -> None:
    """Ends the table's own pause. If the round is paused too, the table waits with it."""
    table = results.directed_table(actor, pairing)
    if (after := table_pauses.resume(table, _OF_THE_TABLE, now)) is not table:
        public_log.write(pairing.tournament, actor, "pause_ended" if after.pauses else "resumed", now, **pairing.facts)


def let_table_play_on(actor: Person, pairing: Pairing, now: datetime) -> None:
    """Takes one table out of the round's pause, or out of a granted one."""
    table = results.directed_table(actor, pairing)
    if PauseReason.TABLE in table.pause_reasons:  # pressed on a page that was out of date
        raise Conflict("paused", _("This table has been paused by itself. End that pause first."))
    if table_pauses.resume(table, list(PauseReason), now) is not table:
        public_log.write(pairing.tournament, actor, "resumed", now, **pairing.facts)


def pause_round(actor: Person, tournament: Tournament, now: datetime) -> None:
    """Stops every table, and opens no other, until the round is resumed. It takes the place of an outage."""
    clubs.require_organiser(actor, tournament.club_id)
    if tournament.status != TournamentStatus.RUNNING:
        raise Conflict("not_running", _("This tournament is not under way."))
    if tournament.paused_at is None or tournament.resumes_by:
        for table in _live_tables(tournament):
            table_pauses.resume(table_pauses.pause(table, PauseReason.ROUND, now), [PauseReason.OUTAGE], now)
        tournament.paused_at, tournament.resumes_by = now, None
        public_log.write(tournament, actor, "round_paused", now)


def resume_round(actor: Person | None, tournament: Tournament, now: datetime) -> None:
    """With no actor, the site ends a pause of its own."""
    if actor:
        clubs.require_organiser(actor, tournament.club_id)
    if tournament.paused_at:
        for match_id in live_match_ids(tournament):
            with isolated(f"resume match {match_id}"):  # loaded only now: resuming one may lock a duplicate round
                table_pauses.resume(event_store.load(match_id), _OF_THE_ROUND, now)
        tournament.paused_at = tournament.resumes_by = None
        public_log.write(tournament, actor, "round_resumed", now)
        revisions.advance_soon(tournament, now)


def note_cut_off(match: Match, tournament: Tournament, now: datetime) -> None:
    match.cut_off_at = now
    if tournament.paused_at:
        return
    in_play = select(Match.id).where(Match.tournament_id == tournament.id, Match.status == MatchStatus.PLAYING)
    recent = db.session.scalars(in_play.where(Match.cut_off_at >= now - OUTAGE_WINDOW)).all()
    cut_off = list(filter(is_cut_off, _readable(recent))) if len(recent) >= OUTAGE_TABLES else []
    if len(cut_off) >= OUTAGE_TABLES and any(map(_holds_up_the_hall, cut_off)):
        _begin_outage(tournament, now)


def is_outage_over(tournament: Tournament) -> bool:
    return tournament.resumes_by is not None and not any(map(_holds_up_the_hall, _live_tables(tournament)))


def end_outage_if_over(tournament: Tournament, now: datetime) -> None:
    if is_outage_over(tournament):
        resume_round(None, tournament, now)


def is_cut_off(table: Table) -> bool:
    return table.clock is not None and presence.devices(table).count(0) >= 2


def tables_playing_on(tournament: Tournament) -> Sequence[int | None]:
    """The numbers of those that the director has taken out of the round's pause."""
    numbers = select(Pairing.table).join(Pairing.match).where(*_is_live(tournament), Match.paused_for.is_(None))
    return db.session.scalars(numbers.order_by(Pairing.table)).all() if tournament.paused_at else []


def live_match_ids(tournament: Tournament) -> Sequence[str]:
    return db.session.scalars(select(Match.id).where(*_is_live(tournament))).all()


def _begin_outage(tournament: Tournament, now: datetime) -> None:
    for table in _live_tables(tournament):
        if not table.pauses:  # the silence ran on the clocks before it was noticed
            table = event_store.record(table, Event(EventKind.CREDIT, to_ms(now), value=1000 * SILENCE_SECONDS))
        table_pauses.pause(table, PauseReason.OUTAGE, now)
    tournament.paused_at, tournament.resumes_by = now, now + LONGEST_OUTAGE
    public_log.write(tournament, None, "outage", now)
    revisions.advance_soon(tournament, now)


def _holds_up_the_hall(table: Table) -> bool:
    """A table that will stay paused anyway cannot lose on time, so the others need not wait for its players."""
    return is_cut_off(table) and not (table.is_set_aside or PauseReason.TABLE in table.pause_reasons)


def _live_tables(tournament: Tournament) -> list[Table]:
    return _readable(live_match_ids(tournament))


def _readable(match_ids: Sequence[str]) -> list[Table]:
    tables = []
    for match_id in match_ids:
        with isolated(f"read match {match_id}"):
            tables.append(event_store.load(match_id))
    return tables


def _is_live(tournament: Tournament) -> tuple[ColumnElement[bool], ...]:
    return Match.tournament_id == tournament.id, Match.shuffle_id.is_not(None), Match.status.in_(OPEN), ~Match.is_sealed
