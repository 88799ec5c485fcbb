"""Taking a start back, ending early, cancelling and deleting. Nothing that was published is dropped."""

import logging
from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import column, delete, select, table, update

from league.accounts import clubs
from league.accounts.models import Person
from league.core.db import after_commit, db
from league.core.errors import Conflict
from league.tables.models import Match, MatchSeat, StoredEvent
from league.tournaments import public_log, queries, revisions, snapshots
from league.tournaments.entries import operations as entries
from league.tournaments.entries import rules
from league.tournaments.models import (
    Admission,
    Entry,
    EntryPlayer,
    LogLine,
    Pairing,
    Report,
    Round,
    Tournament,
    TournamentStatus,
)
from league.tournaments.rounds import pairings
from league.tournaments.stages import chain

logger = logging.getLogger(__name__)

_ARCHIVES = table("round_archives", column("tournament_id"))  # league.verify's, which stands above


def take_back_start(actor: Person, tournament: Tournament, now: datetime) -> None:
    """Opens the entries again. The lots stay as they fell, so that starting twice is no way to choose them."""
    clubs.require_organiser(actor, tournament.club_id)
    if tournament.status != TournamentStatus.RUNNING:
        raise Conflict("not_running", _("This tournament is not under way."))
    current = _current_pairings(tournament)
    if any(map(_has_ended, current)):
        raise Conflict(
            "has_results", _("A match has a result already. You can end the tournament early, or cancel it.")
        )
    for pairing in current:
        pairings.void(pairing, now)
    tournament.status = TournamentStatus.OPEN
    tournament.draft = tournament.due_at = tournament.paused_at = tournament.resumes_by = None
    for entry in entries.of(tournament):
        entry.first_round, entry.adjustments = 1, []
        if entry.status in (Admission.WITHDRAWN, Admission.DISQUALIFIED):
            entries.remove(entry)
    entries.fill_places(tournament)
    public_log.write(tournament, actor, "start_taken_back", now)


def end_early(actor: Person, tournament: Tournament, now: datetime, *, reason: str) -> None:
    """On the results so far, as when the hall closes."""
    clubs.require_organiser(actor, tournament.club_id)
    if tournament.status != TournamentStatus.RUNNING:
        raise Conflict("not_running", _("This tournament is not under way."))
    _cut_short(actor, tournament, reason, now, is_cancelled=False)


def cancel(actor: Person, tournament: Tournament, now: datetime, *, reason: str) -> None:
    """With no champion, and nothing for a season's points race."""
    clubs.require_organiser(actor, tournament.club_id)
    rules.require_not_over(tournament)
    _cut_short(actor, tournament, reason, now, is_cancelled=True)


def reopen(actor: Person, tournament: Tournament, now: datetime) -> None:
    """Undoes an early end or a cancellation."""
    clubs.require_organiser(actor, tournament.club_id)
    if (ended := tournament.cut_short) is None:
        raise Conflict("not_cut_short", _("This tournament was neither cancelled nor ended early."))
    for pairing in queries.pairings(tournament, Pairing.id.in_(ended["voided"])):
        pairings.bring_back(pairing, now)
    tournament.status = ended["status"]
    tournament.cut_short = tournament.finished_at = tournament.champion_id = tournament.due_at = None
    public_log.write(tournament, actor, "reopened", now)
    revisions.replan(tournament, now)
    chain.move_the_title(tournament, now)


def can_be_deleted(tournament: Tournament) -> bool:
    published = select(_ARCHIVES).where(_ARCHIVES.c.tournament_id == tournament.id)
    matches = (pairing.match for pairing in queries.pairings(tournament) if pairing.match)
    return db.session.scalar(published.limit(1)) is None and not any(each.ending or each.was_locked for each in matches)


def delete_tournament(actor: Person, tournament: Tournament, now: datetime, *, with_its_season: bool = False) -> None:
    """Its commitments stay in the public register, which only grows."""
    clubs.require_organiser(actor, tournament.club_id)
    if tournament.division and not with_its_season:
        raise Conflict("division", _("This is a division of a season. Delete or change the season instead."))
    if not can_be_deleted(tournament):
        raise Conflict("has_results", _("Cards were dealt or a result was entered, so it can only be cancelled."))
    if later := chain.drawn_from(tournament):
        raise Conflict("has_stages", _("Delete its later stage first: %(name)s.", name=later[0].name))
    first = chain.first_stage(tournament)
    for pairing in _current_pairings(tournament):
        pairings.void(pairing, now)  # so that anyone who is at a table is told
    revisions.bump(tournament)
    db.session.flush()
    its_matches = select(Match.id).filter_by(tournament_id=tournament.id)
    db.session.execute(update(Match).filter_by(tournament_id=tournament.id).values(successor_id=None))
    for part in (StoredEvent.match_id, MatchSeat.match_id, Report.pairing_id):
        db.session.execute(delete(part.class_).where(part.in_(its_matches)))
    for model in (Pairing, Match, Round, LogLine, EntryPlayer, Entry):
        db.session.execute(delete(model).filter_by(tournament_id=tournament.id))
    ids = tournament.id, actor.id
    db.session.execute(delete(Tournament).filter_by(id=tournament.id))
    if first is not tournament:
        chain.move_the_title(first, now)
    after_commit(lambda: logger.info("tournament %s was deleted by %s", *ids))


def _cut_short(actor: Person, tournament: Tournament, reason: str, now: datetime, *, is_cancelled: bool) -> None:
    public_log.require_reason(reason)
    current = _current_pairings(tournament)
    played_rounds = {pairing.round for pairing in current if _has_ended(pairing)}
    unplayed = [each for each in current if not (_has_ended(each) if each.match else each.round in played_rounds)]
    for pairing in unplayed:
        pairings.void(pairing, now)
    voided = [pairing.id for pairing in unplayed]
    tournament.cut_short = {"is_cancelled": is_cancelled, "status": tournament.status, "voided": voided}
    tournament.status = TournamentStatus.FINISHED
    public_log.write(tournament, actor, "cancelled" if is_cancelled else "ended_early", now, reason)
    revisions.replan(tournament, now)
    chain.move_the_title(tournament, now)


def _current_pairings(tournament: Tournament) -> Sequence[Pairing]:
    return queries.pairings(tournament, ~Pairing.is_void)


def _has_ended(pairing: Pairing) -> bool:
    return pairing.match is not None and (pairing.match.is_sealed or snapshots.outcome_of(pairing.match) is not None)
