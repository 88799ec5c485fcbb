"""``batak serve``: migrates, then serves pages, sockets and jobs."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Any

import click
import ifaddr

from league.cli import lan
from league.core import runtime
from league.core.errors import SetupError


def listening_options(command: Callable[..., None]) -> Callable[..., None]:
    lan_help = "Serve the whole local network, and print its address as a QR code."
    for option in (
        click.option("--lan", "on_lan", is_flag=True, help=lan_help),
        click.option(
            "--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 picks a free one."
        ),
        click.option("--host", help="The address to listen on.  [default: 127.0.0.1]"),
    ):
        command = option(command)
    return command


@click.command()
@listening_options
def serve(host: str | None, port: int, on_lan: bool) -> None:
    """Migrate the database, then serve pages, tables and scheduled jobs."""
    run(host, port, on_lan)


def run(host: str | None, port: int, on_lan: bool, prepare: Callable[[Any], None] = lambda _app: None) -> None:
    if on_lan and host:
        raise click.UsageError("--lan listens on every interface, so it takes no --host")
    host = "0.0.0.0" if on_lan else host or "127.0.0.1"
    runtime.patch()
    import_module("league.operating.logs").to_standard_error()
    with import_module("league.startup").claiming_the_data():  # only now: it must see the patched standard library
        _serve(host, port, on_lan, prepare)


def _serve(host: str, port: int, on_lan: bool, prepare: Callable[[Any], None]) -> None:
    try:
        listener = runtime.listen(host, port)
    except OSError as error:
        raise SetupError(f"cannot listen on {host} port {port}: {error.strerror}") from error
    port = listener.getsockname()[1]
    invitation = _invite_the_hall(port) if on_lan else []
    # Imported only now: the settings must have their final values.
    app, startup = import_module("wsgi").app, import_module("league.startup")
    shown_host = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    prepare(app)
    with startup.running(app, f"http://{shown_host}:{port}") as greeting:
        click.echo("\n".join([greeting, *invitation]))
        runtime.serve(app, listener)


def _invite_the_hall(port: int) -> list[str]:
    """Sets the base of the site's links, which must work on a phone even when the organiser browses localhost."""
    chosen = os.environ.get("BATAK_BASE_URL")
    urls = [chosen] if chosen else [f"http://{address}:{port}" for address in lan.addresses(ifaddr.get_adapters())]
    if not urls:
        raise SetupError("this machine is on no network: join the hall's Wi-Fi or a phone's hotspot, and start again")
    os.environ["BATAK_BASE_URL"] = urls[0]
    return list(lan.invitation(urls[0], urls[1:]))
