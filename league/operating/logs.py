"""The server's log. Nothing logs a secret on purpose; this keeps one out of an error's own words too."""

import logging
import re
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from flask import Flask, request

_SECRETS = re.compile(
    r"""
    (?<=^DETAIL:\ \ ).* | (?<=^CONTEXT:\ \ ).*     # PostgreSQL quotes the row that it refused
    | (?<=://)[^/\s]*(?=@)                          # a user and password in an address
    | \b[0-9a-f]{64}\b                              # a seed, a contribution or a key
    | (?<![\w-])(?=[\w-]*[A-Z])[\w-]{32}(?![\w-])   # a token
    | \b[SHDC][2-9TJQKA]\b                          # a card
    """,
    re.VERBOSE | re.MULTILINE,
)


class Discreet(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")

    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub("[hidden]", super().format(record))


def to_standard_error() -> None:
    _send_to(logging.StreamHandler())


def to_file(path: Path) -> None:
    """For a launcher's window: on Windows, a click in it holds up whoever writes there, and so every table."""
    _send_to(RotatingFileHandler(path, maxBytes=2_000_000, backupCount=1, encoding="utf-8", delay=True))
    logging.captureWarnings(True)


def _send_to(handler: logging.Handler) -> None:
    """The site's own news, and the libraries' warnings."""
    handler.setFormatter(Discreet())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("league").setLevel(logging.INFO)


def install(app: Flask) -> None:
    def by_its_route(failure: Any) -> None:
        """Flask would give the path, which may be a one-time link."""
        app.logger.error("%s %s failed", request.method, request.url_rule, exc_info=failure)

    app.log_exception = by_its_route  # type: ignore[method-assign, assignment]
