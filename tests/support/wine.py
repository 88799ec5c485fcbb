"""The Windows zip, unpacked under Wine. What is mended here is Wine's own gaps, which Windows does not have."""

import shutil
import subprocess
import sys
import threading
import zipfile
from queue import SimpleQueue

from league.core.config import ROOT
from tests.support.forking import without_settings
from tests.support.needs import skip_unless_in_ci

# Compiled Rust asks this library for its random bytes.
FORWARDER = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Laptop:
    def __init__(self, folder):
        if not (shutil.which("wine") and shutil.which("ld")):
            skip_unless_in_ci("Wine or binutils is not installed")
        self.folder, prefix = folder, folder / "wine"
        self.environment = without_settings() | {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Python's own C runtime, which numpy needs; no Mono or Gecko; no browser of this machine's.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,iexplore.exe,winebrowser.exe,winemenubuilder.exe=d",
            "LC_ALL": "C.UTF-8",
        }
        self.environment.pop("DISPLAY", None)
        subprocess.run(["wineboot", "--init"], env=self.environment, check=True, capture_output=True, timeout=300)
        (folder / "forwarder.def").write_text(FORWARDER)
        library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
        subprocess.run(["ld", "-m", "i386pep", "--dll", "-e", "0", "-o", library, folder / "forwarder.def"], check=True)
        self.program = prefix / "drive_c/Kulüp İşleri/Batak Lig ş"
        with zipfile.ZipFile(_built(folder)) as files:
            files.extractall(self.program)

    def start(self, *arguments, **settings):
        command = ["wine", "cmd", "/c", "batak.cmd", *arguments]
        self.last_window = Window(command, self.program, self.environment | settings)
        return self.last_window

    def run(self, *arguments, **settings):
        window = self.start(*arguments, **settings)
        return window.process.wait(300), "".join(iter(window.lines.get, ""))

    def pull_the_plug(self):
        """Kills all that runs in this prefix, and nothing else."""
        for order in ("-k", "-w"):
            subprocess.run(["wineserver", order], env=self.environment, check=False, timeout=60)


class Window:
    """Under Wine, Python's standard streams must be pipes."""

    def __init__(self, command, folder, environment):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, cwd=folder, env=environment, **pipes)
        self.lines, self.shown = SimpleQueue(), ""
        threading.Thread(target=self._read, daemon=True).start()

    def until(self, words, times=1):
        while self.shown.count(words) < times:
            line = self.lines.get(timeout=180)
            assert line, self.shown
            self.shown += line
        return self.shown

    def _read(self):
        for line in self.process.stdout:
            self.lines.put(line.decode(errors="replace"))
        self.lines.put("")


def _built(folder):
    subprocess.run([sys.executable, "-m", "league.cli.windows", folder], cwd=ROOT, check=True)
    return next(folder.glob("*windows*.zip"))
