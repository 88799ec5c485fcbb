"""``batak fairplay``: looks in archives for pairs whose cards fit the hidden hands too well."""

import json
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from engine.bots import levels
from engine.bots.judging.evidence import FEWEST_DEALS, Record
from league.analysis.fair_play import pairs
from league.cli import verify
from league.core.signing import fingerprint

CAUTION = (
    "This is a statistic, and no proof. It was calibrated on computer players and not on people. Signalling by cards "
    "and talk at a real table are beyond it. A pair for which the computer stood in is left out of that match."
)
_DEALS_A_LINE = 10  # of progress, where there is no terminal to draw over


@click.command()
@verify.FILES
@verify.KEY
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def fairplay(files: tuple[Path, ...], key: str | None, as_json: bool) -> None:
    """Measure how much better each pair's cards fit the hidden hands than its own view explains.

    Works offline, and takes about a second of CPU a deal. Files that `batak verify` refuses get its refusal, and exit
    status 1.
    """
    contents = verify.contents_of(files)
    if not (verdict := verify.checked(contents, key)).ok:
        verify.end_with(verdict, key, as_json)
    if not levels.is_compiled():
        click.echo("The solver is compiled on its first use, which may take a minute.", err=True)
    archives = import_module("league.analysis.fair_play.archives")  # only now: a refusal must not wait for numba
    played = archives.Played.read(contents)
    records = pairs.records(_counted(archives.weighed(played), verdict.counts.deals))
    found = [_as_json(pair, record, played.names) for pair, record in records.items()]
    if as_json:
        click.echo(json.dumps({"pairs": found} | {name: verdict.as_json()[name] for name in ("names", "keys")}))
        return
    lines = [line for pair in found for line in _in_words(pair)] or ["These files hold no deal that was played."]
    lines += [f"Key: {fingerprint(each)}" for each in verdict.keys]
    click.echo("\n".join([*([] if verdict.are_names_signed else [verify.UNCHECKED_NAMES]), *lines, ""]))
    click.echo(click.wrap_text(CAUTION))


def _counted(deals: Iterator[pairs.WeighedDeal], total: int) -> Iterator[pairs.WeighedDeal]:
    for done, deal in enumerate(deals, 1):
        if sys.stderr.isatty():
            click.echo(f"\rDeal {done} of {total}", err=True, nl=done == total)
        elif done % _DEALS_A_LINE == 0 or done == total:
            click.echo(f"Deal {done} of {total}", err=True)
        yield deal


def _as_json(pair: pairs.Pair, record: Record, names: dict[str, str]) -> dict[str, Any]:
    return {
        "players": list(pair),
        "names": [names.get(player, player) for player in pair],
        "deals": len(record),
        "flagged": record.is_flagged,
        **{
            name: {"deviations": round(part.deviations, 1), "share": round(part.share, 2)}
            for name, part in record.parts.items()
        },
        "look_at": [{"match": match, "deal": deal, "card": card} for match, deal, card in record.to_look_at],
    }


def _in_words(pair: dict[str, Any]) -> Iterator[str]:
    # A file's control characters must not reach a terminal.
    names = " & ".join("".join(filter(str.isprintable, name[:80])) for name in pair["names"])
    if not pair["flagged"]:
        finding = "too few to tell" if pair["deals"] < FEWEST_DEALS else "nothing stands out"
        yield f"{names}: deals {pair['deals']}, {finding}."
        return
    yield click.style(f"{names}: deals {pair['deals']}, worth a look.", fg="yellow", bold=True)
    for name in ("declaring", "defending"):
        deviations, share = pair[name]["deviations"], pair[name]["share"]
        yield f"  In {name}: {deviations:+.1f} standard deviations; {share:.0%} of what seeing every card would give."
    for each in pair["look_at"]:
        yield f"  Look at match {each['match']}, deal {each['deal']}, trick {(each['card'] + 3) // 4}."
