"""A club's list of guests, and a guest's way to an account."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import func, select, update

from league.accounts import clubs, people, tokens
from league.accounts.models import Club, Person, Purpose, Token
from league.core.db import db
from league.core.errors import Conflict, NotFound
from league.core.names import checked_name, tidy


def require_host(actor: Person, guest: Person) -> str:
    """Returns the id of the guest's club, which the actor must organise."""
    if guest.guest_of is None:
        raise NotFound("not_a_guest", _("This person is not on a guest list."))
    clubs.require_organiser(actor, guest.guest_of)
    return guest.guest_of


def add(actor: Person, club: Club, name: str, now: datetime) -> Person:
    """Always a new person, even where another guest has the name."""
    clubs.require_organiser(actor, club.id)
    return people.new_guest(club.id, name, now)


def rename(actor: Person, guest: Person, name: str) -> None:
    require_host(actor, guest)
    guest.rename(checked_name(name))


def become_account(guest: Person, username: str, password_hash: str, now: datetime) -> None:
    """The id stays, and every result with it. The pass ends here: an organiser has seen it."""
    if guest.guest_of is None:
        raise Conflict("not_a_guest", _("You already have an account."))
    people.check_username(username)
    club = db.session.get_one(Club, guest.guest_of)
    guest.rename(tidy(username))
    guest.login, guest.password_hash = people.login_of(username), password_hash
    guest.guest_of = guest.offered_to = None
    tokens.revoke_all(guest)
    clubs.join(guest, club, now)


def shared_names(club_id: str) -> set[str]:
    """The folded names that more than one of the club's guests bear."""
    names = select(Person.folded_name).where(Person.guest_of == club_id).group_by(Person.folded_name)
    return set(db.session.scalars(names.having(func.count() > 1)))


def holders(purpose: Purpose, among: Iterable[Person], now: datetime) -> set[str | None]:
    """The ids of those who have a pass that still works or, for ``BROWSER``, a device that is signed in."""
    held = select(Token.person_id).where(Token.purpose == purpose, Token.person_id.in_([each.id for each in among]))
    return set(db.session.scalars(held.where(Token.expires_at.is_(None) | (Token.expires_at > now))))


def offered_to(member: Person) -> Sequence[tuple[Person, Club]]:
    offers = select(Person, Club).join(Club, Club.id == Person.guest_of).where(Person.offered_to == member.id)
    return [(guest, club) for guest, club in db.session.execute(offers.order_by(Person.sort_name))]


def drop_offers(person: Person) -> None:
    """Requests to merge, whether the person is the guest or the member who is asked."""
    person.offered_to = None
    db.session.execute(update(Person).where(Person.offered_to == person.id).values(offered_to=None))
