"""Builds the verifier as one HTML file: ``python -m league.verify.offline FILE``.

It needs only the standard library, holds nothing of any site, and gives the same bytes from the same source. Its
program is offline.bundle.js, which ``npm run bundle`` makes from static/verify.
"""

import argparse
import base64
import hashlib
from functools import cache
from pathlib import Path
from string import Template

_ROOT = Path(__file__).parents[2]
_SHEETS = (
    "site/theme.css",
    "site/site.css",
    "site/forms.css",
    "tables/css/cards.css",
    "verify/verify.css",
    "verify/matches.css",
)


@cache
def html() -> bytes:
    template, program = Template(_read("templates/verify/offline.html")), _read("league/verify/offline.bundle.js")
    style = "".join(_read(f"static/{sheet}") for sheet in _SHEETS)
    return template.substitute(
        program=program, style=style, program_hash=_policy_hash(program), style_hash=_policy_hash(style)
    ).encode()


@cache
def sha256() -> str:
    return hashlib.sha256(html()).hexdigest()


def _read(path: str) -> str:
    """As text, so that a checkout's line ends change nothing."""
    return (_ROOT / path).read_text("utf-8")


def _policy_hash(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m league.verify.offline", description="Builds the offline verifier.")
    parser.add_argument("file", type=Path, help="where to write it, such as batak-verify.html")
    target = parser.parse_args().file
    try:
        target.write_bytes(html())
    except OSError as error:
        parser.error(f"cannot write {target}: {error.strerror}")
    print(f"{sha256()}  {target}")
