"""``batak arena``: two levels or bot commands play the same boards from both sides."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack

import click

from engine.bots.duel import Board, Estimate, play_board
from engine.bots.levels import LEVELS
from league.cli.contestants import Command, Contestant, Level

PROGRESS_SECONDS = 10


@click.command()
@click.argument("a")
@click.argument("b")
@click.option("--boards", default=100, show_default=True, type=click.IntRange(1), help="Each is played twice.")
@click.option("--seed", default=0, show_default=True, help="Picks the boards, and seeds the levels.")
@click.option(
    "--timeout", default=120, show_default=True, type=click.IntRange(1, 86_400), help="Seconds for a command's answer."
)
def arena(a: str, b: str, boards: int, seed: int, timeout: int) -> None:
    """Measure A against B in points a deal, with a 95% interval.

    A and B are each easy, medium, hard, or a command that speaks as "batak bot" does, in quotes if it has arguments.
    """
    with ExitStack() as stack:
        sides: list[Contestant] = [
            Level(name, seed) if name in LEVELS else stack.enter_context(Command(name, timeout)) for name in (a, b)
        ]
        played = _play(sides, boards, seed)
    if sys.stderr.isatty():
        _show_progress("")
    click.echo("\n".join(_report(sides, played)))
    if len(played) < boards:
        raise click.Abort


def _play(sides: Sequence[Contestant], boards: int, seed: int) -> list[Board]:
    """Ctrl-C keeps the boards that were finished."""
    played: list[Board] = []
    shown_at = time.monotonic()
    try:
        for number in range(1, boards + 1):
            played.append(play_board(sides[0].act, sides[1].act, f"{seed} {number}"))
            if time.monotonic() - shown_at >= (0.2 if sys.stderr.isatty() else PROGRESS_SECONDS):
                _show_progress(f"Board {number} of {boards}: {_in_words(Estimate.over(played))}")
                shown_at = time.monotonic()
    except KeyboardInterrupt:
        if not played:
            raise
    return played


def _show_progress(line: str) -> None:
    if sys.stderr.isatty():
        click.echo(f"\r\x1b[K{line}", err=True, nl=False)
    else:
        click.echo(line, err=True)


def _in_words(estimate: Estimate) -> str:
    mean, margin = estimate
    interval = (
        "no interval from one board" if margin is None else f"95% interval {mean - margin:+.1f} to {mean + margin:+.1f}"
    )
    return f"{mean:+.1f} points a deal ({interval})"


def _report(sides: Sequence[Contestant], boards: Sequence[Board]) -> Iterator[str]:
    yield f"{sides[0].name} against {sides[1].name}: {_in_words(Estimate.over(boards))}"
    yield f"  Boards: {len(boards)}, each played from both sides."
    for place, side in enumerate(sides):
        made = [each.is_made for board in boards for each in board if each.declaring_side == place]
        yield (
            f"  {side.name} made {sum(made)} of its {len(made)} contracts. {side.timed_in} a move: "
            f"mean {1000 * sum(side.seconds) / len(side.seconds):.1f} ms, longest {1000 * max(side.seconds):.0f} ms."
        )
