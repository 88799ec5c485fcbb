"""Every request's address, headers and form are measured here before anything parses them. See docs/limits.md.

JSON is measured by ``league.core.web`` and a socket's message by ``league.core.realtime.server``.
"""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Request, abort, request
from werkzeug.datastructures import ImmutableMultiDict, MultiDict

from league.accounts import access, people
from league.core import runtime
from league.core.errors import Refusal
from league.core.limits import MAX_REQUEST_BYTES, MAX_TEXT_LENGTH, MOST_BACKUP_MEGABYTES
from league.core.web import API_PREFIX, text_too_long


class Allowance(NamedTuple):
    size: int  # in bytes
    fields: int
    escapes: int  # bytes written as %XX, which are decoded one by one
    takes_a_file: bool = False
    long_fields: tuple[str, ...] = ()  # which their own form measures
    most_streamed: int = 0  # an administrator's file may pass ``size``, and Werkzeug then writes it to disk as it comes


ORDINARY_FORM = Allowance(16 * 1024, 200, 4_000)
_ROSTER = Allowance(MAX_REQUEST_BYTES, 500, 100_000, True, ("text", "list", "choices"))  # with a page of its preview
_ONE_FILE = Allowance(MAX_REQUEST_BYTES, 10, 100, takes_a_file=True)
_ROW_FOR_EACH_PLAYER = Allowance(1024 * 1024, 5_000, 100_000)
LARGE_FORMS = {
    "roster.upload": _ROSTER,
    "roster.confirm": _ROSTER,
    "rosters_api.upload": _ROSTER,
    "logo.change": _ONE_FILE,
    "accounts_api.change_logo": _ONE_FILE,
    "running.upload": _ONE_FILE._replace(most_streamed=MOST_BACKUP_MEGABYTES * 2**20),
    "about.edit": Allowance(256 * 1024, 20, 80_000, long_fields=("description", "clauses")),
    "private_list.show": Allowance(256 * 1024, 400, 80_000),
    "season.roll_over": _ROW_FOR_EACH_PLAYER,
    "guests.passes": _ROW_FOR_EACH_PLAYER,
}
MAX_QUERY_BYTES, MAX_QUERY_ARGUMENTS = 8 * 1024, 100
MAX_HEADER_BYTES, MAX_PARSED_HEADER_BYTES = 8 * 1024, 512
MAX_COOKIES = 200  # browsers keep at most 180 for a host
MAX_FIELD_NAME_LENGTH = 100
MAX_PART_HEADER_BYTES = 2048  # of all the parts together, so it bounds their number too
_LARGEST_NUMBER = 10**9

# Werkzeug parses these item by item, some in quadratic time. A proxy's own headers may be long, and are never read.
_PARSED_HEADERS = (
    "CONTENT_",
    *(f"HTTP_{name}" for name in ("ACCEPT", "CACHE_", "CONTENT_", "HOST", "IF_", "ORIGIN", "RANGE", "X_CSRF")),
    *(f"HTTP_X_FORWARDED_{name}" for name in ("FOR", "HOST", "PROTO")),
)
_PLAIN_COOKIE = re.compile(r'[^\s"]+')
_BLANK_LINE = re.compile(rb"\r\n\r\n|\r\r|\n\n")
_MULTIPART = "multipart/form-data"
_REFUSED_AS = "league.refused_as"


class _Arguments(ImmutableMultiDict[str, Any]):
    def get(self, key: str, default: Any = None, type: Any = None) -> Any:  # type: ignore[override]
        """A number that is asked for fits a list's index and a database's column."""
        value = super().get(key, default, type)
        return max(-_LARGEST_NUMBER, min(value, _LARGEST_NUMBER)) if isinstance(value, int) else value


class _Request(Request):
    parameter_storage_class = _Arguments


def install(app: Flask) -> None:
    """Before anything that reads a form, as the check of the CSRF token does."""
    app.request_class = _Request
    app.before_request(_measure_the_request)


