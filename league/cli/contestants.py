"""The arena's players: a level, in this process, or a command that speaks as ``batak bot`` does."""

import json
import shlex
import subprocess
import tempfile
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Self

import click

from engine.bots.levels import choose
from engine.view import View
from league.cli.bot import prepare

MAX_QUOTED_BYTES = 200
SECONDS_TO_EXIT = 1


class Level:
    timed_in = "CPU time"

    def __init__(self, name: str, seed: int) -> None:
        prepare(name)
        self.name, self._seed = name, seed
        self.seconds: list[float] = []

    def act(self, view: View) -> str:
        began = time.process_time()
        action = choose(self.name, view, seed=self._seed, clock=time.process_time)
        self.seconds.append(time.process_time() - began)
        return action


class Command:
    """Whatever the command does wrong ends the arena with one line."""

    timed_in = "Time"

    def __init__(self, name: str, timeout: float) -> None:
        self.name, self._timeout = name, timeout
        self.seconds: list[float] = []

    def __enter__(self) -> Self:
        self._complaints = tempfile.TemporaryFile()
        try:
            self._process = subprocess.Popen(
                shlex.split(self.name) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._complaints,
                bufsize=0,  # a buffered pipe cannot be closed while a thread waits on it
            )
        except (OSError, ValueError) as error:
            self._complaints.close()
            reason = error.strerror if isinstance(error, OSError) else error
            raise click.UsageError(f"{self.name!r} is not a level, and cannot be run: {reason}.") from None
        return self

    def __exit__(self, *_: object) -> None:
        assert self._process.stdin
        with self._process, self._complaints:
            self._process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(SECONDS_TO_EXIT)
            self._process.kill()

    def act(self, view: View) -> str:
        answers: SimpleQueue[bytes] = SimpleQueue()
        began = time.monotonic()
        Thread(target=lambda: answers.put(self._ask(view)), daemon=True).start()
        try:
            answer = answers.get(timeout=self._timeout)
        except Empty:
            raise self._fault(f"gave no answer in {self._timeout} s; does it flush each line?") from None
        self.seconds.append(time.monotonic() - began)
        if not answer:
            raise self._fault(f"ended without answering{self._last_complaint()}.")
        action = answer.decode(errors="replace").strip()
        if action not in view["legal"]:
            raise self._fault(f"answered {action!r}, but the legal actions were {' '.join(view['legal'])}.")
        return action

    def _ask(self, view: View) -> bytes:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError):  # it has ended, which reading will show
            self._process.stdin.write(json.dumps(view).encode() + b"\n")
        with suppress(OSError, ValueError):  # the arena has given up on it
            return self._process.stdout.readline(MAX_QUOTED_BYTES)
        return b""

    def _last_complaint(self) -> str:
        self._complaints.seek(max(0, self._complaints.tell() - MAX_QUOTED_BYTES))
        lines = self._complaints.read(MAX_QUOTED_BYTES).decode(errors="replace").strip().splitlines()
        return f", after saying {lines[-1]!r}" if lines else ""

    def _fault(self, what: str) -> click.ClickException:
        return click.ClickException(f"{self.name!r} {what}")


Contestant = Level | Command
