"""Nothing here is logged in public, and no revision rises: no public page may even hint at a change."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import delete, select

from league.accounts import clubs
from league.accounts.models import Person
from league.core.db import db
from league.core.names import checked_name
from league.tournaments.models import Entry, PrivateNote, Tournament

LENGTHS = {"telephone": 80, "note": 300}


@dataclass(frozen=True)
class Private:
    is_paid: bool = False
    telephone: str = ""
    note: str = ""

    def __bool__(self) -> bool:
        return self.is_paid or bool(self.telephone or self.note)


def of(actor: Person, tournament: Tournament) -> dict[str, Private]:
    """By entry, for those that have anything."""
    clubs.require_organiser(actor, tournament.club_id)
    return _where(Entry.tournament_id == tournament.id)


def of_own_entries(entries: Iterable[Entry]) -> dict[str, Private]:
    """For a person's export of their own data."""
    return _where(Entry.id.in_([entry.id for entry in entries]))


def change(actor: Person, entry: Entry, **changes: Any) -> None:
    """Only what is named changes, so two organisers can work on one entry."""
    clubs.require_organiser(actor, entry.tournament.club_id)
    for name in changes.keys() & LENGTHS.keys():
        changes[name] = checked_name(changes[name], LENGTHS[name]) if changes[name].strip() else ""
    row = db.session.get(PrivateNote, entry.id) or PrivateNote(entry_id=entry.id, **vars(Private()))
    for name, value in changes.items():
        setattr(row, name, value)
    db.session.add(row)


def erase(entries: Iterable[Entry]) -> None:
    db.session.execute(delete(PrivateNote).where(PrivateNote.entry_id.in_([entry.id for entry in entries])))


def _where(condition: Any) -> dict[str, Private]:
    rows = db.session.scalars(select(PrivateNote).join(Entry).where(condition))
    return {row.entry_id: Private(row.is_paid, row.telephone, row.note) for row in rows}
