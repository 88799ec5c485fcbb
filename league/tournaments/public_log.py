"""Recording that a tournament has changed: for its pages, for its next step, and in its public log."""

from datetime import datetime
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Refusal
from league.core.names import checked_name
from league.tournaments.models import Entry, LogLine, Tournament
from league.tournaments.revisions import bump
from league.tournaments.values import Note

REASON_LENGTH = 300


def write(
    tournament: Tournament, actor: Person | None, code: str, now: datetime, reason: str = "", **facts: Any
) -> LogLine:
    """Facts named ``entries`` and ``people`` are lists of ids, which the page turns into names."""
    reason = checked_name(reason, REASON_LENGTH) if reason.strip() else ""
    line = LogLine(tournament_id=tournament.id, at=now, actor=actor, code=code, facts=facts, reason=reason)
    db.session.add(line)
    bump(tournament)
    return line


def write_notes(tournament: Tournament, notes: tuple[Note, ...], now: datetime) -> None:
    """A format repeats a note for as long as it holds; the log says it once."""
    for note in notes:
        facts = {"round": note.round, "entries": list(note.entries)}
        same_code = select(LogLine.facts).where(LogLine.tournament_id == tournament.id, LogLine.code == note.code)
        if facts not in db.session.scalars(same_code).all():
            write(tournament, None, note.code, now, round=note.round, entries=list(note.entries))


def about_entry(entry: Entry, code: str) -> list[LogLine]:
    lines = select(LogLine).filter_by(tournament_id=entry.tournament_id, code=code).order_by(LogLine.id)
    return [line for line in db.session.scalars(lines) if entry.id in line.facts["entries"]]


def require_reason(reason: str) -> None:
    if not reason.strip():
        raise Refusal("reason_required", _("Give a reason. It goes in the public log."))
