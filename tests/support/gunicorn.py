"""The same site under gunicorn, on gevent."""

import os
import signal
import subprocess
import sys

from tests.support.server import Server
from tests.support.services import free_port


class Gunicorn(Server):
    def start(self):
        self.port = self.port or free_port()
        command = [sys.executable, "-m", "gunicorn", "-k", "gevent", "-b", f"127.0.0.1:{self.port}", "wsgi:app"]
        environment = self.environment | {"BATAK_RUNTIME": "gevent", "XDG_RUNTIME_DIR": str(self.data)}
        with self.log.open("a") as log:
            pipes = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
            self.process = subprocess.Popen(command, env=environment, cwd=self.data, start_new_session=True, **pipes)
        assert "serving at" in self.process.stdout.readline(), self.log.read_text()

    def kill(self):
        """The worker as well as its master."""
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()
