"""The one way to say no."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class Refusal(Exception):
    """A request that changed nothing. ``code`` is for programs; ``message`` is in the asker's language."""

    status = 422

    def __init__(self, code: str, message: str, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.message = message
        self.details = details

    def as_json(self) -> dict[str, Any]:
        return {"error": self.code, "message": self.message, **self.details}


class NotSignedIn(Refusal):
    status = 401


class Forbidden(Refusal):
    status = 403


class NotFound(Refusal):
    status = 404


class Conflict(Refusal):
    """Well formed, but not possible as things stand."""

    status = 409


class TooMany(Refusal):
    status = 429


class Unavailable(Refusal):
    """The site cannot do it now, through no fault of the asker's."""

    status = 503


@contextmanager
def refusals_about(place: str) -> Iterator[None]:
    """Says which of many things a refusal concerns, such as a row."""
    try:
        yield
    except Refusal as refusal:
        refusal.message = f"{place}: {refusal.message}"
        raise


class SetupError(Exception):
    """A mistake in the site's settings or data folder, told to whoever runs it in one line."""
