"""Turkish and English. The source strings are English; the catalogues are compiled in memory at start."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from flask import Flask, g, has_request_context, request
from flask_babel import Babel, Domain
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from league.core.config import config

LANGUAGES = {"tr": "Türkçe", "en": "English"}
DEFAULT = "tr"
COOKIE = "language"
CATALOGUES = Path(__file__).parents[1] / "translations"


def language() -> str:
    """The page's or the visitor's choice, else the browser's language, else Turkish."""
    if not has_request_context():
        return DEFAULT
    chosen = g.get("language") or request.cookies.get(COOKIE, "")
    return chosen if chosen in LANGUAGES else _preferred(request.headers.get("Accept-Language", ""))


@lru_cache(maxsize=256)
def _preferred(header: str) -> str:
    """Remembered, since every string on a page asks."""
    accepted = parse_accept_header(header, LanguageAccept)
    wanted = (tag.replace("_", "-").partition("-")[0].lower() for tag, quality in accepted if quality)
    return next((tag for tag in wanted if tag in LANGUAGES), DEFAULT)


@cache
def _translations(tag: str) -> Translations:
    merged = Translations()
    for path in sorted((CATALOGUES / tag).glob("*.po")):
        compiled = BytesIO()
        write_mo(compiled, read_po(BytesIO(path.read_bytes()), locale=tag))
        compiled.seek(0)
        merged.merge(Translations(compiled))
    return merged


class _SourceCatalogues(Domain):
    def get_translations(self) -> Translations:
        return _translations(language())


def install(app: Flask) -> None:
    babel = Babel(
        app,
        default_locale=DEFAULT,
        locale_selector=language,
        timezone_selector=lambda: g.get("zone") or config().zone.key,
    )
    babel.domain_instance = _SourceCatalogues()
    app.context_processor(lambda: {"language": language(), "languages": LANGUAGES})
