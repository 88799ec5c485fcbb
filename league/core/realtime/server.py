"""The Socket.IO server: who is connected, and the checks that every client's event passes."""

import logging
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

import orjson
from blinker import Signal
from flask import Flask, request
from flask_babel import gettext as _
from flask_socketio import ConnectionRefusedError, SocketIO
from sqlalchemy.exc import OperationalError

from league.core import limits, runtime
from league.core.config import config
from league.core.db import not_stored, wait_for_a_spare_connection, wait_for_writers
from league.core.errors import NotSignedIn, Refusal, TooMany, Unavailable
from league.core.process import process
from league.core.realtime.packets import UNREADABLE, MeasuredJson, MeasuredPacket

logger = logging.getLogger(__name__)
socketio = SocketIO()
disconnected = Signal("A socket has closed; the subject is its Connection.")

SILENCE_SECONDS = 24  # a phone that has said nothing for this long is offline; it must be under one move's time
_ANSWER_SECONDS = 10
_MOMENT_SECONDS = 0.1  # longer than a move waits for others to share its commit
Ack = dict[str, Any]
Handler = Callable[..., Ack | None]


@dataclass(slots=True, eq=False)
class Connection:
    sid: str
    person_id: str | None = None
    token_digest: str | None = None
    address: str | None = None
    write_now: Callable[[bytes], bool] | None = None
    events: int = 0
    counted_since: float = field(default_factory=time.monotonic)

    @property
    def player_id(self) -> str:
        if self.person_id is None:
            raise NotSignedIn("not_signed_in", _("Sign in first."))
        return self.person_id


class _Route(NamedTuple):
    handler: Handler
    fields: dict[str, type]
    is_metered: bool
    first_try: Handler | None


class SocketEvents:
    """A feature's socket events, as a blueprint is its pages."""

    def __init__(self) -> None:
        self.routes: dict[str, _Route] = {}

    def on(
        self, name: str, *, metered: bool = True, first_try: Handler | None = None, **fields: type
    ) -> Callable[[Handler], Handler]:
        """The handler gets the connection and the payload's ``fields``, checked. The event is always answered.

        One that is not ``metered`` counts towards the rate limit only when it is refused. A ``first_try`` gets the same
        arguments with no request context, which is slow to make; if it answers ``None``, the handler takes over.
        """

        def register(handler: Handler) -> Handler:
            self.routes[name] = _Route(handler, fields, metered, first_try)
            return handler

        return register


def install(app: Flask, connect: Callable[..., None], features: Iterable[SocketEvents]) -> None:
    app.wsgi_app = runtime.one_a_turn(app.wsgi_app)  # type: ignore[method-assign,assignment]
    socketio.init_app(
        app,
        async_mode=runtime.NAME,
        async_handlers=False,  # one client's events must be handled in the order sent
        client_manager=process(app).relay,
        max_http_buffer_size=limits.MAX_SOCKET_MESSAGE_BYTES,
        serializer=MeasuredPacket,
        json=MeasuredJson,
        ping_interval=SILENCE_SECONDS - _ANSWER_SECONDS,
        ping_timeout=_ANSWER_SECONDS,
        monitor_clients=False,  # see ``drop_the_silent``
    )
    app.wsgi_app = runtime.fit_websockets(app.wsgi_app, socketio.server.eio)  # type: ignore[method-assign,assignment]
    app.teardown_request(_drop_the_routing_error)
    socketio.on_event("connect", connect)
    socketio.on_event("disconnect", _forget)
    socketio.on_event("*", partial(_answer, "*", _Route(_refuse_unknown_event, {}, True, None)))
    for name, route in (each for feature in features for each in feature.routes.items()):
        socketio.on_event(name, partial(_answer, name, route))
        if route.first_try:
            socketio.server.on(name, partial(_try_first, app, route, socketio.server.handlers["/"][name]))


def drain() -> None:
    """Takes no more events, and lets those in hand be stored and answered."""
    process().is_closing = True
    time.sleep(_MOMENT_SECONDS)
    wait_for_writers()
    time.sleep(_MOMENT_SECONDS)


def drop_the_silent(_now: datetime) -> None:
    """In one sweep. Engine.IO's own monitor wakes the loop for each socket, and notices up to ten seconds late."""
    sockets = socketio.server.eio.sockets
    for sid, each in list(sockets.items()):
        if each.closed:
            sockets.pop(sid, None)
        elif not each.closing:
            each.check_ping_timeout()


def current_sid() -> str:
    return request.sid  # type: ignore[attr-defined]


