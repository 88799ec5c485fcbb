"""Recording that a tournament has changed: for its pages, for its next step, and in its public log."""

from datetime import datetime
from typing import Any

from blinker import Signal
from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts.models import Person
from league.db import announce, db
from league.errors import Refusal
from league.names import checked_name
from league.tournaments.formats.model import Note
from league.tournaments.models import LogLine, Round, Stage, Tournament

REASON_LENGTH = 300

changed = Signal("A tournament's pages are out of date; the subject is its id.")
stirred = Signal("A tournament may be able to advance; the subject is its id.")


def show(tournament: Tournament) -> None:
    tournament.revision += 1
    announce(changed, tournament.id)


def stir(tournament: Tournament, now: datetime) -> None:
    """For a change that the schedule may depend on. Pairings under review were made without it, so they go."""
    tournament.draft = None
    wake(tournament, now)


def wake(tournament: Tournament, now: datetime) -> None:
    show(tournament)
    if tournament.status != Stage.OPEN:
        tournament.due_at = now
        announce(stirred, tournament.id)


def round_row(tournament_id: str, number: int) -> Round:
    row = db.session.get(Round, (tournament_id, number)) or Round(tournament_id=tournament_id, number=number)
    db.session.add(row)
    return row


def write(
    tournament: Tournament, actor: Person | None, code: str, now: datetime, reason: str = "", **facts: Any
) -> None:
    """Facts named ``entries`` and ``people`` are lists of ids, which the page turns into names."""
    reason = checked_name(reason, REASON_LENGTH) if reason.strip() else ""
    db.session.add(LogLine(tournament_id=tournament.id, at=now, actor=actor, code=code, facts=facts, reason=reason))
    show(tournament)


def write_notes(tournament: Tournament, notes: tuple[Note, ...], now: datetime) -> None:
    """A format repeats a note for as long as it holds; the log says it once."""
    for note in notes:
        facts = {"round": note.round, "entries": list(note.entries)}
        same_code = select(LogLine.facts).where(LogLine.tournament_id == tournament.id, LogLine.code == note.code)
        if facts not in db.session.scalars(same_code).all():
            write(tournament, None, note.code, now, round=note.round, entries=list(note.entries))


def require_reason(reason: str) -> None:
    if not reason.strip():
        raise Refusal("reason_required", _("Give a reason. It goes in the public log."))
