"""Clubs, their members and their organisers."""

import logging
from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from flask_babel import gettext as _
from sqlalchemy import Select, select
from sqlalchemy.orm import contains_eager, joinedload

from league.accounts import eligibility, people
from league.accounts.models import Club, Membership, Person
from league.core.db import after_commit, db
from league.core.errors import Conflict, Forbidden
from league.core.names import alphabetical, checked_name, folded, is_storable, tidy

logger = logging.getLogger(__name__)


def found(actor: Person, name: str, now: datetime) -> Club:
    people.require_account(actor)
    name = checked_name(name)
    club = Club(name=name, sort_name=alphabetical(name), created_at=now)
    db.session.add(Membership(club=club, person=actor, is_organiser=True, joined_at=now))
    db.session.flush()
    return club


def rename(actor: Person, club: Club, name: str) -> None:
    require_organiser(actor, club.id)
    name = checked_name(name)
    club.name, club.sort_name = name, alphabetical(name)
    ids = club.id, actor.id
    after_commit(lambda: logger.info("club %s was renamed by %s", *ids))


def join(actor: Person, club: Club, now: datetime) -> None:
    """Entering a tournament passes through here. A guest may enter their own club's, and stays a guest."""
    if actor.guest_of == club.id:
        return
    people.require_account(actor)
    if membership(actor, club.id) is None:
        db.session.add(Membership(club=club, person=actor, joined_at=now))


def set_organiser(actor: Person, club: Club, person: Person, is_organiser: bool) -> None:
    if not may_appoint(actor, club.id):
        require_organiser(actor, club.id)
    if is_organiser:
        eligibility.require_eligible(person)
    member = membership(person, club.id)
    if member is None:
        raise Conflict("not_a_member", _("%(name)s is not a member of this club.", name=person.name))
    member.is_organiser = is_organiser
    if not organiser_ids(club.id):
        raise Conflict("last_organiser", _("A club needs at least one organiser."))


def may_appoint(person: Person | None, club_id: str) -> bool:
    """The administrator steps in only where a ban has left nobody to run the club."""
    return organises(person, club_id) or bool(person and person.is_administrator and not organiser_ids(club_id))


def without_an_organiser() -> Sequence[Club]:
    organisers = select(Membership.club_id).join(Person).where(Membership.is_organiser, ~Person.is_banned)
    return db.session.scalars(select(Club).where(Club.id.not_in(organisers)).order_by(Club.sort_name)).all()


def run_alone_by(person: Person) -> list[Club]:
    organised = [member.club for member in memberships_of(person) if member.is_organiser]
    return [club for club in organised if organiser_ids(club.id) == {person.id}]


def organiser_ids(club_id: str) -> set[str]:
    """Those who can still act: a banned organiser cannot run a club."""
    organisers = select(Membership.person_id).join(Person).where(Membership.club_id == club_id, Membership.is_organiser)
    return set(db.session.scalars(organisers.where(~Person.is_banned)))


def membership(person: Person | None, club_id: str) -> Membership | None:
    return db.session.get(Membership, (club_id, person.id)) if person else None


def organises(person: Person | None, club_id: str) -> bool:
    member = membership(person, club_id)
    return member is not None and member.is_organiser


def require_organiser(actor: Person, club_id: str) -> None:
    if not organises(actor, club_id):
        raise Forbidden("forbidden", _("Only this club's organisers can do that."))


def members(club_id: str) -> Select[Any]:
    query = select(Membership).join(Person).where(Membership.club_id == club_id)
    return query.options(contains_eager(Membership.person)).order_by(Membership.is_organiser.desc(), Person.sort_name)


def memberships_of(person: Person) -> Sequence[Membership]:
    query = select(Membership).where(Membership.person_id == person.id).options(joinedload(Membership.club))
    return db.session.scalars(query.order_by(Membership.joined_at)).all()


def player_names(club_id: str) -> list[str]:
    """The club's members and guests, for a form to suggest."""
    is_member = Person.id.in_(select(Membership.person_id).where(Membership.club_id == club_id))
    names = select(Person.name).where(is_member | (Person.guest_of == club_id), ~Person.is_banned)
    return sorted(db.session.scalars(names), key=alphabetical)


def insiders(club_id: str, person_ids: Collection[str]) -> list[str]:
    """The names of those among the players who organise the club or run the site."""
    organisers = select(Membership.person_id).where(Membership.club_id == club_id, Membership.is_organiser)
    rows = db.session.execute(select(Person.id, Person.name).where(Person.id.in_(organisers) | Person.is_administrator))
    return sorted((row.name for row in rows if row.id in person_ids), key=alphabetical)


class Named(NamedTuple):
    """Whom a typed name means in a club."""

    name: str
    kind: Literal["member", "guest", "new", "namesakes"]
    person_id: str | None = None
    is_banned: bool = False

    def require_enterable(self) -> None:
        if self.is_banned:
            raise eligibility.banned(self.name)
        if self.kind == "namesakes":
            message = _(
                "More than one of the club's guests is called %(name)s. Rename or merge them in the guest list.",
                name=self.name,
            )
            raise Conflict("ambiguous_guest", message)


def look_up(club_id: str, names: Collection[str]) -> dict[str, Named]:
    """A member's username means that member, and any other name a guest: nobody is entered where they did not join."""
    keys = {name: (people.login_of(name), folded(name)) for name in names}
    logins, spellings = ({key[part] for key in keys.values() if is_storable(key[part])} for part in (0, 1))
    joined = select(Person.login, Person.name, Person.id, Person.is_banned).join(Membership)
    members = {
        row.login: Named(row.name, "member", row.id, row.is_banned)
        for row in db.session.execute(joined.where(Membership.club_id == club_id, Person.login.in_(logins)))
    }
    guests: dict[str, Named | None] = {}
    listed = select(Person.folded_name, Person.name, Person.id, Person.is_banned).where(Person.guest_of == club_id)
    for key, name, person_id, is_banned in db.session.execute(listed.where(Person.folded_name.in_(spellings))):
        guests[key] = None if key in guests else Named(name, "guest", person_id, is_banned)
    return {
        name: members.get(login) or guests.get(key) or Named(tidy(name), "namesakes" if key in guests else "new")
        for name, (login, key) in keys.items()
    }


def player_named(club_id: str, name: str, now: datetime) -> Person:
    """A name that the club does not know joins its list of guests."""
    (named,) = look_up(club_id, [name]).values()
    named.require_enterable()
    return db.session.get_one(Person, named.person_id) if named.person_id else people.new_guest(club_id, name, now)