def admit(connection: Connection) -> None:
    connections, held = process().connections, process().connections_held
    if len(connections) >= runtime.room_for_connections() * limits.SHARE_OF_CONNECTIONS_FOR_SOCKETS:
        raise ConnectionRefusedError(_("The site is full. Try again in a moment."), {"error": "too_many_connections"})
    if config().limits and (
        len(connections) >= limits.SOCKETS_OF_A_PROCESS
        or held[connection.address] >= limits.SOCKETS_FROM_ONE_ADDRESS
        or held[connection.person_id] >= limits.SOCKETS_OF_A_PERSON
    ):
        raise ConnectionRefusedError(_("Too many pages are open. Close some."), {"error": "too_many_connections"})
    carrier = socketio.server.eio.sockets.get(socketio.server.manager.eio_sid_from_sid(connection.sid, "/"))
    connection.write_now = runtime.direct_line(carrier)
    connections[connection.sid] = connection
    held.update(filter(None, (connection.person_id, connection.address)))


def require_room_to_follow(connection: Connection) -> None:
    if config().limits and len(socketio.server.rooms(connection.sid)) >= limits.ROOMS_OF_A_SOCKET:
        raise TooMany("too_many_followed", _("This connection follows too many tables and events."))


def enter(connection: Connection, *rooms: str) -> None:
    for room in rooms:
        socketio.server.enter_room(connection.sid, room)


def send_here(event: str, payload: dict[str, Any], recipients: Iterable[Connection]) -> None:
    """To sockets of this process: at once where the line is clear, and otherwise in their turn."""
    packet = b"42" + orjson.dumps([event, payload])  # Engine.IO's message, holding Socket.IO's event
    if waiting := [each.sid for each in recipients if not (each.write_now and each.write_now(packet))]:
        socketio.emit(event, payload, to=waiting, ignore_queue=True)


def _answer(name: str, route: _Route, *arguments: Any) -> Ack:
    connection = process().connections.get(current_sid()) or Connection(current_sid())  # it may just have closed
    try:
        _require_capacity(connection)
        if route.is_metered:
            wait_for_a_spare_connection()
        answer = route.handler(connection, *_checked_values(arguments, route.fields))
    except Exception as error:
        connection.events += 1
        return _refusal_for(error, name).as_json()
    connection.events += route.is_metered
    return {"ok": True, **(answer or {})}


def _try_first(app: Flask, route: _Route, otherwise: Handler, sid: str, *arguments: Any) -> Ack | None:
    state, answer = process(app), None
    if route.first_try and not state.is_closing and sid in state.connections:
        with app.app_context(), suppress(Refusal):  # the handler will give it, in the asker's language
            answer = route.first_try(state.connections[sid], *_checked_values(arguments, route.fields))
    return otherwise(sid, *arguments) if answer is None else {"ok": True, **answer}


def _drop_the_routing_error(_error: BaseException | None) -> None:
    """Flask finds no route for a socket's event. The error's traceback would keep the closed socket in memory."""
    request.routing_exception = None


def _refuse_unknown_event(_connection: Connection) -> None:
    raise Refusal("unknown_event", _("There is no such event."))


def _forget(*_reason: Any) -> None:
    held = process().connections_held
    if (connection := process().connections.pop(current_sid(), None)) is None:
        return
    for holder in filter(None, (connection.person_id, connection.address)):
        held[holder] -= 1
        if not held[holder]:
            del held[holder]
    try:
        disconnected.send(connection)
    except OperationalError as error:
        logger.error("the database failed: %s", error.orig)


def _checked_values(arguments: tuple[Any, ...], fields: dict[str, type]) -> list[Any]:
    if UNREADABLE in arguments:
        raise Refusal("invalid", _("The request could not be read."))
    payload = arguments[0] if len(arguments) == 1 and isinstance(arguments[0], dict) else {}
    for name, kind in fields.items():
        if type(payload.get(name)) is not kind:
            raise Refusal("invalid", _("“%(field)s” is missing or of the wrong type.", field=name))
        if kind is str and len(payload[name]) > limits.MAX_TEXT_LENGTH:
            raise Refusal("invalid", _("“%(field)s” is far too long.", field=name))
    return [payload[name] for name in fields]


def _require_capacity(connection: Connection) -> None:
    if process().is_closing:
        raise Unavailable("restarting", _("The server is restarting. Try again in a moment."))
    if (now := time.monotonic()) - connection.counted_since >= limits.SOCKET_EVENT_SECONDS:
        connection.events, connection.counted_since = 0, now
    if config().limits and connection.events >= limits.SOCKET_EVENTS:
        runtime.let_others_run()  # a flood is always there to be read, and would keep the loop to itself
        if connection.events == limits.SOCKET_EVENTS_BEFORE_HANGING_UP:
            socketio.server.disconnect(connection.sid)
        raise limits.too_many_requests()


def _refusal_for(error: Exception, event: str) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, OperationalError):
        logger.error("the database failed: %s", error.orig)
        return not_stored()
    logger.error("the event %s failed", event, exc_info=error)
    return server_error()


def server_error() -> Refusal:
    return Refusal("server_error", _("Something went wrong on the server. Nothing was changed."))
