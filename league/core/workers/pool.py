"""A bounded pool of long-lived, low-priority subprocesses, so that no live table waits while a computer thinks.

``concurrent.futures`` will not do: under green threads its process pool hangs on large payloads.
"""

import json
import logging
import os
import subprocess
import sys
import threading
from typing import Any

from flask_babel import gettext as _

from league.core.config import ROOT
from league.core.errors import Unavailable

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 600  # far above a first compile on a busy machine; a worker that takes longer has hung
_ATTEMPTS = 3


class WorkFailed(Exception):
    """The function raised, or every worker that tried it died."""


def busy() -> Unavailable:
    return Unavailable("busy", _("The computer is busy. Try again in a moment."))


class _Worker:
    def __init__(self) -> None:
        command = [sys.executable, "-m", "league.core.workers.process"]
        # Both ends are kept: eventlet would spin for ever on a write to a pipe whose reader has died.
        self._calls = os.pipe()
        # In a group of its own, which Ctrl-C does not reach. In a session of its own, Linux would ignore its niceness.
        self.process = subprocess.Popen(
            command, cwd=ROOT, stdin=self._calls[0], stdout=subprocess.PIPE, process_group=0
        )

    def answer(self, call: bytes) -> dict[str, Any] | None:
        """``None`` if the process died. A call is a few kilobytes, which the pipe takes at once."""
        assert self.process.stdout
        watchdog = threading.Timer(PATIENCE_SECONDS, self.process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            os.write(self._calls[1], call)
            return json.loads(self.process.stdout.readline())
        except ValueError:
            return None
        finally:
            watchdog.cancel()

    def close(self) -> None:
        with self.process:
            self.process.kill()
        for end in self._calls:
            os.close(end)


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
