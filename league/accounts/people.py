"""Accounts and guests."""

import re
from collections.abc import Iterable
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import exists, select

from league.accounts.models import Person
from league.db import db
from league.errors import Conflict, Forbidden, Refusal
from league.names import checked_name, folded, tidy

USERNAME_LENGTH = 40
_USERNAME = re.compile(rf"\w[\w .-]{{0,{USERNAME_LENGTH - 1}}}")


def login_of(username: str) -> str:
    """Phones and keyboards disagree on the dot of an i, so a username does not depend on it."""
    return folded(username).replace("ı", "i")


def account_named(username: str) -> Person | None:
    if not _USERNAME.fullmatch(tidy(username)):
        return None
    return db.session.scalar(select(Person).where(Person.login == login_of(username)))


def check_username(username: str) -> None:
    if not _USERNAME.fullmatch(tidy(username)):
        message = _("A username has up to %(count)d letters, digits, spaces, dots and dashes.", count=USERNAME_LENGTH)
        raise Refusal("username_invalid", message)
    if account_named(username):
        raise Conflict("username_taken", _("That username is taken."))


def sign_up(username: str, password_hash: str, now: datetime) -> Person:
    check_username(username)
    person = Person(name=tidy(username), login=login_of(username), password_hash=password_hash, created_at=now)
    db.session.add(person)
    db.session.flush()
    return person


def guest_named(club_id: str, name: str, now: datetime) -> Person:
    """The club's guest of that name, who is added to its list the first time."""
    name = checked_name(name)
    known = select(Person).where(Person.guest_of == club_id, Person.folded_name == folded(name))
    guest = db.session.scalar(known.order_by(Person.created_at).limit(1))
    if guest is None:
        guest = Person(name=name, guest_of=club_id, created_at=now)
        db.session.add(guest)
        db.session.flush()
    return guest


def names_of(person_ids: Iterable[str]) -> dict[str, str]:
    rows = db.session.execute(select(Person.id, Person.name).where(Person.id.in_(set(person_ids))))
    return {row.id: row.name for row in rows}


def site_has_administrator() -> bool:
    return bool(db.session.scalar(select(exists().where(Person.is_administrator))))


def require_administrator(actor: Person) -> None:
    if not actor.is_administrator:
        raise Forbidden("forbidden", _("Only the site's administrator can do that."))
