"""Those who play with no account or pass: a visitor, whose browser holds the seat, and the computer players."""

from datetime import datetime

from flask_babel import gettext as _

from league.accounts import people
from league.accounts.models import Person
from league.core.db import db, new_id
from league.core.errors import Conflict, Refusal
from league.core.names import checked_name

NAMELESS = "Anonim"  # stored like any name, so it has to read well in both languages
# No username can hold it, so wherever the name is shown, it cannot be taken for a member's.
MARK = "~"
NAME_LENGTH = 20


def newcomer(now: datetime) -> Person:
    person = Person(id=new_id(), name=NAMELESS, is_unlisted=True, created_at=now)
    db.session.add(person)
    return person


def is_visitor(person: Person) -> bool:
    return person.is_unlisted and person.computer_level is None


def give_name(visitor: Person, typed: str) -> None:
    name = checked_name(typed.strip().removeprefix(MARK), NAME_LENGTH)
    if not people.could_be_username(name):
        raise Refusal("name_invalid", _("Use only letters, digits, spaces, dots and dashes."))
    if people.account_named(name):
        raise Conflict("name_taken", _("A member has that name. Sign in if it is you, or add your surname."))
    visitor.name = MARK + name


def typed_name(visitor: Person) -> str:
    return visitor.name.removeprefix(MARK) if visitor.name.startswith(MARK) else ""


def computer_player(level: str, number: int, now: datetime) -> Person:
    """A table's first, second or third computer player. Each of them sits at any number of tables."""
    person_id = f"computer{level}{number}"
    if (person := db.session.get(Person, person_id)) is None:
        person = Person(id=person_id, name=f"Bot {number}", computer_level=level, is_unlisted=True, created_at=now)
        db.session.add(person)
    return person
