"""A pair finds its own substitute for one match, by name or by a link, within the organiser's limits."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import delete, func, select

from league.accounts import clubs, inbox, people
from league.accounts.eligibility import require_eligible
from league.accounts.inbox import About, News
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict, Forbidden, Refusal
from league.tournaments import revisions, telling
from league.tournaments.entries import lineup
from league.tournaments.entries import operations as entries
from league.tournaments.models import Admission, Entry, EntryPlayer, Pairing, Substitution, Tournament

MOST_ASKED = 10  # by name, for one match


def own_entry(person: Person | None, pairing: Pairing) -> Entry | None:
    """The person's pair, if it may bring a substitute of its own to this match."""
    tournament = pairing.tournament
    if not (pairing.is_unplayed and tournament.format.players_per_entry == 2):
        return None
    entry = entries.entry_of(person, tournament)
    return entry if entry and [entry.id] in pairing.sides else None


def require_own_entry(actor: Person, pairing: Pairing) -> Entry:
    if entry := own_entry(actor, pairing):
        return entry
    raise Forbidden("not_seated", _("Only a pair's own players can find it a substitute, before the match begins."))


def of_match(pairing: Pairing) -> Sequence[Substitution]:
    return db.session.scalars(select(Substitution).filter_by(pairing_id=pairing.id)).all()


def left_for(entry: Entry) -> int:
    used = select(func.count()).select_from(Substitution).join(Pairing).where(~Pairing.is_void, Substitution.is_taken)
    return max(
        entry.tournament.plan.own_substitutes - (db.session.scalar(used.where(Substitution.entry == entry)) or 0), 0
    )


def ask(actor: Person, pairing: Pairing, leaving: Person, name: str, now: datetime) -> Substitution:
    """With no name, it makes a link. Someone who is named must agree, except a guest, who may have no phone."""
    entry = require_own_entry(actor, pairing)
    if leaving not in entry.people:
        raise Conflict("not_seated", _("%(name)s does not play in this entry.", name=leaving.name))
    _require_room(pairing, entry, leaving)
    coming = _named(pairing, name, now) if name.strip() else None
    if coming:
        _require_allowed(pairing, coming)
    for earlier in (each for each in of_match(pairing) if each.entry == entry):
        if (earlier.leaving, earlier.coming) == (leaving, coming):
            return earlier
        db.session.delete(earlier)
    request = Substitution(id=secrets.token_hex(12), pairing=pairing, entry=entry, leaving=leaving, coming=coming)
    db.session.add(request)
    revisions.bump(pairing.tournament)
    if coming and coming.is_guest and pairing.takes_reports:
        _seat(actor, request, coming, now)
    elif coming:
        if len(inbox.about_match(pairing.id, About.ASKED_TO_PLAY)) >= MOST_ASKED:
            raise Conflict("too_many_asked", _("Very many people have been asked already. Send a link instead."))
        inbox.tell(
            now, News(About.ASKED_TO_PLAY, [coming.id], pairing.id, {"request": request.id, "people": [leaving.id]})
        )
    return request


def take(actor: Person, request: Substitution, now: datetime) -> None:
    if request.is_taken and request.coming == actor:
        return
    require_takeable_by(actor, request)
    clubs.join(actor, request.pairing.tournament.club, now)
    _seat(actor, request, actor, now)


def require_takeable_by(person: Person | None, request: Substitution) -> None:
    """With no person: by anyone at all."""
    if request.is_taken:
        raise Conflict("seat_taken", _("Someone else has just taken that seat."))
    _require_room(request.pairing, request.entry, request.leaving)
    if person:
        if request.coming not in (None, person):
            raise Forbidden("forbidden", _("That seat is kept for someone else."))
        _require_allowed(request.pairing, person)


def call_off(actor: Person, request: Substitution, now: datetime) -> None:
    """By the pair or by the substitute, until the match begins. It then does not count against the limit."""
    pairing, entry = request.pairing, request.entry
    if actor not in (*entry.people, request.coming):
        raise Forbidden("forbidden", _("That seat is kept for someone else."))
    if not (pairing.match and pairing.is_unplayed):
        raise Conflict("already_begun", _("The match has already begun."))
    db.session.delete(request)
    revisions.bump(pairing.tournament)
    if request.is_taken and request.coming and request.coming.id in pairing.match.players:
        regular = next(each for each in entry.people if each.id not in pairing.match.players)
        lineup.seat_in_place_of(actor, pairing, request.coming, regular, now)
    elif actor == request.coming:
        team = pairing.sides.index([entry.id])
        telling.tell_players(pairing, About.WILL_NOT_PLAY, actor, now, team=team, people=[actor.id])


def forget(person: Person, now: datetime) -> None:
    """For someone who is being deleted: the seats that they took go back to their owners."""
    for request in db.session.scalars(select(Substitution).filter_by(coming_id=person.id)).all():
        if request.pairing.is_unplayed:
            call_off(person, request, now)
    db.session.execute(delete(Substitution).filter_by(leaving_id=person.id, is_taken=False))


def _seat(actor: Person, request: Substitution, coming: Person, now: datetime) -> None:
    request.coming, request.is_taken = coming, True
    lineup.seat_in_place_of(actor, request.pairing, request.leaving, coming, now)


def _named(pairing: Pairing, name: str, now: datetime) -> Person:
    """Only with real cards can someone play who is new to the site, and so has neither account nor pass."""
    tournament = pairing.tournament
    if clubs.look_up(tournament.club_id, [name])[name].kind == "new":
        if account := people.account_named(name):
            return account
        if not pairing.takes_reports or tournament.plan.substitutes_from == "club":
            raise Refusal("no_such_account", _("Nobody in the club has that name. Check it, or send a link instead."))
    return clubs.player_named(tournament.club_id, name, now)


def _require_room(pairing: Pairing, entry: Entry, leaving: Person) -> None:
    if not (pairing.match and pairing.is_unplayed):
        raise Conflict("already_begun", _("This match has begun, or is no longer to be played."))
    if leaving not in entry.people or any(each.id not in pairing.match.players for each in entry.people):
        raise Conflict("has_a_substitute", _("The pair has a substitute in this match. One of its own two must play."))
    if not left_for(entry):
        raise Conflict("no_substitutes_left", _("This pair may bring no more substitutes. Ask the organiser."))


def _require_allowed(pairing: Pairing, coming: Person) -> None:
    tournament, match = pairing.tournament, pairing.match
    assert match
    require_eligible(coming)
    is_of_the_club = coming.guest_of == tournament.club_id or clubs.membership(coming, tournament.club_id)
    if not is_of_the_club and (coming.is_guest or tournament.plan.substitutes_from == "club"):
        raise Conflict("not_a_member", _("%(name)s is not a member of this club.", name=coming.name))
    same_league = Tournament.id == tournament.id
    if tournament.division:
        same_league = (Tournament.season_id == tournament.season_id) & Tournament.division.is_not(None)
    playing = select(Entry.id).join(Entry.players).join(Entry.tournament).where(same_league)
    still_in = playing.where(EntryPlayer.person_id == coming.id, Entry.status != Admission.WITHDRAWN)
    if coming.id in match.players or db.session.scalar(still_in):
        raise Conflict("already_entered", _("%(name)s plays in this league, so cannot substitute.", name=coming.name))
