"""The yardstick: stock Flask-SocketIO on eventlet, relaying one message to a room. No rules and no storage.

It is given every advantage that leaves it stock: the message is one string, encoded once for all four sockets.
"""

import eventlet

eventlet.monkey_patch()

import socket  # noqa: E402

import eventlet.wsgi  # noqa: E402
from flask import Flask  # noqa: E402
from flask_socketio import SocketIO, emit, join_room  # noqa: E402

app = Flask(__name__)
socketio = SocketIO(app, async_mode="eventlet")
message = {"text": ""}


@socketio.on("size")
def size(payload):
    message["text"] = "x" * (payload["bytes"] - len('{"text":""}'))
    return {"ok": True}


@socketio.on("join")
def join(payload):
    join_room(payload["match"])
    return {"ok": True}


@socketio.on("act")
def act(payload):
    emit("view", message, to=payload["match"])
    return {"ok": True, "version": payload["version"] + 1}


if __name__ == "__main__":
    listener = eventlet.listen(("127.0.0.1", 0), backlog=1024)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    eventlet.wsgi.server(listener, app, max_size=20_000, log_output=False)
