"""A socket is tied to a token when it connects, and is told and closed when that token is revoked or expires."""

from collections.abc import Sequence
from typing import Any

from flask import request
from flask_babel import gettext as _
from flask_socketio import ConnectionRefusedError
from sqlalchemy import select

from league.accounts import access
from league.accounts.models import Person, Purpose, Token
from league.core.db import db, wait_for_a_spare_connection
from league.core.process import process
from league.core.realtime import relay
from league.core.realtime import server as realtime
from league.core.realtime.server import Connection, current_sid, socketio

REVOKED = "tokens revoked"  # a topic of the relay


def connect(auth: Any = None) -> None:
    wait_for_a_spare_connection()
    secret = auth.get("token") if isinstance(auth, dict) else None
    token = access.cookie_token() if secret is None else access.presented(str(secret), Purpose.API)
    if token is None and secret is not None:
        raise ConnectionRefusedError(_("That token is not valid."), {"error": "not_signed_in"})
    person_id, digest = (token.person_id, token.digest) if token else (access.player_id(), None)
    realtime.admit(Connection(current_sid(), person_id, digest, request.remote_addr))
    access.renew_presented()


def close_those_revoked_unheard() -> None:
    """Another process may have revoked a token while Redis was away."""
    held = {each.token_digest for each in process().connections.values() if each.token_digest}
    close_here(list(held.difference(db.session.scalars(select(Token.digest).where(Token.digest.in_(held))))))


def close_everywhere(digest: str) -> None:
    close_here([digest])
    relay.notify(REVOKED, digest)


def close_here(digests: Sequence[str]) -> None:
    for connection in [each for each in process().connections.values() if each.token_digest in digests]:
        socketio.emit("signed_out", {"reason": _why(connection)}, to=connection.sid, ignore_queue=True)
        socketio.server.disconnect(connection.sid)


def _why(connection: Connection) -> str:
    is_banned = db.session.scalar(select(Person.is_banned).where(Person.id == connection.person_id))
    return "banned" if is_banned else "revoked"
