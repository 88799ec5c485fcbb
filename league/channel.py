"""The Socket.IO server: who is connected, and the one door through which every client event passes."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import engineio.json
import orjson
from blinker import Signal
from flask import request
from flask_babel import gettext as _
from flask_socketio import SocketIO
from sqlalchemy.exc import OperationalError

from league.errors import NotSignedIn, Refusal, TooMany
from league.limits import SOCKET_EVENTS, has_room, within

log = logging.getLogger(__name__)
socketio = SocketIO()
disconnected = Signal("A socket has closed; the subject is its Connection.")

SILENCE_SECONDS = 24  # a phone that has said nothing for this long is offline; it must be under one move's time
Ack = dict[str, Any]
Handler = Callable[..., Ack | None]


@dataclass(frozen=True)
class Connection:
    sid: str
    person_id: str | None = None
    token_digest: str | None = None

    @property
    def player_id(self) -> str:
        if self.person_id is None:
            raise NotSignedIn("not_signed_in", _("Sign in first."))
        return self.person_id


connections: dict[str, Connection] = {}


def current_sid() -> str:
    return request.sid  # type: ignore[attr-defined]


def enter(connection: Connection, *rooms: str) -> None:
    for room in rooms:
        socketio.server.enter_room(connection.sid, room)


def send_here(event: str, payload: dict[str, Any], sids: list[str]) -> None:
    """To sockets of this process, past the queue."""
    room = sids[0] if len(sids) == 1 else sids
    socketio.server.manager.emit(event, _Encoded(orjson.dumps(payload).decode()), "/", room=room, ignore_queue=True)


class _Encoded(str):
    """A payload that is JSON already, so that Socket.IO neither searches it for bytes nor encodes it slowly."""

    __slots__ = ()


class Json:
    loads = staticmethod(engineio.json.loads)

    @staticmethod
    def dumps(value: Any, **layout: Any) -> str:
        match value:
            case [event, _Encoded() as payload]:
                return f'["{event}",{payload}]'
        return engineio.json.dumps(value, **layout)


def on(name: str, *, metered: bool = True, **fields: type) -> Callable[[Handler], Handler]:
    """Registers a handler that gets the connection and the payload's ``fields``, checked. It is always answered.

    An event that is not ``metered`` counts towards the rate limit only when it is refused.
    """

    def register(handler: Handler) -> Handler:
        def door(*arguments: Any) -> Ack:
            sid = current_sid()
            try:
                _check_rate(sid)
                answer = handler(connections[sid], *_checked_values(arguments, fields))
            except Exception as error:
                within(SOCKET_EVENTS, sid)
                return _refusal_for(error, name).as_json()
            if metered:
                within(SOCKET_EVENTS, sid)
            return {"ok": True, **(answer or {})}

        socketio.on(name)(door)
        return handler

    return register


@socketio.on("*")
def _unknown_event(*_arguments: Any) -> Ack:
    return Refusal("unknown_event", _("There is no such event.")).as_json()


@socketio.on("disconnect")
def _forget(*_reason: Any) -> None:
    if connection := connections.pop(current_sid(), None):
        disconnected.send(connection)


def _checked_values(arguments: tuple[Any, ...], fields: dict[str, type]) -> list[Any]:
    payload = arguments[0] if len(arguments) == 1 and isinstance(arguments[0], dict) else {}
    for field, kind in fields.items():
        if type(payload.get(field)) is not kind:
            raise Refusal("invalid", _("“%(field)s” is missing or of the wrong type.", field=field))
    return [payload[field] for field in fields]


def _check_rate(sid: str) -> None:
    if not has_room(SOCKET_EVENTS, sid):
        raise TooMany("too_many_requests", _("Too many requests. Wait a little and try again."))


def _refusal_for(error: Exception, event: str) -> Refusal:
    if isinstance(error, Refusal):
        return error
    log.error("the event %s failed", event, exc_info=error)
    if isinstance(error, OperationalError):
        return Refusal("not_stored", _("The server could not save this. Try again in a moment."))
    return Refusal("server_error", _("Something went wrong on the server. Nothing was changed."))
