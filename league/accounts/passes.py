"""A guest's pass: a short code that seats the guest on one device at a time."""

import secrets
from datetime import datetime, timedelta

from flask_babel import gettext as _

from league.accounts import guests, tokens
from league.accounts.models import Person, Purpose, Token
from league.errors import Conflict

LIFETIME = timedelta(days=90)
LETTERS = "23456789ABCDEFGHJKMNPRSTVYZ"  # none that is mistaken for another, or that Turkish lacks
LENGTH = 10


def issue(actor: Person, guest: Person, number: int, now: datetime) -> str:
    """The organiser's page names the pass's ``number``, so that reloading it cannot void what was just printed."""
    guests.require_host(actor, guest)
    if number != guest.passes_issued + 1:
        message = _("%(name)s has been given a pass since you opened the list. Nothing was issued.", name=guest.name)
        raise Conflict("pass_just_issued", message)
    guest.passes_issued = number
    code = "".join(secrets.choice(LETTERS) for _place in range(LENGTH))
    tokens.revoke_all(guest, Purpose.BROWSER)
    tokens.issue_in_place(Purpose.PASS, guest, now, LIFETIME, secret=code, issuer=actor)
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def with_code(typed: str, now: datetime) -> Token | None:
    return tokens.unexpired("".join(filter(str.isalnum, typed)).upper(), Purpose.PASS, now)


def seat(guest: Person, now: datetime) -> str:
    """One device at a time: whoever looked at the cards through a copy of the pass would put the guest out."""
    tokens.revoke_all(guest, Purpose.BROWSER)
    return tokens.issue(Purpose.BROWSER, guest, now)
