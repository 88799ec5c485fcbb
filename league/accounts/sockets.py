"""A socket is tied to a token when it connects, and closed when that token is revoked or expires."""

from collections.abc import Sequence
from typing import Any

from flask import request
from flask_babel import gettext as _
from flask_socketio import ConnectionRefusedError
from sqlalchemy import select

from league import channel, relay
from league.accounts import access, tokens
from league.accounts.models import Purpose, Token
from league.channel import Connection, connections, current_sid, socketio
from league.db import db


@socketio.on("connect")
def connect(auth: Any = None) -> None:
    secret = auth.get("token") if isinstance(auth, dict) else None
    token = access.cookie_token() if secret is None else access.presented(str(secret), Purpose.API)
    if token is None and secret is not None:
        raise ConnectionRefusedError(_("That token is not valid."), {"error": "not_signed_in"})
    person_id, digest = (token.person_id, token.digest) if token else (access.player_id(), None)
    channel.admit(Connection(current_sid(), person_id, digest, request.remote_addr))
    access.renew_presented()


def close_those_revoked_unheard() -> None:
    """Another process may have revoked a token while Redis was away."""
    held = {each.token_digest for each in connections.values() if each.token_digest}
    _close(list(held.difference(db.session.scalars(select(Token.digest).where(Token.digest.in_(held))))))


@tokens.revoked.connect
def _close_everywhere(digest: str) -> None:
    _close([digest])
    _close.send_soon(digest)


@relay.Notice
def _close(digests: Sequence[str]) -> None:
    for connection in [each for each in connections.values() if each.token_digest in digests]:
        socketio.server.disconnect(connection.sid)
