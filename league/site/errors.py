"""Every refusal and failure, as JSON for the API and as a page or a message for people."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, current_app, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_wtf.csrf import CSRFError
from marshmallow import Schema, fields
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException

from league.core.confirming import NeedsConfirmation
from league.core.db import db, not_stored
from league.core.errors import Conflict, NotSignedIn, Refusal
from league.core.limits import MAX_FAULTS_TOLD, MAX_TEXT_LENGTH
from league.core.web import API_PREFIX, too_deep


class Error(Schema):
    error = fields.String(required=True, metadata={"description": "A code for programs."})
    message = fields.String(required=True, metadata={"description": "In the language of `Accept-Language`."})


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, _refused)
    app.register_error_handler(NeedsConfirmation, _ask)
    app.register_error_handler(HTTPException, _failed)
    app.register_error_handler(OperationalError, _not_stored)
    app.register_error_handler(RecursionError, lambda _error: _refused(too_deep()))


def _ask(asking: NeedsConfirmation) -> str:
    return render_template(
        "site/confirm.html", question=asking.question, back=_page_that_posted() or url_for("site.home")
    )


def _refused(refusal: Refusal) -> ResponseReturnValue:
    if request.path.startswith(API_PREFIX):
        challenge = {"WWW-Authenticate": "Bearer"} if isinstance(refusal, NotSignedIn) else {}
        return refusal.as_json(), refusal.status, challenge
    came_from = _page_that_posted()
    if isinstance(refusal, NotSignedIn):
        wanted = came_from if request.method == "POST" else request.full_path.rstrip("?")
        return redirect(url_for("accounts.sign_in", next=wanted))
    if came_from and refusal.status in (Refusal.status, Conflict.status):
        flash(refusal.message, "bad")
        return redirect(came_from)
    return render_template("site/error.html", refusal=refusal), refusal.status


def _not_stored(error: OperationalError) -> ResponseReturnValue:
    """A full disk or a lost database. A page would need the database too, so people get plain text."""
    current_app.logger.error("the database failed: %s", error.orig)
    refusal = not_stored()
    if request.path.startswith(API_PREFIX):
        return refusal.as_json(), refusal.status
    return refusal.message, refusal.status, {"Content-Type": "text/plain; charset=utf-8"}


def _failed(error: HTTPException) -> ResponseReturnValue:
    db.session.rollback()
    code, message = _explained(error)
    refusal = Refusal(code, message)
    refusal.status = error.code or 500
    headers = [header for header in error.get_headers() if header[0] == "Allow"]
    if request.path.startswith(API_PREFIX):
        return refusal.as_json(), refusal.status, headers
    return render_template("site/error.html", refusal=refusal), refusal.status, headers


def _explained(error: HTTPException) -> tuple[str, str]:
    if isinstance(error, CSRFError):
        return "csrf", _("This form has expired. Go back, reload the page and try again.")
    if by_location := getattr(error, "data", {}).get("messages"):
        lines = (line for faults in by_location.values() for line in _faults(faults))
        told = " ".join(islice(lines, MAX_FAULTS_TOLD))
        return "invalid", f"{told} …" if next(lines, None) else told
    return {
        404: ("not_found", _("There is nothing at this address.")),
        405: ("method_not_allowed", _("This address does not take that kind of request.")),
        413: ("too_large", _("That is too large.")),
        414: ("too_large", _("This address is too long.")),
        429: ("too_many_requests", _("Too many requests. Wait a little and try again.")),
        431: ("too_large", _("The request's headers are too long. In a browser, clear this site's cookies.")),
        500: ("server_error", _("Something went wrong on the server. Nothing was changed.")),
    }.get(error.code or 500, ("bad_request", _("The request could not be read.")))


def _faults(messages: Any, path: str = "") -> Iterator[str]:
    if isinstance(messages, dict):
        for key, inner in messages.items():
            yield from _faults(inner, path if key == "_schema" else f"{path}.{key}".lstrip("."))
    else:
        yield f"{path or 'body'}: {' '.join(messages)}"


def _page_that_posted() -> str | None:
    """A confirmation has no address to go back to, so it names the page at which it was asked."""
    address = request.referrer or ""
    with suppress(HTTPException):  # the form itself was refused
        address = request.form.get("asked_at", address)
    if len(address) > MAX_TEXT_LENGTH:
        return None
    try:
        referrer = urlsplit(address)
    except ValueError:
        return None
    if request.method != "POST" or referrer.netloc != request.host or referrer.path.startswith("//"):
        return None
    if referrer.path == request.path and request.url_rule and "GET" not in (request.url_rule.methods or ()):
        return None  # a confirmation or a refused form, whose address cannot be opened
    return referrer._replace(scheme="", netloc="").geturl() or None
