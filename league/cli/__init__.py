"""The ``batak`` command."""

import io
import os
import sys
from importlib import import_module

import click

from league.core.errors import SetupError

COMMANDS = ("start", "serve", "demo", "verify", "fairplay", "bot", "arena", "backup", "restore", "move", "recover")


class _Commands(click.Group):
    """Imports a command only when it is called: ``verify`` must not wait for the server's libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"league.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except SetupError as error:
            raise click.ClickException(str(error)) from error
        except click.UsageError as error:
            error.ctx = None  # one line, without the usage text
            raise


@click.group(cls=_Commands)
@click.version_option(package_name="batak-league")
def main() -> None:
    """Batak League: tournaments and leagues for Batak, with deals that anyone can audit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a code page may lack ş, or the blocks of a QR code
            stream.reconfigure(errors="backslashreplace")
    os.umask(0o077)  # the database holds the seeds, and its folder may be one that others can enter
