"""An account's sign-ins and API tokens, as their holder lists and revokes them."""

from typing import Any

from sqlalchemy import Select, func, select

from league.accounts import tokens
from league.accounts.models import Person, Purpose, Token

LISTED = (Purpose.BROWSER, Purpose.API)


def of(person: Person, own_digest: str) -> Select[Any]:
    """The device that asks, the other devices, then API tokens; the last used first."""
    theirs = select(Token).where(Token.person_id == person.id, Token.purpose.in_(LISTED))
    last_seen = func.coalesce(Token.last_used_at, Token.created_at)
    return theirs.order_by(Token.digest != own_digest, Token.purpose == Purpose.API, last_seen.desc(), Token.digest)


def revoke(person: Person, purpose: Purpose, digest: str) -> None:
    """One that is gone already is no fault: the button may have been tapped twice."""
    for token in tokens.held_by([person], purpose):
        if token.digest == digest:
            tokens.revoke(token)


def revoke_others(person: Person, purpose: Purpose, own_digest: str) -> None:
    for token in tokens.held_by([person], purpose):
        if token.digest != own_digest:
            tokens.revoke(token)
