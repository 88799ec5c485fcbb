"""Everything that the site holds on a person. Cards and seeds are not here: a match links to its public archive."""

from datetime import datetime
from typing import Any

from flask import url_for
from sqlalchemy import select
from sqlalchemy.orm import selectinload

from league.accounts import clubs, people, tokens
from league.accounts.inbox import Notice
from league.accounts.models import Person
from league.core.db import db
from league.core.times import rfc3339
from league.core.web import public_url
from league.notices.push import subscriptions
from league.ratings.models import LedgerLine, Rating
from league.tables.models import Match
from league.tournaments import involvement
from league.tournaments.models import LogLine, Offer
from league.tournaments.private_list import operations as private_list
from league.tournaments.private_list.operations import Private

Record = dict[str, Any]


def of(person: Person, now: datetime) -> Record:
    ratings = select(Rating).where(Rating.person_id == person.id)
    ledger = select(LedgerLine).where(LedgerLine.person_id == person.id).order_by(LedgerLine.sequence)
    deeds = select(LogLine).where(LogLine.actor_id == person.id).order_by(LogLine.id)
    notices = select(Notice).where(Notice.person_id == person.id).order_by(Notice.at)
    offers = select(Offer).where(Offer.person_id == person.id).order_by(Offer.offered_at)
    aliases = select(Person).where(Person.merged_into == person.id)
    entries = involvement.entries_of(person)
    notes = private_list.of_own_entries(entries)
    return {
        "exported_at": rfc3339(now),
        "account": _only(
            person, "id", "name", "created_at", "email", "language", "wants_reminders", "is_administrator"
        ),
        "notice_choices": _only(person, "quiet_from", "quiet_until", "zone", "wants_fourths", "telephone"),
        "notices": [_only(each, "at", "about", "match_id", "facts") for each in db.session.scalars(notices)],
        "push_services": [each.service for each in subscriptions.of(person).values()],
        "offered_times": [
            _only(each, "pairing_id", "time", "offered_at", "answer") for each in db.session.scalars(offers)
        ],
        "former_names": person.former_names or [],
        "merged_guests": [_only(alias, "id", "name") for alias in db.session.scalars(aliases)],
        "sign_ins": [
            _only(token, "purpose", "created_at", "expires_at", "email", "last_used_at", "device")
            for token in tokens.held_by([person])
        ],
        "clubs": [
            _only(member.club, "id", "name") | _only(member, "is_organiser", "joined_at")
            for member in clubs.memberships_of(person)
        ],
        "entries": [
            _only(entry, "id", "name", "status")
            | {"tournament": _only(entry.tournament, "id", "name"), "players": [each.name for each in entry.people]}
            | {"organisers_notes": vars(notes.get(entry.id, Private()))}
            for entry in entries
        ],
        "matches": _matches(person),
        "ratings": [_only(rating, "scope", "rating", "matches", "cekirdek") for rating in db.session.scalars(ratings)],
        "ledger": [
            _only(line, "scope", "match_id", "week", "result", "rating_before", "change", "cekirdek")
            for line in db.session.scalars(ledger)
        ],
        "log": [_only(line, "tournament_id", "at", "code", "reason") for line in db.session.scalars(deeds)],
    }


def _matches(person: Person) -> list[Record]:
    theirs = select(Match).where(Match.id.in_(involvement.matches_of(person))).options(selectinload(Match.seats))
    matches = db.session.scalars(theirs.order_by(Match.ended_at.nulls_last(), Match.id)).all()
    names = people.names_of(player for match in matches for player in match.players)
    return [
        _only(match, "id", "tournament_id", "status", "opens_at", "ended_at", "ending", "score", "winner", "ruling")
        | {
            "players": [{"id": player, "name": names[player]} for player in match.players],
            "archive": public_url(url_for("verify_api.match_archive", match_id=match.id)) if match.ended_at else None,
        }
        for match in matches
    ]


def _only(row: object, *names: str) -> Record:
    values = {name: getattr(row, name) for name in names}
    return {name: rfc3339(value) if isinstance(value, datetime) else value for name, value in values.items()}
