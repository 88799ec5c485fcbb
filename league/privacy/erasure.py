"""Deleting a person. The id stays, so that results and archives are whole; the name goes from everywhere."""

import re
from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import delete, select

from league.accounts import clubs, credentials, guests, inbox, people, tokens
from league.accounts.models import Membership, Person
from league.accounts.visitors import NAMELESS
from league.core.db import db
from league.core.errors import Conflict
from league.lobby import seating
from league.lobby.models import KeptSeat, Sitter
from league.ratings import boards
from league.tables import event_store
from league.tables.commands import director, moves
from league.tables.models import MatchSeat
from league.tournaments import involvement, revisions
from league.tournaments.entries import lineup, own_substitutes, signing_up
from league.tournaments.entries import operations as entries
from league.tournaments.models import Admission, Entry, LogLine, Pairing, PrivateNote, Tournament
from league.tournaments.private_list import operations as private_list

_PLAIN_LETTERS = str.maketrans("çğöşüâîû", "cgosuaiu")
_SHORTEST_STEM = 3


def delete_account(person: Person, now: datetime) -> None:
    require_a_successor(person)
    _erase(person, person, now)


def require_a_successor(person: Person) -> None:
    for club in clubs.run_alone_by(person):
        message = _(
            "You are the only organiser of %(club)s. First make another member an organiser, "
            "or delete the club if it is empty.",
            club=club.name,
        )
        raise Conflict("last_organiser", message)
    others = select(Person.id).where(Person.is_administrator, Person.id != person.id)
    if person.is_administrator and db.session.scalar(others) is None:
        message = _("You are the site's only administrator. Make someone else an administrator first.")
        raise Conflict("last_administrator", message)


def delete_guest(actor: Person, guest: Person, now: datetime) -> None:
    guests.require_host(actor, guest)
    _erase(actor, guest, now)


def erase_guests_of_no_tournament(actor: Person, listed: Sequence[Person], now: datetime) -> None:
    """A club may list thousands, so only those who have sat somewhere are looked for one by one."""
    ids = [guest.id for guest in listed]
    seated = (select(column).where(column.in_(ids)) for column in (MatchSeat.person_id, Sitter.person_id))
    merged_into = select(Person.merged_into).where(Person.merged_into.in_(ids))
    with_a_past = set(db.session.scalars(merged_into.union(*seated)))
    for token in tokens.held_by(listed):
        tokens.revoke(token)
    for guest in listed:
        if guest.id in with_a_past:
            _erase(actor, guest, now)
        else:
            _blank(guest, _nameless(guest))


def _erase(actor: Person, person: Person, now: datetime) -> None:
    invited_to = db.session.scalars(select(Entry).where(Entry.invited_id == person.id)).unique().all()
    for entry in invited_to:
        signing_up.decline(person, entry)
    own_substitutes.forget(person, now)
    _leave_tables(actor, person, now)
    _leave_tournaments(actor, person, now)
    records = db.session.scalars(select(Person).where(Person.id.in_(people.ids_of(person)))).all()
    names = [name for record in records for name in (record.name, *(record.former_names or ()))]
    nameless = _nameless(person)
    replaced_in = _replacements({record.id for record in records})
    tournaments = {*involvement.tournaments_of(person), *(entry.tournament for entry in replaced_in)}

    for entry in {*involvement.entries_of(person), *_entries_played_for(person), *replaced_in, *invited_to}:
        if entry.chosen_name and any(_alludes_to(name, entry.chosen_name) for name in names):
            entry.chosen_name, entry.folded_name = None, ""
    private_list.erase([*involvement.entries_of(person), *replaced_in])
    _strike_from_reasons(person, tournaments, names, nameless)
    for tournament in tournaments:
        revisions.bump(tournament)

    credentials.forget_address(person)
    inbox.erase(person)
    tokens.revoke_all(person)
    db.session.execute(delete(Membership).where(Membership.person_id == person.id))
    guests.drop_offers(person)
    for record in records:
        _blank(record, nameless)
    boards.total_again(boards.weeks_played(person.id), [person.id])


def _nameless(person: Person) -> str:
    return f"{NAMELESS} {person.id[:4]}"


def _blank(record: Person, nameless: str) -> None:
    record.name, record.is_deleted, record.is_administrator = nameless, True, False
    record.login = record.password_hash = record.guest_of = record.offered_to = record.former_names = None
    record.telephone, record.zone, record.wants_fourths = None, None, False


def _leave_tables(actor: Person, person: Person, now: datetime) -> None:
    """Nobody is left to wait on the clock of someone who cannot come back."""
    seating.leave(person, now)
    for kept in db.session.scalars(select(KeptSeat).where(KeptSeat.person_id == person.id)).all():
        seating.release(person, kept.table, kept.number, now)
    entered_in = {each.tournament_id for each in involvement.entries_of(person) if each.status == Admission.ENTERED}
    for match in involvement.unfinished_matches_of(person):
        if actor != person and match.tournament_id in entered_in:
            continue  # the withdrawal ends it, and an organiser's deed must not move the site's Elo
        table = event_store.load(match.id)
        if table.game:
            moves.resign(table, person.id, now)
        elif match.tournament_id is None:
            director.void(match, now)


def _leave_tournaments(actor: Person, person: Person, now: datetime) -> None:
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
    """An organiser's reason in a public log, or note on another entry, is free text, and may name the person."""
    longest_first = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    mention = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)
    concerned = LogLine.tournament_id.in_([each.id for each in tournaments]) | (LogLine.actor_id == person.id)
    for line in db.session.scalars(select(LogLine).where(concerned, LogLine.reason != "")):
        line.reason = mention.sub(nameless, line.reason)
    beside = select(PrivateNote).join(Entry).where(Entry.tournament_id.in_([each.id for each in tournaments]))
    for row in db.session.scalars(beside.where(PrivateNote.note != "")):
        row.note = mention.sub(nameless, row.note)
