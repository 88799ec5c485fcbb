"""Two records of one person become one. Ended matches keep their seats, since archives have signed them."""

from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import select, update

from league.accounts import clubs, guests, tokens
from league.accounts.eligibility import require_eligible
from league.accounts.inbox import Notice
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict, NotFound
from league.ratings import boards, ledger
from league.tables.commands import director
from league.tables.commands import setup as table_setup
from league.tables.models import UNFINISHED, Match
from league.tournaments import involvement, public_log
from league.tournaments.models import EntryPlayer, LogLine, Substitution, Tournament


def merge_guests(actor: Person, leaving: Person, staying: Person, now: datetime) -> None:
    if guests.require_host(actor, leaving) != staying.guest_of or leaving == staying:
        raise Conflict("not_a_guest", _("Choose another of this club's guests."))
    _merge(actor, leaving, staying, now)
    tokens.revoke_all(staying)  # or a pass issued for one guest would show the other's cards


def offer(actor: Person, guest: Person, member: Person) -> None:
    """An account is its holder's, so an organiser can only ask."""
    if clubs.membership(member, guests.require_host(actor, guest)) is None:
        raise Conflict("not_a_member", _("%(name)s is not a member of this club.", name=member.name))
    require_eligible(guest, member)
    _require_never_met(guest, member)
    guest.offered_to = member.id


def withdraw_offer(actor: Person, guest: Person) -> None:
    guests.require_host(actor, guest)
    guest.offered_to = None


def answer(member: Person, guest: Person, now: datetime, *, consents: bool) -> None:
    if guest.offered_to != member.id:
        raise NotFound("not_offered", _("This request has been answered or withdrawn."))
    guest.offered_to = None
    if consents:
        _merge(member, guest, member, now)


def _merge(actor: Person, leaving: Person, staying: Person, now: datetime) -> None:
    require_eligible(leaving, staying)
    _require_never_met(leaving, staying)
    _move_seats(leaving, staying, now)
    unfinished = involvement.unfinished_tournaments_of(leaving)
    theirs = (
        EntryPlayer.person_id,
        LogLine.actor_id,
        Notice.person_id,
        Substitution.leaving_id,
        Substitution.coming_id,
    )
    for column in (*theirs, Person.merged_into):
        db.session.execute(update(column.class_).where(column == leaving.id).values({column: staying.id}))
    leaving.merged_into, leaving.guest_of, leaving.offered_to = staying.id, None, None
    leaving.telephone = None
    tokens.revoke_all(leaving)

    weeks = boards.weeks_played(leaving.id)
    ledger.merge(leaving.id, staying.id)
    for week in weeks:
        boards.close_again_if_closed(week, now)
    for tournament in unfinished:
        public_log.write(tournament, actor, "merged", now, people=[staying.id])
    involvement.show_new_name(staying)


def _require_never_met(one: Person, other: Person) -> None:
    """Two people in one tournament, or in two divisions of one season, are not the same person."""
    others = {_event_of(tournament) for tournament in involvement.tournaments_of(other)}
    for tournament in involvement.tournaments_of(one):
        if _event_of(tournament) in others:
            message = _(
                "%(one)s and %(other)s both took part in %(event)s, so they are two people.",
                one=one.name,
                other=other.name,
                event=tournament.season.name if tournament.season and tournament.division else tournament.name,
            )
            raise Conflict("shared_event", message)
    if db.session.scalar(involvement.matches_of(one).intersect(involvement.matches_of(other))):
        message = _("%(one)s and %(other)s sat at one table, so they are two people.", one=one.name, other=other.name)
        raise Conflict("shared_match", message)


def _event_of(tournament: Tournament) -> str | None:
    return tournament.season_id if tournament.division else tournament.id


def _move_seats(leaving: Person, staying: Person, now: datetime) -> None:
    unfinished = select(Match).where(Match.id.in_(involvement.matches_of(leaving)), Match.status.in_(UNFINISHED))
    matches = db.session.scalars(unfinished).all()
    if any(match.was_locked for match in matches) or {leaving.id, staying.id} <= table_setup.busy_players():
        raise Conflict("at_a_table", _("%(name)s is at a table. Wait until that match ends.", name=leaving.name))
    for match in matches:
        director.reseat(match, tuple(staying.id if each == leaving.id else each for each in match.players), now)
