"""Runs ``batak`` commands as real processes, forked from one that has imported the site already.

Importing is most of what a start costs. Each reads its own settings and builds its own app.
"""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from functools import cache
from pathlib import Path

from league.core.config import ROOT

_asking = threading.Lock()


def without_settings():
    return {name: value for name, value in os.environ.items() if not name.startswith("BATAK_")}


@cache
def _parent():
    """It ends, and kills what it started, when this process does."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [sys.executable, "-m", "tests.support.fork_parent"]
    return subprocess.Popen(command, cwd=ROOT, env=without_settings(), **pipes)


def _ask(**request):
    with _asking:
        print(json.dumps(request), file=_parent().stdin, flush=True)
        return json.loads(_parent().stdout.readline())


class Forked:
    """As much of ``Popen`` as the tests use. Standard output is a pipe, and standard error is added to ``log``."""

    def __init__(self, arguments, environment, cwd, log):
        self.args, self.returncode = [str(argument) for argument in arguments], None
        with tempfile.TemporaryDirectory() as folder:
            pipe = Path(folder) / "stdout"
            os.mkfifo(pipe)
            self.pid = _ask(arguments=self.args, environment=environment, cwd=str(cwd), out=str(pipe), log=str(log))
            self.stdout = pipe.open()

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask(poll=self.pid)
        return self.returncode

    def wait(self, timeout=120):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired(self.args, timeout)
            time.sleep(0.01)
        return self.returncode

    def communicate(self, timeout=120):
        self.wait(timeout)
        if self.stdout.closed:
            return "", None
        with self.stdout:
            return self.stdout.read(), None

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def batak(*arguments, data, **settings):
    """Runs a command to its end, on the site whose data folder is ``data``."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder) / "stderr"
        process = Forked(arguments, {"BATAK_DATA": str(data), **settings}, folder, log)
        printed, _ = process.communicate()
        return subprocess.CompletedProcess(process.args, process.returncode, printed, log.read_text())


def refusal(*arguments, data, **settings):
    """The one line with which a command fails."""
    done = batak(*arguments, data=data, **settings)
    assert done.returncode != 0
    (line,) = done.stderr.splitlines()
    return line
