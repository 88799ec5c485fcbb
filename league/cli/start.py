"""``batak start``: what a double-click runs."""

import os
from importlib import import_module

import click
from platformdirs import user_data_dir

from league.core import runtime


@click.command()
@click.option("--port", type=click.IntRange(1, 65535), help="The first to try.  [default: last time's, or 8000]")
@click.option("--recover", is_flag=True, help="Open a page at which the administrator chooses a new password.")
def start(port: int | None, recover: bool) -> None:
    """Serve the hall and open the site in a browser, or only open it if it is running.

    Unless BATAK_DATA says otherwise, the site is kept in the user's own folder.
    """
    os.environ["BATAK_DATA"] = os.environ.get("BATAK_DATA") or user_data_dir("Batak League", appauthor=False)
    click.echo("Batak League açılıyor… İlk açılış bir dakika sürebilir.\n(The first start may take a minute.)\n")
    runtime.patch()
    import_module("league.cli.launcher").launch(port, recover)  # only now: it must see the patched standard library
