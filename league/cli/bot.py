"""``batak bot``: a computer player that reads one view a line and answers one action a line."""

import json
import secrets
import sys
import time
from collections.abc import Iterator
from typing import BinaryIO

import click

from engine.bots.levels import LEVELS, BadView, choose, warm_up
from engine.view import View

MAX_LINE_BYTES = 1 << 20


@click.command()
@click.option("--level", required=True, type=click.Choice(LEVELS), help="How well it plays.")
@click.option("--seed", type=int, help="The same seed and view give the same action.  [default: a random one]")
def bot(level: str, seed: int | None) -> None:
    """Play as a computer player: one view a line in, as JSON, and one action a line out.

    A line that is not a possible view is answered with one line that begins with "error:".
    """
    if seed is None:
        seed = secrets.randbits(64)
    prepare(level)
    for line in _lines(sys.stdin.buffer):
        try:
            # CPU time: a busy machine makes the answer later, and no worse.
            click.echo(choose(level, _parsed(line), seed=seed, clock=time.process_time))
        except BadView as error:
            click.echo(f"error: {error}")


def prepare(level: str) -> None:
    if level == "hard":
        click.echo("Loading the hard player. The first time, it is compiled, which can take a minute.", err=True)
        warm_up()


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only enough is kept to tell so."""
    while line := stream.readline(MAX_LINE_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_LINE_BYTES)
        yield line


def _parsed(line: bytes) -> View:
    if len(line) > MAX_LINE_BYTES:
        raise BadView(f"the line is longer than {MAX_LINE_BYTES} bytes")
    try:
        view: View = json.loads(line.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise BadView("the line is not UTF-8") from None
    except RecursionError:
        raise BadView("the line is nested too deeply") from None
    except ValueError:
        raise BadView("the line is not JSON") from None
    return view
