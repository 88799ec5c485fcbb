"""A guest's pass: a short code that seats the guest on one device at a time."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta

from flask_babel import gettext as _

from league.accounts import clubs, people, tokens
from league.accounts.models import Person, Purpose, Token
from league.core.db import db
from league.core.errors import Conflict, Refusal

LIFETIME = timedelta(days=90)
LETTERS = "23456789ACDEFHJKMNPRTVY"  # none that is mistaken for another, or that Turkish lacks
LENGTH = 10


def issue(actor: Person, club_id: str, numbers: Mapping[str, int], now: datetime) -> dict[Person, str]:
    """New codes for guests, given by id with the number of each one's next pass.

    The numbers come from the organiser's page, so that reloading it cannot void what was just printed.
    """
    clubs.require_organiser(actor, club_id)
    chosen = db.session.scalars(people.search("").where(Person.guest_of == club_id, Person.id.in_(numbers))).all()
    if not chosen:
        raise Refusal("nobody_chosen", _("Choose at least one guest."))
    for token in tokens.held_by(chosen):
        tokens.revoke(token)
    return {guest: _new_code(actor, guest, numbers[guest.id], now) for guest in chosen}


def with_code(typed: str, now: datetime) -> Token | None:
    return tokens.unexpired("".join(filter(str.isalnum, typed)).upper(), Purpose.PASS, now)


def seat(guest: Person, now: datetime, *, is_own_phone: bool) -> str:
    """One device at a time: whoever looked at the cards through a copy of the pass would put the guest out."""
    tokens.revoke_all(guest, Purpose.BROWSER)
    return tokens.issue(Purpose.BROWSER, guest, now, is_own_phone=is_own_phone)


def _new_code(actor: Person, guest: Person, number: int, now: datetime) -> str:
    if number != guest.passes_issued + 1:
        message = _("%(name)s has been given a pass since you opened the list. Nothing was issued.", name=guest.name)
        raise Conflict("pass_just_issued", message)
    guest.passes_issued = number
    code = "".join(secrets.choice(LETTERS) for _place in range(LENGTH))
    tokens.store(code, Purpose.PASS, guest, now, expires_at=now + LIFETIME, issuer=actor)
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"
