"""Secrets that stand for a person: a browser's sign-in, an API token, a guest's pass, a one-time link."""

import hashlib
import secrets
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta

from blinker import Signal
from flask_babel import gettext as _
from sqlalchemy import delete, select

from league.accounts import devices
from league.accounts.models import Person, Purpose, Token
from league.accounts.people import site_has_administrator
from league.core.db import db, send_after_commit
from league.core.errors import Forbidden, NotFound
from league.core.process import process

revoked = Signal("A token no longer holds; the subject is its digest.")
asks_who_plays = Signal("The subject is some people's ids; a receiver answers with those who are in mid-match.")

# How long a sign-in lasts unused. A guest's is on what may be a borrowed phone, unless they say that it is not.
ACCOUNT_IDLE, GUEST_IDLE = timedelta(days=180), timedelta(hours=6)
USE_NOTED_EVERY = timedelta(minutes=10)
_A_SWEEP = 200  # tokens of each kind; the next sweep takes the rest


def issue(purpose: Purpose, person: Person | None, now: datetime, *, is_own_phone: bool = False) -> str:
    secret = secrets.token_urlsafe(24)
    token = store(secret, purpose, person, now, is_own_phone=is_own_phone)
    if person:
        _note_use(token, now, devices.asking())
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
    """A secret that expires, and that replaces the person's earlier one of this purpose.

    Anyone can ask for a mailed link, so that leaves alone one that an ``issuer`` handed over.
    """
    (revoke_all if issuer else revoke_mailed)(person, purpose)
    secret = secrets.token_urlsafe(24)
    store(secret, purpose, person, now, expires_at=now + lifetime, issuer=issuer, email=email)
    return secret


def store(secret: str, purpose: Purpose, person: Person | None, now: datetime, **columns: object) -> Token:
    """A ban revokes every token and this refuses new ones, so whoever holds a token is not banned."""
    if person and not person.may_sign_in:
        raise Forbidden("banned", _("The site's administrator has banned %(name)s.", name=person.name))
    token = Token(digest=_digest(secret), purpose=purpose, person=person, created_at=now, **columns)
    db.session.add(token)
    return token


def lookup(secret: str, purpose: Purpose) -> Token | None:
    token = db.session.get(Token, _digest(secret))
    return token if token and token.purpose == purpose else None


def unexpired(secret: str, purpose: Purpose, now: datetime) -> Token | None:
    token = lookup(secret, purpose)
    return token if token and not _expired_among([token], now) else None


def is_due_for_renewal(token: Token, now: datetime) -> bool:
    return token.last_used_at is None or now - token.last_used_at >= USE_NOTED_EVERY


def renew(digest: str, now: datetime, device: str | None) -> None:
    if token := db.session.get(Token, digest):  # or it was revoked meanwhile
        _note_use(token, now, device)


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
    send_after_commit(revoked, token.digest)
    db.session.delete(token)


def revoke_if_held(digest: str) -> None:
    """For a token that was read before the transaction began, and so may have gone."""
    if token := db.session.get(Token, digest):
        revoke(token)


def revoke_all(person: Person, *purposes: Purpose) -> None:
    """Those of these purposes; with none named, every one."""
    for token in held_by([person], *purposes):
        revoke(token)


def revoke_mailed(person: Person, *purposes: Purpose) -> None:
    for token in held_by([person], *purposes):
        if token.issuer_id is None:
            revoke(token)


def drop_expired(now: datetime) -> None:
    """Every process must run this each minute, since it is what counts that process's open sockets as use."""
    _renew_those_connected(now)
    is_sign_in = Token.purpose == Purpose.BROWSER
    db.session.execute(delete(Token).where(Token.expires_at <= now, ~is_sign_in))
    # One with no expiry is older than schema 0008, and its time starts now.
    is_due = Token.expires_at.is_(None) | (Token.expires_at <= now)
    due = db.session.scalars(select(Token).where(is_sign_in, is_due).limit(_A_SWEEP)).all()
    expired = _expired_among(due, now)
    for token in due:
        if token in expired:
            revoke(token)
        else:
            _put_off_expiry(token, now)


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
    setup_token(setup_secret)
    db.session.execute(delete(Token).where(Token.purpose == Purpose.SETUP))
    person.is_administrator = True


def _expired_among(held: Collection[Token], now: datetime) -> set[Token]:
    """A match may stand still overnight, in a pause or an outage, and its players stay signed in for as long."""
    late = {token for token in held if token.expires_at and token.expires_at <= now}
    sign_ins = {token for token in late if token.purpose == Purpose.BROWSER}
    answers = asks_who_plays.send([token.person_id for token in sign_ins]) if sign_ins else []
    return late - {token for token in sign_ins for _receiver, playing in answers if token.person_id in playing}


def _renew_those_connected(now: datetime) -> None:
    is_connected = Token.digest.in_({each.token_digest for each in process().connections.values() if each.token_digest})
    is_due = Token.last_used_at.is_(None) | (Token.last_used_at <= now - USE_NOTED_EVERY)
    soonest_first = select(Token).where(is_connected, is_due).order_by(Token.expires_at.nulls_last())
    due = db.session.scalars(soonest_first.limit(_A_SWEEP)).all()
    # A server that wakes from a night's sleep still lists the sockets of the evening before.
    for token in set(due) - _expired_among(due, now):
        _note_use(token, now, None)


def _note_use(token: Token, now: datetime, device: str | None) -> None:
    token.last_used_at, token.device = now, token.device or device
    if token.purpose == Purpose.BROWSER:
        _put_off_expiry(token, now)


def _put_off_expiry(sign_in: Token, now: datetime) -> None:
    sign_in.expires_at = now + (GUEST_IDLE if sign_in.may_be_borrowed else ACCOUNT_IDLE)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
