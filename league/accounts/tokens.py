"""Secrets that stand for a person: a browser's sign-in, an API token, the link that makes the administrator."""

import hashlib
import secrets
from datetime import datetime

from blinker import Signal
from flask_babel import gettext as _
from sqlalchemy import delete

from league.accounts.models import Person, Purpose, Token
from league.accounts.people import site_has_administrator
from league.db import announce, db
from league.errors import NotFound

revoked = Signal("A token no longer holds; the subject is its digest.")


def issue(purpose: Purpose, person: Person | None, now: datetime) -> str:
    secret = secrets.token_urlsafe(24)
    db.session.add(Token(digest=_digest(secret), purpose=purpose, person=person, created_at=now))
    return secret


def lookup(secret: str, purpose: Purpose) -> Token | None:
    token = db.session.get(Token, _digest(secret))
    return token if token and token.purpose == purpose else None


def revoke(token: Token) -> None:
    announce(revoked, token.digest)
    db.session.delete(token)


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
