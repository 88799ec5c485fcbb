"""The strings that the source asks to have translated, and the Turkish that the catalogues give."""

from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from league.core.config import ROOT
from league.core.languages import CATALOGUES

_SOURCES = [("league/**.py", "python"), ("templates/**.html", "jinja2"), ("templates/**.txt", "jinja2")]
_KEYWORDS = DEFAULT_KEYWORDS | {"_l": None, "lazy_gettext": None}


def in_source():
    """(context, message) -> the file that first uses it."""
    found = extract_from_dir(
        ROOT,
        _SOURCES,
        {"templates/**.html": {"silent": "false"}},
        _KEYWORDS,
        directory_filter=lambda path: path.removeprefix(str(ROOT)).startswith(("/league", "/templates")),
    )
    used = {}
    for path, _line, message, _comments, context in found:
        used.setdefault((context, message), path)
    return used


def in_catalogues():
    for path in sorted((CATALOGUES / "tr").glob("*.po")):
        with path.open("rb") as file:
            yield from (message for message in read_po(file, locale="tr") if message.id)
