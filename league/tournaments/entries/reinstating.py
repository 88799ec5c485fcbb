"""Undoing a withdrawal or a disqualification, as if it had never happened."""

from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import clubs
from league.accounts.eligibility import require_eligible
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict
from league.tournaments import public_log, queries, snapshots
from league.tournaments.models import Admission, Entry, LogLine, Pairing
from league.tournaments.results import operations as results
from league.tournaments.rounds import pairings
from league.tournaments.values import Decided


def reinstate(actor: Person, entry: Entry, now: datetime, *, reason: str, confirm: bool = False) -> None:
    """Undoes a withdrawal or a disqualification, with the forfeits that it caused."""
    tournament = entry.tournament
    clubs.require_organiser(actor, tournament.club_id)
    public_log.require_reason(reason)
    results.require_not_cut_short(tournament)
    if entry.status not in (Admission.WITHDRAWN, Admission.DISQUALIFIED):
        raise Conflict("not_withdrawn", _("This entry has not left."))
    require_eligible(*entry.people)
    entry.status = Admission.ENTERED
    public_log.write(tournament, actor, "leaving_undone", now, reason, entries=[entry.id])
    current = queries.pairings(tournament, ~Pairing.is_void)
    forfeits = _forfeited_for_leaving(entry, current)
    if tournament.format.pairs_by_round:
        unpaired = _paired_without(entry, current)
        results.note_voiding(actor, tournament, unpaired, now, confirm=confirm)
        for pairing in unpaired:
            pairings.void(pairing, now)
        forfeits += _bye_lost_by_leaving(entry, [each for each in current if not each.is_void])
    for pairing in forfeits:
        pairings.bring_back(pairing, now)
    results.repair(actor, tournament, now, confirm=confirm)


def _forfeited_for_leaving(entry: Entry, current: Sequence[Pairing]) -> list[Pairing]:
    """Any other forfeit is somebody's word or a missed deadline, and has a line in the public log."""
    on_record = select(LogLine.facts).where(LogLine.code.in_(("decided", "corrected", "no_show")))
    explained = {facts["match"] for facts in db.session.scalars(on_record.filter_by(tournament_id=entry.tournament_id))}
    return [
        pairing
        for pairing in current
        if pairing.match and pairing.id not in explained and entry.id in pairing.sides[0] + pairing.sides[1]
        if (outcome := snapshots.outcome_of(pairing.match)) and outcome.how == Decided.FORFEIT
        if outcome.winner is None or entry.id not in pairing.sides[outcome.winner]
    ]


def _paired_without(entry: Entry, current: Sequence[Pairing]) -> list[Pairing]:
    """The last round, if it was paired after the entry left and has no result. One that has stands, and is missed."""
    last = [pairing for pairing in current if pairing.round == current[-1].round]
    was_left_out = not any(entry.id in pairing.sides[0] + pairing.sides[1] for pairing in last)
    is_untouched = all(pairing.status != "finished" for pairing in last)
    return last if was_left_out and is_untouched and not _voided_byes(entry, last[0].round if last else 0) else []


def _bye_lost_by_leaving(entry: Entry, current: Sequence[Pairing]) -> list[Pairing]:
    """In the latest round that stands, unless the entry has another place in it."""
    last = [pairing for pairing in current if pairing.round == current[-1].round]
    has_a_place = any(entry.id in pairing.sides[0] + pairing.sides[1] for pairing in last)
    taken = {pairing.slot for pairing in last}
    return (
        []
        if has_a_place or not last
        else [each for each in _voided_byes(entry, last[0].round) if each.slot not in taken][:1]
    )


def _voided_byes(entry: Entry, number: int) -> list[Pairing]:
    voided = queries.pairings(entry.tournament, Pairing.is_void, Pairing.bye.is_not(None), Pairing.round == number)
    return [pairing for pairing in voided if entry.id in pairing.sides[0]]
