"""Accounts and guests."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import Select, bindparam, exists, func, select
from sqlalchemy.orm import aliased

from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict, Forbidden, Refusal
from league.core.names import checked_name, folded, require_visible, tidy, words_of

USERNAME_LENGTH = 40
_USERNAME = re.compile(rf"\w[\w .-]{{0,{USERNAME_LENGTH - 1}}}")

_survivor = aliased(Person)
# Built once: every table asks it, and building it costs five times what running it does.
_NAMES = (
    select(Person.id, _survivor.name)
    .join(_survivor, _survivor.id == func.coalesce(Person.merged_into, Person.id))
    .where(Person.id.in_(bindparam("ids", expanding=True)))
    .order_by(Person.id)
)


def login_of(username: str) -> str:
    """Phones and keyboards disagree on the dot of an i, so a username does not depend on it."""
    return folded(username).replace("ı", "i")


def could_be_username(name: str) -> bool:
    return _USERNAME.fullmatch(tidy(name, USERNAME_LENGTH)) is not None


def account_named(username: str) -> Person | None:
    if not could_be_username(username):
        return None
    return db.session.scalar(select(Person).where(Person.login == login_of(username)))


def check_username(username: str) -> None:
    name = tidy(username, USERNAME_LENGTH)
    if not could_be_username(name):
        message = _("A username has up to %(count)d letters, digits, spaces, dots and dashes.", count=USERNAME_LENGTH)
        raise Refusal("username_invalid", message)
    require_visible(name)  # only of a new account: one that bears such a name still signs in
    if account_named(username):
        raise Conflict("username_taken", _("That username is taken."))


def sign_up(username: str, password_hash: str, now: datetime, visitor_id: str | None = None) -> Person:
    """A visitor becomes the account under the same id, so their seat and their matches stay theirs."""
    check_username(username)
    person = db.session.scalar(select(Person).where(Person.id == visitor_id, IS_VISITOR)) if visitor_id else None
    person = person or Person()
    person.name, person.login, person.password_hash = tidy(username), login_of(username), password_hash
    person.created_at, person.is_unlisted = now, False
    db.session.add(person)
    db.session.flush()
    return person


def new_guest(club_id: str, name: str, now: datetime) -> Person:
    guest = Person(name=checked_name(name), guest_of=club_id, created_at=now)
    db.session.add(guest)
    db.session.flush()
    return guest


def search(text: str) -> Select[Any]:
    """Accounts and guests whose name holds every word of the text, with or without Turkish letters' marks."""
    present = select(Person).where(~Person.is_deleted, ~Person.is_unlisted, Person.merged_into.is_(None))
    holds_them = (Person.plain_name.contains(word, autoescape=True) for word in words_of(text))
    return present.where(*holds_them).order_by(Person.sort_name, Person.created_at, Person.id)


def names_of(person_ids: Iterable[str]) -> dict[str, str]:
    """The id of a merged guest gives the name of whoever they were merged into."""
    return {row.id: row.name for row in db.session.execute(_NAMES, {"ids": list(set(person_ids))})}


def current_ids(person_ids: Sequence[str]) -> tuple[str, ...]:
    """The same people in the same order, each merged guest replaced by whoever they were merged into."""
    merged = select(Person.id, Person.merged_into).where(Person.id.in_(person_ids), Person.merged_into.is_not(None))
    survivors = {row.id: row.merged_into for row in db.session.execute(merged)}
    return tuple(survivors.get(person_id, person_id) for person_id in person_ids)


def ids_of(person: Person) -> Select[Any]:
    """A subquery of every id under which the person has played."""
    return select(Person.id).where((Person.id == person.id) | (Person.merged_into == person.id))


def site_has_administrator() -> bool:
    return bool(db.session.scalar(select(exists().where(Person.is_administrator))))


def require_administrator(actor: Person) -> None:
    if not actor.is_administrator:
        raise Forbidden("forbidden", _("Only the site's administrator can do that."))


def require_account(actor: Person) -> None:
    if actor.is_guest:
        raise Forbidden("guest", _("A guest's pass is for playing in its own club. Open an account to do this."))


IS_VISITOR = Person.is_unlisted & Person.computer_level.is_(None)
