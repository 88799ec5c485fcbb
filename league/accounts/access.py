"""Who is asking: by password, by the sign-in cookie, or by an API token."""

import hashlib
import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import wraps
from typing import Any

from flask import g, request, session
from flask_babel import gettext as _
from flask_login import LoginManager, UserMixin, current_user, login_user, logout_user
from flask_smorest import Blueprint
from sqlalchemy.exc import OperationalError

from league.accounts import devices, passwords, people, tokens
from league.accounts.models import Person, Purpose, Token
from league.core.db import db, transaction
from league.core.errors import NotSignedIn, Refusal, TooMany
from league.core.limits import WRONG_PASSWORDS_FROM_ANYWHERE, WRONG_PASSWORDS_FROM_ONE_ADDRESS, forget, within
from league.core.locks import Scope
from league.core.times import utc_now

logger = logging.getLogger(__name__)

login_manager = LoginManager()
login_manager.session_protection = None  # a phone changes address between Wi-Fi and mobile data

_PRACTISING = "practising_as"


@dataclass(eq=False)
class SignIn(UserMixin):
    """The cookie holds a token and not a person's id, so that signing out ends it on the server too."""

    id: str
    token: Token


@login_manager.user_loader
def _sign_in_of(secret: str) -> SignIn | None:
    token = presented(secret, Purpose.BROWSER)
    return SignIn(secret, token) if token else None


def presented(secret: str, purpose: Purpose) -> Token | None:
    """The sign-in or API token that this request uses. It may be asked for inside a transaction, so it only reads."""
    now = utc_now()
    token = tokens.unexpired(secret, purpose, now)
    if token and tokens.is_due_for_renewal(token, now):
        g.digest_to_renew = token.digest
    return token


def renew_presented() -> bool:
    """Outside any transaction. Says whether it wrote; a full disk must not spoil the answer."""
    if (digest := g.pop("digest_to_renew", None)) is None:
        return False
    try:
        with transaction(Scope(digest)):
            tokens.renew(digest, utc_now(), devices.asking())
    except OperationalError as error:
        logger.warning("a sign-in was not renewed: %s", error.orig)
        return False
    return True


def renew_with_cookie() -> None:
    """Or the browser would drop the cookie a year after the password was typed, however much it was used."""
    sign_in = _sign_in_of(current_user.id) if renew_presented() and current_user.is_authenticated else None
    if sign_in and not sign_in.token.may_be_borrowed:
        login_user(sign_in, remember=True)


def set_cookie(secret: str) -> None:
    """A device that may be borrowed forgets its guest when its browser closes."""
    sign_in = _sign_in_of(secret)
    logout_user()
    if sign_in and sign_in.token.person:
        login_user(sign_in, remember=not sign_in.token.may_be_borrowed)


def cookie_token() -> Token | None:
    return current_user.token if current_user.is_authenticated else None


def cookie_digest() -> str:
    """Empty if nobody is signed in."""
    token = cookie_token()
    return token.digest if token else ""


def visitor() -> Person | None:
    token = cookie_token()
    return token.person if token else None


def player_id() -> str | None:
    """Who sits at this browser's tables. A visitor who practises has a seat, but is not signed in."""
    if person := visitor():
        return person.id
    # The cookie is only signed, and every backup holds its key, so it must never give an account's seat.
    named = db.session.get(Person, session[_PRACTISING]) if _PRACTISING in session else None
    return named.id if named and named.is_unlisted and not named.computer_level else None


def keep_seat_for(person: Person) -> None:
    if person.is_unlisted:
        session[_PRACTISING] = person.id


def signed_in() -> Person:
    if person := visitor():
        return person
    raise NotSignedIn("not_signed_in", _("Sign in first."))


def account_holder() -> Person:
    person = signed_in()
    people.require_account(person)
    return person


def bearer() -> Person:
    """The API ignores cookies, which is why it needs no CSRF token."""
    header = request.authorization
    token = presented(header.token, Purpose.API) if header and header.type == "bearer" and header.token else None
    if token is None or token.person is None:
        raise NotSignedIn("not_signed_in", _("Send a valid token as “Authorization: Bearer TOKEN”."))
    return token.person


def needs_token(view: Callable[..., Any]) -> Callable[..., Any]:
    """Refuses a call without a token before its body is read, and says so in the OpenAPI description."""

    @Blueprint.doc(security=[{"token": []}])
    @wraps(view)
    def guarded(**arguments: Any) -> Any:
        bearer()
        return view(**arguments)

    return guarded


def token_by_password(username: str, password: str, purpose: Purpose, now: datetime) -> str:
    person = people.account_named(username)
    checked = person and person.password_hash
    if not (person and _has_password(person, password)):
        raise _wrong_credentials()
    with transaction():
        if person.password_hash != checked:  # it was changed while the hash was being worked out
            raise _wrong_credentials()
        return tokens.issue(purpose, person, now)


def require_password(person: Person, password: str) -> None:
    """For what someone who finds an unlocked phone must not be able to do."""
    if not _has_password(person, password):
        raise Refusal("wrong_password", _("That is not your present password."))


def _wrong_credentials() -> Refusal:
    return NotSignedIn("wrong_password", _("Wrong username or password."))


def _has_password(person: Person, password: str) -> bool:
    if person.password_hash is None:
        return False
    # Guesses count against one password, so a new one starts afresh from every address.
    guessed = hashlib.sha256(person.password_hash.encode()).hexdigest()
    _count_attempt(guessed)
    if is_right := passwords.matches(person.password_hash, password):
        _forget_attempts(guessed)
    return is_right


def _count_attempt(guessed: str) -> None:
    """Counted before the hash is checked, so that guesses sent at once cannot outrun the limit."""
    if not (
        within(WRONG_PASSWORDS_FROM_ONE_ADDRESS, guessed, str(request.remote_addr))
        and within(WRONG_PASSWORDS_FROM_ANYWHERE, guessed)
    ):
        raise TooMany("too_many_requests", _("Too many wrong passwords. Wait a few minutes and try again."))


def _forget_attempts(guessed: str) -> None:
    forget(WRONG_PASSWORDS_FROM_ONE_ADDRESS, guessed, str(request.remote_addr))
    forget(WRONG_PASSWORDS_FROM_ANYWHERE, guessed)
