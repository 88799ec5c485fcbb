"""An account's password and e-mail address, and the links that set them."""

from datetime import datetime, timedelta

from email_validator import EmailNotValidError, validate_email
from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import people, tokens
from league.accounts.models import Person, Purpose
from league.core import mail
from league.core.db import db
from league.core.errors import Conflict, Refusal
from league.core.names import tidy

MAILED_RESET_LIFETIME = timedelta(hours=1)
HANDED_RESET_LIFETIME = timedelta(days=1)
CONFIRMATION_LIFETIME = timedelta(days=1)
ADDRESS_LENGTH = 254


def set_password(person: Person, password_hash: str, now: datetime) -> str:
    """Ends every sign-in, token and link. Returns a new sign-in for the device that asked."""
    person.password_hash = password_hash
    tokens.revoke_all(person)
    mail.withdraw([topic(Purpose.RESET, person), topic(Purpose.EMAIL, person)])
    return tokens.issue(Purpose.BROWSER, person, now)


def hand_over_reset(actor: Person, person: Person, now: datetime) -> str:
    people.require_administrator(actor)
    if person.login is None:
        raise Conflict("no_password", _("%(name)s has no account, and so no password.", name=person.name))
    return tokens.issue_link(Purpose.RESET, person, now, HANDED_RESET_LIFETIME, issuer=actor)


def reset_for_administrator(username: str, now: datetime) -> str | None:
    """For whoever runs the machine. Anyone else's reset goes through an administrator, and so into the public log."""
    person = people.account_named(username)
    if person is None or not person.is_administrator:
        return None
    return tokens.issue_link(Purpose.RESET, person, now, MAILED_RESET_LIFETIME, issuer=person)


def reachable_accounts(username_or_address: str) -> list[Person]:
    """Those that a reset can be mailed to. A household may share one address."""
    if "@" in username_or_address:
        found = list(db.session.scalars(select(Person).where(Person.email == checked_address(username_or_address))))
    else:
        found = [person] if (person := people.account_named(username_or_address)) else []
    return [person for person in found if person.email and person.may_sign_in]


def checked_address(typed: str) -> str:
    try:
        address = validate_email(tidy(typed), check_deliverability=False, allow_smtputf8=False).ascii_email
    except EmailNotValidError:
        message = _("That is not an e-mail address. Write it as name@example.org, with no Turkish letter before the @.")
        raise Refusal("email_invalid", message) from None
    return str(address).lower()


def confirm_address(secret: str, now: datetime) -> None:
    token, person = tokens.of_link(secret, Purpose.EMAIL, now)
    address = token.email
    forget_address(person)
    person.email = address


def forget_address(person: Person) -> None:
    """Nothing that was sent to the old address, or was about to be, holds any longer."""
    person.email = None
    tokens.revoke_mailed(person, Purpose.EMAIL, Purpose.RESET)
    mail.withdraw_all_to(person.id)


def topic(purpose: Purpose, person: Person) -> str:
    """Names the letter that carries a link, so that it can be taken out of the outbox when the link dies."""
    return f"{purpose}/{person.id}"
