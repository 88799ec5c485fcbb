"""``batak demo``: serves a club that computer players have played in, apart from any real site."""

import os
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from league.cli.serve import listening_options, run
from league.core.times import utc_now

_OF_A_REAL_SITE = ("BATAK_BACKUP_FOLDER", "BATAK_DATABASE_URL", "BATAK_REDIS_URL", "BATAK_SMTP_URL")


@click.command()
@listening_options
def demo(host: str | None, port: int, on_lan: bool) -> None:
    """Serve a club of computer players: a finished season, a running cup and live tables to watch.

    It lives in the folder "demo" inside the data folder, and touches nothing else.
    """
    folder = Path(os.environ.get("BATAK_DATA") or "data").expanduser() / "demo"
    os.environ["BATAK_DATA"] = str(folder)
    for setting in _OF_A_REAL_SITE:
        os.environ.pop(setting, None)
    run(host, port, on_lan, partial(_prepare, folder))


def _prepare(folder: Path, app: Any) -> None:
    club, is_built = import_module("league.demo"), folder / "built"
    for unfinished in () if is_built.exists() else folder.glob("batak.sqlite3*"):
        unfinished.unlink()
    with app.app_context():
        import_module("league.startup").migrate()
        for stage in () if is_built.exists() else club.build(utc_now()):
            click.echo(f"Computer players are playing {stage}…", err=True)
        is_built.touch()
        club.keep_playing()
