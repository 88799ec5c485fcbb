"""A real ``batak serve`` on loopback, in a data folder of its own."""

import re
import subprocess
import sys
from pathlib import Path

from tests.support.forking import Forked, without_settings
from tests.support.services import free_port

PUBLIC_HOST = "batak.test"
BATAK = str(Path(sys.executable).with_name("batak"))


class Server:
    def __init__(self, data, command=None, **settings):
        """Given a ``command``, such as ``BATAK``, it starts as a user's does: seconds slower, and with no shortcuts."""
        self.data, self.command, self.port = Path(data), command, 0
        self.environment = without_settings() | {"BATAK_DATA": str(data), **settings}
        self.data.mkdir(parents=True, exist_ok=True)
        self.log = self.data / "server.log"
        if "BATAK_BASE_URL" in settings:  # the greeting will give that address, and not the port
            self.port = free_port()
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def public_url(self):
        """Plain http and not localhost, as on a club's Wi-Fi. Only the tests' Chromium knows the name."""
        return f"http://{PUBLIC_HOST}:{self.port}"

    def start(self):
        self.process = self.launch("serve", "--port", str(self.port))
        greeting = self.process.stdout.readline()
        assert "serving at" in greeting, self.log.read_text()
        self.port = self.port or int(re.search(r":(\d+)", greeting)[1])

    def launch(self, *arguments):
        if self.command is None and "BATAK_RUNTIME" not in self.environment:
            return Forked(arguments, self.environment, self.data, self.log)
        with self.log.open("a") as log:
            pipes = {"stdout": subprocess.PIPE, "stderr": log, "text": True}
            return subprocess.Popen([self.command or BATAK, *arguments], env=self.environment, cwd=self.data, **pipes)

    def setup_path(self):
        """The one-time link, which a site without an administrator prints after its greeting."""
        return re.search(r"/setup/\S+", self.process.stdout.readline())[0]

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def restart(self):
        self.kill()
        self.start()

    def stop(self):
        self.kill()
        assert "Traceback" not in self.log.read_text(), self.log.read_text()
