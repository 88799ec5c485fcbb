"""``batak serve``: migrates, then serves pages, sockets and jobs."""

import os
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import closing
from importlib import import_module
from typing import Any, NoReturn

import click

from league.core import qr, runtime
from league.core.errors import SetupError

EVERY_INTERFACE = "0.0.0.0"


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
    host = EVERY_INTERFACE if on_lan else host or "127.0.0.1"
    runtime.patch()
    import_module("league.operating.logs").to_standard_error()
    with import_module("league.startup").claiming_the_data():  # only now: it must see the patched standard library
        try:
            listener = runtime.listen(host, port)
        except OSError as error:
            raise SetupError(f"cannot listen on {host} port {port}: {error.strerror}") from error
        starts_again = serve_on(listener, on_lan, _greet, prepare)
    if starts_again:
        start_again()


def serve_on(
    listener: socket.socket,
    on_lan: bool,
    greet: Callable[[str, str], None],
    prepare: Callable[[Any], None] = lambda _app: None,
) -> bool:
    """``greet`` gets the greeting and this machine's own address. Says whether the site must start again."""
    app, startup = import_module("wsgi").app, import_module("league.startup")
    state, lifecycle = import_module("league.core.process").process(app), import_module("league.operating.lifecycle")
    host, port = listener.getsockname()[:2]
    shown_host = {EVERY_INTERFACE: "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    prepare(app)
    state.can_stop_itself = True
    with (
        closing(listener),
        startup.running(app, own_url := f"http://{shown_host}:{port}", port if on_lan else None) as greeting,
    ):
        with app.app_context():
            greet(greeting, own_url)
        runtime.serve(app, listener, lambda: lifecycle.is_time_to_stop(app))
    return bool(state.stop and state.stop.starts_again)


def start_again() -> NoReturn:
    """As a new process, so that nothing of the site that was is left in memory."""
    command = [sys.executable, *sys.orig_argv[1:]]
    if sys.platform == "win32":  # its exec does the same, but splits an argument at its spaces
        subprocess.Popen(command)
        os._exit(0)
    os.execv(sys.executable, command)


def _greet(greeting: str, _own_url: str) -> None:
    state = import_module("league.core.process")
    click.echo("\n".join([greeting, *(_invitation(state.site_address()) if state.process().network else ())]))


def _invitation(url: str | None) -> Iterator[str]:
    if url is None:
        yield "This machine is on no network. Join the hall's Wi-Fi or a phone's hotspot; the site will notice."
        return
    yield f"Phones on the same Wi-Fi can scan this, or type {url}"
    for line in qr.blocks(url).splitlines():
        yield click.style(line, fg="bright_white", bg="black")
    yield "If they cannot connect, open /administration on this machine."
