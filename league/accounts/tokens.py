"""Secrets that stand for a person: a browser's sign-in, an API token, a guest's pass, a one-time link."""

import hashlib
import secrets
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from blinker import Signal
from flask_babel import gettext as _
from sqlalchemy import delete, select

from league.accounts.models import Person, Purpose, Token
from league.accounts.people import site_has_administrator
from league.db import announce, db
from league.errors import Forbidden, NotFound

revoked = Signal("A token no longer holds; the subject is its digest.")


def issue(purpose: Purpose, person: Person | None, now: datetime) -> str:
    secret = secrets.token_urlsafe(24)
    store(secret, purpose, person, now)
    return secret


def issue_link(
    purpose: Purpose,
    person: Person,
    now: datetime,
    lifetime: timedelta,
    *,
    issuer: Person | None = None,
    email: str | None = None,
) -> str:
    """A secret that expires, and that replaces the person's earlier one of this purpose."""
    revoke_all(person, purpose)
    secret = secrets.token_urlsafe(24)
    store(secret, purpose, person, now, expires_at=now + lifetime, issuer=issuer, email=email)
    return secret


def store(secret: str, purpose: Purpose, person: Person | None, now: datetime, **columns: object) -> None:
    """A ban revokes every token and this refuses new ones, so whoever holds a token is not banned."""
    if person and not person.may_sign_in:
        raise Forbidden("banned", _("The site's administrator has banned %(name)s.", name=person.name))
    db.session.add(Token(digest=_digest(secret), purpose=purpose, person=person, created_at=now, **columns))


def lookup(secret: str, purpose: Purpose) -> Token | None:
    token = db.session.get(Token, _digest(secret))
    return token if token and token.purpose == purpose else None


def unexpired(secret: str, purpose: Purpose, now: datetime) -> Token | None:
    token = lookup(secret, purpose)
    return token if token and token.expires_at and now < token.expires_at else None


def of_link(secret: str, purpose: Purpose, now: datetime) -> tuple[Token, Person]:
    token = unexpired(secret, purpose, now)
    if token is None or token.person is None:
        raise NotFound("link_spent", _("This link has expired, has been used, or has been replaced by a newer one."))
    return token, token.person


def held_by(people: Iterable[Person], *purposes: Purpose) -> Sequence[Token]:
    theirs = Token.person_id.in_([person.id for person in people])
    held = select(Token).where(theirs, Token.purpose.in_(purposes or list(Purpose)))
    return db.session.scalars(held.order_by(Token.created_at)).all()


def revoke(token: Token) -> None:
    announce(revoked, token.digest)
    db.session.delete(token)


def revoke_all(person: Person, *purposes: Purpose) -> None:
    """Those of these purposes; with none named, every one."""
    for token in held_by([person], *purposes):
        revoke(token)


def drop_expired(now: datetime) -> None:
    db.session.execute(delete(Token).where(Token.expires_at <= now))


def issue_setup_secret(now: datetime) -> str | None:
    """A fresh secret, in place of any earlier one, for as long as the site has no administrator."""
    db.session.execute(delete(Token).where(Token.purpose == Purpose.SETUP))
    return None if site_has_administrator() else issue(Purpose.SETUP, None, now)


def setup_token(secret: str) -> Token:
    token = lookup(secret, Purpose.SETUP)
    if token is None:
        raise NotFound("link_spent", _("This link has been used, or a newer one has replaced it."))
    return token


def make_administrator(person: Person, setup_secret: str) -> None:
    revoke(setup_token(setup_secret))
    person.is_administrator = True


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
