"""``batak serve``: migrates, then serves pages, sockets and jobs."""

import logging
from importlib import import_module

import click

from league import runtime
from league.errors import SetupError


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks a free one.")
def serve(host: str, port: int) -> None:
    """Migrate the database, then serve pages, tables and scheduled jobs."""
    runtime.patch()
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    try:
        listener = runtime.listen(host, port)
    except OSError as error:
        raise SetupError(f"cannot listen on {host} port {port}: {error.strerror}") from error
    # Imported only now: the site's modules must see the patched standard library.
    app, startup = import_module("wsgi").app, import_module("league.startup")
    shown_host = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    with startup.running(app, f"http://{shown_host}:{listener.getsockname()[1]}") as greeting:
        click.echo(greeting)
        runtime.serve(app, listener)