def with_measured_heads(app: Flask) -> WSGIApplication:
    """Goes around everything else: the proxy's headers and a socket's handshake are read outside Flask."""
    whole_site, flask_alone = app.wsgi_app, runtime.one_a_turn(partial(Flask.wsgi_app, app))

    def measured(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        status = _cut_what_is_too_long(environ)
        if cookies := environ.get("HTTP_COOKIE"):
            # Ours hold no spaces or quotation marks, on which Werkzeug's parser takes quadratic time.
            environ["HTTP_COOKIE"] = "; ".join(filter(_PLAIN_COOKIE.fullmatch, map(str.strip, cookies.split(";"))))
        if status:
            return flask_alone(environ | {_REFUSED_AS: status}, start_response)
        return whole_site(environ, start_response)

    return measured


def _cut_what_is_too_long(environ: WSGIEnvironment) -> int | None:
    """Returns the refusal's status. What is left is enough to word it, and safe to repeat on its page."""
    status, path, query = None, environ.get("PATH_INFO", ""), environ.get("QUERY_STRING", "")
    for name in [name for name, value in environ.items() if _is_too_long_a_header(name, value)]:
        status = 431
        del environ[name]
    if len(path) > MAX_TEXT_LENGTH or len(query) > MAX_QUERY_BYTES or query.count("&") >= MAX_QUERY_ARGUMENTS:
        status = 414
    if status:
        environ.update(PATH_INFO=API_PREFIX if path.startswith(API_PREFIX) else "/", QUERY_STRING="")
    return status


def _is_too_long_a_header(name: str, value: Any) -> bool:
    if name.startswith(_PARSED_HEADERS):
        return len(value or "") > MAX_PARSED_HEADER_BYTES
    if name == "HTTP_COOKIE" and value.count(";") >= MAX_COOKIES:
        return True
    return name.startswith("HTTP_") and len(value) > MAX_HEADER_BYTES


def _measure_the_request() -> None:
    if status := request.environ.get(_REFUSED_AS):
        abort(status)
    is_api = request.path.startswith(API_PREFIX)
    if not is_api:  # the API ignores what it does not know, and ``Body`` measures the rest
        _measure_fields(request.args)
    allowance = LARGE_FORMS.get(request.endpoint or "", ORDINARY_FORM)
    if request.endpoint and request.method not in ("GET", "HEAD", "OPTIONS"):
        if not is_api:
            _measure_the_form(allowance)
        elif allowance.takes_a_file:
            access.bearer()
            _measure_the_body(allowance)


def _measure_the_form(allowance: Allowance) -> None:
    if request.is_json:  # Flask-WTF would take it for a form, with values of any type
        abort(415)
    if allowance != ORDINARY_FORM:
        access.signed_in()
    if allowance.most_streamed and (request.content_length or 0) > allowance.size and request.mimetype == _MULTIPART:
        people.require_administrator(access.signed_in())
        request.max_content_length, request.max_form_parts = allowance.most_streamed, allowance.fields
    else:
        _measure_the_body(allowance)
    if any(name != "file" or not allowance.takes_a_file for name in request.files):
        abort(400)
    _measure_fields(request.form, long_ones=allowance.long_fields)


def _measure_the_body(allowance: Allowance) -> None:
    request.max_content_length = allowance.size + 1  # Werkzeug cuts a chunked body short at this, without a word
    body = request.get_data()
    if len(body) > allowance.size:
        abort(413)
    if request.mimetype == _MULTIPART:
        _measure_the_parts(body, request.mimetype_params.get("boundary", ""))
    elif not body.isascii():  # no browser sends such a form, and it is the slowest to decode
        abort(400)
    elif body.count(b"&") >= allowance.fields or body.count(b"%") > allowance.escapes:
        abort(413)


def _measure_the_parts(body: bytes, boundary: str) -> None:
    mark, room = f"--{boundary}".encode(), MAX_PART_HEADER_BYTES
    start = body.find(mark)
    while start >= 0:
        start += len(mark)
        blank_line = _BLANK_LINE.search(body, start, start + room)
        room -= (blank_line.end() if blank_line else len(body)) - start
        if room <= 0:
            abort(413)
        start = body.find(mark, start)


def _measure_fields(fields: MultiDict[str, str], long_ones: tuple[str, ...] = ()) -> None:
    for name, value in fields.items(multi=True):
        # WTForms reads a row's number out of a field's name, and takes "²" for a digit.
        if name is None or len(name) > MAX_FIELD_NAME_LENGTH or (fields is not request.args and not name.isascii()):
            abort(400)
        if len(value) > MAX_TEXT_LENGTH and name not in long_ones:
            raise Refusal("invalid", text_too_long())
