"""A real ``batak serve`` on loopback, in a data folder of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path

PUBLIC_HOST = "batak.test"
BATAK = str(Path(sys.executable).with_name("batak"))


class Server:
    def __init__(self, data, command=BATAK, **settings):
        self.data, self.command, self.port = Path(data), command, 0
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("BATAK_")}
        self.environment = inherited | {"BATAK_DATA": str(data), **settings}
        self.data.mkdir(parents=True, exist_ok=True)
        self.log = self.data / "server.log"
        self.start()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def public_url(self):
        """Plain http and not localhost, as on a club's Wi-Fi. Only the tests' Chromium knows the name."""
        return f"http://{PUBLIC_HOST}:{self.port}"

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [self.command, "serve", "--port", str(self.port)],
                env=self.environment,
                cwd=self.data,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        greeting = self.process.stdout.readline()
        assert "serving at" in greeting, self.log.read_text()
        self.port = int(re.search(r":(\d+)", greeting)[1])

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
