"""Installed from a wheel or a git URL, the site serves its pages and tables from outside the checkout."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
import requests

from league.core.config import ROOT
from tests.support.api import Api
from tests.support.needs import skip_unless_in_ci
from tests.support.server import Server
from tests.support.sockets import RemoteSeat, mover, sit_down

OFFLINE = ("--quiet", "--no-deps", "--no-index", "--no-build-isolation")


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", *OFFLINE, ROOT, cwd=folder)
    return next(folder.glob("batak_league-*.whl"))


def git_url(_folder):
    if not (ROOT / ".git").exists():
        skip_unless_in_ci("this copy of the source is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_pages_and_tables(source, tmp_path):
    environment = tmp_path / "environment"
    venv.create(environment)
    python = environment / "bin" / "python"
    # It borrows the locked libraries by path, which leaves out the checkout's own editable install.
    packages = Path(sysconfig.get_path("purelib", vars={"base": environment}))
    (packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    run(python, "-m", "pip", "install", *OFFLINE, "--ignore-installed", source(tmp_path), cwd=tmp_path)
    assert run(python, "-c", "import league; print(league.__file__)", cwd=tmp_path).startswith(str(packages))

    server, seats = Server(tmp_path / "data", command=environment / "bin" / "batak"), []
    try:
        match, accounts, _ = Api(server.url).live_match()
        for path in ("/healthz", "/verify", f"/tables/{match}", "/static/vendor/socket.io/socket.io.esm.min.js"):
            assert requests.get(server.url + path, timeout=30).status_code == 200
        assert "Giriş yap" in requests.get(server.url, timeout=30).text
        seats += [RemoteSeat(server.url, match, account) for account in accounts]
        sit_down(seats)
        assert mover(seats).act("pass")["ok"]
    finally:
        for seat in seats:
            seat.close()
        server.stop()
