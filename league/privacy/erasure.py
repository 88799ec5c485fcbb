"""Deleting a person. The id stays, so that results and archives are whole; the name goes from everywhere."""

import re
from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import delete, select, update

from league.accounts import clubs, credentials, guests, people, tokens
from league.accounts.models import Membership, Person
from league.core.db import db
from league.core.errors import Conflict
from league.tournaments import involvement, revisions
from league.tournaments.entries import lineup, signing_up
from league.tournaments.entries import operations as entries
from league.tournaments.models import Entry, LogLine, Pairing, Tournament

# Stored like any name, so it has to read well in both languages.
NAMELESS = "Anonim"
_PLAIN_LETTERS = str.maketrans("çğöşüâîû", "cgosuaiu")
_SHORTEST_STEM = 3


def delete_account(person: Person, now: datetime) -> None:
    for member in clubs.memberships_of(person):
        if clubs.organiser_ids(member.club_id) == {person.id}:
            message = _(
                "You are the only organiser of %(club)s. Make another member an organiser first.", club=member.club.name
            )
            raise Conflict("last_organiser", message)
    if person.is_administrator:
        person.is_administrator = False
        if not people.site_has_administrator():
            message = _("You are the site's only administrator. Make someone else an administrator first.")
            raise Conflict("last_administrator", message)
    _erase(person, person, now)


def delete_guest(actor: Person, guest: Person, now: datetime) -> None:
    guests.require_host(actor, guest)
    _erase(actor, guest, now)


def _erase(actor: Person, person: Person, now: datetime) -> None:
    _leave_events(actor, person, now)
    records = db.session.scalars(select(Person).where(Person.id.in_(people.ids_of(person)))).all()
    names, nameless = [record.name for record in records], f"{NAMELESS} {person.id[:4]}"
    replaced_in = _replacements({record.id for record in records})
    tournaments = {*involvement.tournaments_of(person), *(entry.tournament for entry in replaced_in)}

    for entry in {*involvement.entries_of(person), *_entries_played_for(person), *replaced_in}:
        if entry.chosen_name and any(_alludes_to(name, entry.chosen_name) for name in names):
            entry.chosen_name, entry.folded_name = None, ""
    _strike_from_reasons(person, tournaments, names, nameless)
    for tournament in tournaments:
        revisions.bump(tournament)

    credentials.forget_address(person)
    tokens.revoke_all(person)
    db.session.execute(delete(Membership).where(Membership.person_id == person.id))
    db.session.execute(update(Person).where(Person.offered_to == person.id).values(offered_to=None))
    for record in records:
        record.name, record.is_deleted = nameless, True
        record.login = record.password_hash = record.guest_of = record.offered_to = None


def _leave_events(actor: Person, person: Person, now: datetime) -> None:
    for entry in db.session.scalars(select(Entry).where(Entry.invited_id == person.id)).unique().all():
        signing_up.decline(person, entry)
    for tournament in involvement.unfinished_tournaments_of(person):
        if own := entries.entry_of(person, tournament):
            lineup.withdraw(actor, own, now)


def _entries_played_for(person: Person) -> list[Entry]:
    played = select(Pairing).where(Pairing.id.in_(involvement.matches_of(person)))
    own_ids = set(db.session.scalars(people.ids_of(person)))
    return [
        db.session.get_one(Entry, entry_id)
        for pairing in db.session.scalars(played).all()
        for seat in (pairing.match.seats if pairing.match else ())
        if seat.person_id in own_ids
        for entry_id in pairing.sides[seat.number % 2]
    ]


def _replacements(own_ids: set[str]) -> list[Entry]:
    """Entries in which someone took the person's place. One may bear their name though they never played for it."""
    replacements = db.session.scalars(select(LogLine.facts).where(LogLine.code == "replaced"))
    entry_ids = [facts["entries"][0] for facts in replacements if facts["people"][0] in own_ids]
    return list(db.session.scalars(select(Entry).where(Entry.id.in_(entry_ids))).unique())


def _alludes_to(name: str, pair_name: str) -> bool:
    """Any word of the name, even with a suffix or without its accents: Ayşe Yılmaz is in "Yilmazlar"."""
    plain_name, plain_pair = (people.login_of(text).translate(_PLAIN_LETTERS) for text in (name, pair_name))
    stems = [word for word in re.findall(r"[^\W\d_]+", plain_name) if len(word) >= _SHORTEST_STEM]
    return any(part in plain_pair for part in (plain_name, *stems))


def _strike_from_reasons(person: Person, tournaments: set[Tournament], names: Sequence[str], nameless: str) -> None:
    """An organiser's reason in a public log is free text, and may name the person."""
    longest_first = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    mention = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)
    concerned = LogLine.tournament_id.in_([each.id for each in tournaments]) | (LogLine.actor_id == person.id)
    for line in db.session.scalars(select(LogLine).where(concerned, LogLine.reason != "")):
        line.reason = mention.sub(nameless, line.reason)
