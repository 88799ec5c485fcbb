"""A socket is tied to a token when it connects, and closed when that token is revoked."""

from typing import Any

from flask_babel import gettext as _
from flask_socketio import ConnectionRefusedError

from league.accounts import access, tokens
from league.accounts.models import Purpose
from league.channel import Connection, connections, current_sid, socketio


@socketio.on("connect")
def connect(auth: Any = None) -> None:
    secret = auth.get("token") if isinstance(auth, dict) else None
    token = access.cookie_token() if secret is None else tokens.lookup(str(secret), Purpose.API)
    if token is None and secret is not None:
        raise ConnectionRefusedError(_("That token is not valid."), {"error": "not_signed_in"})
    sid = current_sid()
    connections[sid] = Connection(sid, token.person_id, token.digest) if token else Connection(sid)


@tokens.revoked.connect
def _close_sockets_of(digest: str) -> None:
    for connection in [each for each in connections.values() if each.token_digest == digest]:
        socketio.server.disconnect(connection.sid)
