"""``batak verify``: checks archives and receipts offline, with no site and no database."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NoReturn

import click

from league.core.signing import fingerprint
from league.verify.checking import MAX_BYTES, Place, Verdict, verify_files

HEADLINES = {
    "verified": ("Verified.", "green"),
    "reservations": ("Verified, with reservations.", "yellow"),
    "nothing": ("Nothing to verify: these files hold no match that was dealt on the site.", "yellow"),
}
RESERVATIONS = {
    "missing_contribution": "a player's contribution is missing, so the server could have chosen between deals",
    "cut_short": "the match was ended early by the round's time or by an organiser",
    "ruling": "an organiser's ruling replaces the result, and no replay can check a ruling",
    "key_changed": "the files are not all signed with one key",
    "incomplete_chain": "an archive is missing between those given",
    "receipt_unchecked": "a receipt's match is in none of the archives",
}
PROVES = (
    "This proves that the deals follow from the listed seed and contributions, and the scores from legal play. "
    "If your own browser was honest, your receipt agrees and no contribution is missing, nobody chose or changed "
    "your deals."
)
DOES_NOT_PROVE = (
    "No verdict proves that the server never saw the cards (whoever runs it, or holds a backup, can), "
    "nor that partners did not talk. `batak fairplay` looks for play that knew too much."
)
UNCHECKED_NAMES = "The names are unchecked: a file has no signature on them, so anyone could have changed them."
PROGRESS_FROM_MATCHES = 100


def _public_key(context: click.Context, parameter: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    key = "".join(text.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", key):
        raise click.BadParameter("give the whole key, 64 hex digits, as the site's verify page lists it.")
    return key


FILES = click.argument(
    "files", metavar="FILE...", nargs=-1, required=True, type=click.Path(dir_okay=False, path_type=Path)
)
KEY = click.option("--key", metavar="HEX", callback=_public_key, help="Accept only files signed with this public key.")


@click.command()
@FILES
@KEY
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
def verify(files: tuple[Path, ...], key: str | None, as_json: bool) -> None:
    """Check archives and receipts, in any order, offline.

    Deals every match again from its seed, and replays it. Exits with 0 if the files are valid, 1 on a fault and 2 on
    a wrong call.
    """
    end_with(checked(contents_of(files), key), key, as_json)


def contents_of(files: Sequence[Path]) -> list[tuple[str, bytes]]:
    return [(click.format_filename(path), _read(path)) for path in files]


def checked(contents: Sequence[tuple[str, bytes]], key: str | None) -> Verdict:
    verdict = verify_files(contents, key, _show_progress)
    if sys.stderr.isatty():
        click.echo("\r\x1b[K", err=True, nl=False)
    return verdict


def end_with(verdict: Verdict, key: str | None, as_json: bool) -> NoReturn:
    click.echo(json.dumps(verdict.as_json()) if as_json else "\n".join(_report(verdict, key)))
    sys.exit(0 if verdict.ok else 1)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise click.UsageError(f"Cannot read {click.format_filename(path)}: {error.strerror}.") from None


def _show_progress(done: int, total: int) -> None:
    if total >= PROGRESS_FROM_MATCHES and sys.stderr.isatty():
        click.echo(f"\rReplaying match {done} of {total}", err=True, nl=False)


def _report(verdict: Verdict, key: str | None) -> Iterator[str]:
    if fault := verdict.fault:
        yield click.style(f"Fault ({fault.code}): {fault.message}", fg="red", bold=True)
        yield f"  at {_where(fault.place)}"
        if verdict.is_proof:
            yield "  This is proof that anyone can check: the fault lies wholly in what the key below has signed."
    else:
        headline, colour = HEADLINES[verdict.status]
        yield click.style(headline, fg=colour, bold=True)
        if not verdict.are_names_signed:
            yield click.style(f"  {UNCHECKED_NAMES}", fg="yellow")
        counts = verdict.counts
        yield f"  Archives: {counts.archives}. Receipts that agree: {counts.receipts}."
        yield f"  Matches dealt again and replayed: {counts.matches}. Deals: {counts.deals}."
        if counts.unplayed:
            yield f"  Not verified, as nothing was dealt (forfeits and paper results): {counts.unplayed}."
    for code, place in verdict.reserved:
        yield f"  Reservation ({code}): {RESERVATIONS[code]}" + (f": {_where(place)}." if place.as_json() else ".")
    for each in verdict.keys:
        yield f"  Key: {fingerprint(each)}" + (", the one that you gave." if each == key else ".")
    if verdict.keys and key is None:
        yield "  Anyone can sign a file with a key of their own: compare this one with the site's, or use --key."
    if verdict.keys:
        yield ""
        if verdict.status in ("verified", "reservations"):
            yield click.wrap_text(PROVES)
        yield click.wrap_text(DOES_NOT_PROVE)


def _where(place: Place) -> str:
    parts = place.as_json()
    if place.card is not None:
        # Unlike an id, an action may be any text.
        parts["card"] = json.dumps(place.card[:20])
    return ", ".join(f"{name} {value}" for name, value in parts.items())
