"""A bounded pool of long-lived, low-priority subprocesses, so that no live table waits while a computer thinks.

``concurrent.futures`` will not do: under green threads its process pool hangs on large payloads.
"""

import json
import logging
import os
import secrets
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from typing import Any

from flask_babel import gettext as _

from league.core.config import ROOT
from league.core.errors import Unavailable
from league.core.workers.process import ADDRESS

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 600  # far above a first compile on a busy machine; a worker that takes longer has hung
_ATTEMPTS = 3
_GREETING_SECONDS = 20

# In a group of its own, which Ctrl-C does not reach. In a session of its own, Linux would ignore its niceness.
_IN_THE_BACKGROUND: dict[str, Any] = {"process_group": 0}
if sys.platform == "win32":
    _IN_THE_BACKGROUND = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS}


class WorkFailed(Exception):
    """The function raised, or every worker that tried it died."""


def busy() -> Unavailable:
    return Unavailable("busy", _("The computer is busy. Try again in a moment."))


class _Worker:
    """It is called over a socket on loopback, since on Windows a read from a pipe would block every green thread."""

    def __init__(self) -> None:
        self._door, self._secret = socket.create_server(("127.0.0.1", 0)), secrets.token_hex(32)
        self._line: socket.socket | None = None
        self.process = subprocess.Popen(
            [sys.executable, "-m", "league.core.workers.process"],
            cwd=ROOT,
            env=os.environ | {ADDRESS: f"{self._door.getsockname()[1]} {self._secret}"},
            stdin=subprocess.DEVNULL,
            **_IN_THE_BACKGROUND,
        )

    def answer(self, call: bytes) -> dict[str, Any] | None:
        """``None`` if the process died or hung."""
        try:
            self._line = self._line or self._once_connected()
            self._line.sendall(call)
            with self._line.makefile("rb") as answers:
                return json.loads(answers.readline())
        except (OSError, ValueError):
            return None

    def close(self) -> None:
        with self.process:
            self.process.kill()
        for each in filter(None, (self._door, self._line)):
            each.close()

    def _once_connected(self) -> socket.socket:
        """Any program on the machine can knock, but only the worker knows the secret."""
        with self._door as door:
            door.settimeout(1)
            for _second in range(PATIENCE_SECONDS):
                if self.process.poll() is not None:
                    break
                with suppress(TimeoutError), ExitStack() as unless_ours:
                    line = unless_ours.enter_context(door.accept()[0])
                    line.settimeout(_GREETING_SECONDS)
                    if secrets.compare_digest(line.recv(len(self._secret)), self._secret.encode()):
                        line.settimeout(PATIENCE_SECONDS)
                        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                        unless_ours.pop_all()
                        return line
        raise ConnectionError("the worker did not start")


class Pool:
    """Up to ``size`` calls run at once and ``queue_limit`` more wait. Workers start when they are first needed."""

    def __init__(self, size: int, queue_limit: int) -> None:
        self._places = size + queue_limit
        self._turns = threading.Semaphore(size)
        self._idle: list[_Worker] = []
        self.callers = 0

    @property
    def is_full(self) -> bool:
        return self.callers >= self._places

    def require_room(self) -> None:
        if self.is_full:
            raise busy()

    def ask(self, function: str, *arguments: Any) -> Any:
        """Calls ``module:function`` with JSON values. Only the calling green thread waits."""
        self.require_room()
        self.callers += 1
        try:
            with self._turns:
                return self._call(function, json.dumps([function, arguments]).encode() + b"\n")
        finally:
            self.callers -= 1

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    def _call(self, function: str, call: bytes) -> Any:
        for _attempt in range(_ATTEMPTS):
            worker = self._idle.pop() if self._idle else _Worker()
            answer = worker.answer(call)
            if answer is None:
                logger.warning("worker %d died; another takes its place", worker.process.pid)
                worker.close()
                continue
            self._idle.append(worker)
            if "failure" in answer:
                raise WorkFailed(f"{function}: {answer['failure']}")
            return answer["answer"]
        raise WorkFailed(f"{function}: {_ATTEMPTS} workers died on it")
