"""``batak serve``, with socket events by which a benchmark switches one patch off at a time while the tables play."""

import gc
import sys
import time
from contextlib import ExitStack, contextmanager, nullcontext
from datetime import timedelta
from functools import partial
from types import SimpleNamespace
from unittest.mock import patch

from league.core import runtime

runtime.patch()

import engineio.socket  # noqa: E402

from league.cli import serve  # noqa: E402
from league.core.realtime import server as realtime  # noqa: E402
from league.core.realtime.server import socketio  # noqa: E402
from league.core.runtime import collector  # noqa: E402
from league.tables.jobs import downtime  # noqa: E402

STOCK_SEND, ONE_A_TURN = engineio.socket.Socket.send, runtime.one_a_turn
gate, switched_off, collections = SimpleNamespace(is_on=True), ExitStack(), []


@contextmanager
def no_direct_write():
    def emit(event, payload, recipients):
        socketio.emit(event, payload, to=[each.sid for each in recipients], ignore_queue=True)

    with patch.object(realtime, "send_here", emit), patch.object(engineio.socket.Socket, "send", STOCK_SEND):
        yield


def in_a_request_context():
    """The same first try, and so the same group commit, called as Flask-SocketIO calls a handler."""
    handlers = socketio.server.handlers["/"]
    act = handlers["act"]
    return patch.dict(
        handlers, act=lambda sid, *given: socketio._handle_event(partial(act, sid), "act", "/", sid, *given)
    )


@contextmanager
def stock_monitor():
    engine = socketio.server.eio
    engine.start_background_task(engine._service_task)
    yield
    engine.service_task_event.set()


@contextmanager
def setting(change, value, before):
    change(value)
    yield
    change(before)


@contextmanager
def thresholds_alone(*thresholds):
    idle = SimpleNamespace(collect=lambda *_generation: None)
    with patch.object(collector, "gc", idle), setting(lambda to: gc.set_threshold(*to), thresholds, gc.get_threshold()):
        yield


WITHOUT = {
    "nothing": nullcontext,
    "the direct write": no_direct_write,
    "the first try": in_a_request_context,
    "the sweep": stock_monitor,
    "the collector": partial(thresholds_alone, 700, 10, 10),
    "the collector, at a threshold of 10,000": partial(thresholds_alone, 10_000, 10, 10),
    "the gate": lambda: patch.object(gate, "is_on", False),
    "the switch interval": lambda: setting(sys.setswitchinterval, 0.005, sys.getswitchinterval()),
}


def switch_off(_sid, payload):
    """Answers with the CPU time of the longest garbage collection since the last switch."""
    switched_off.close()
    switched_off.enter_context(WITHOUT[payload["patch"]]())
    longest = max((end - start for start, end in zip(collections[::2], collections[1::2], strict=True)), default=0)
    collections.clear()
    return {"ok": True, "collection": longest}


def work_on_a_thread(_sid, _payload):
    """Stands for pairing or ranking a large field."""

    def spin():
        until = time.monotonic() + 1
        while time.monotonic() < until:
            sum(range(1000))

    runtime.off_loop(spin)
    return {"ok": True}


def switchable_gate(app):
    gated = ONE_A_TURN(app)
    return lambda *request: (gated if gate.is_on else app)(*request)


def add_events(_app):
    socketio.server.on("switch off", switch_off)
    socketio.server.on("work", work_on_a_thread)


if __name__ == "__main__":
    runtime.one_a_turn = switchable_gate
    downtime.GAP = timedelta(minutes=1)  # or a long stall would be credited, in views that the tables do not expect
    gc.callbacks.append(lambda *_phase: collections.append(time.thread_time()))
    serve.run(None, int(sys.argv[-1]), on_lan=False, prepare=add_events)
