"""A double tap is one tap: a request that comes again gets its first answer, and changes nothing.

A form is known by its browser and its fields, and an API call by its ``Idempotency-Key``. The request's first
transaction also stores that it was taken, so no race or crash lets it take effect twice. The answer may hold a pass or
a sign-in, so it is stored under a key that only the same request gives.
"""

import base64
import hmac
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from flask import Flask, Response, current_app, g, has_request_context, make_response, request, session
from flask.sessions import session_json_serializer
from flask_babel import gettext as _
from sqlalchemy import delete, select, update
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import Mapped, mapped_column

from league.core.config import config
from league.core.db import Model, after_commit, db, new_id, transaction
from league.core.errors import Conflict, Refusal
from league.core.locks import Scope
from league.core.times import utc_now
from league.core.web import API_PREFIX

FORMS_KEPT, CALLS_KEPT = timedelta(minutes=10), timedelta(days=1)
MAX_KEY_LENGTH = 255
PATIENCE_SECONDS = 20  # how long a form's second tap waits for the first one's answer
_POLL_SECONDS = 0.05
_WORTH_ANOTHER_TRY = (429, 503)


class StoredAnswer(Model):
    __tablename__ = "stored_answers"

    key: Mapped[str] = mapped_column(primary_key=True)
    browser: Mapped[str | None] = mapped_column(index=True)  # only its latest form is kept
    expires_at: Mapped[datetime] = mapped_column(index=True)
    sealed: Mapped[str | None]  # None while the answer is being made


@dataclass
class _Request:
    key: str
    browser: str | None
    cipher: Fernet
    is_taken: bool = False  # by this handling of it


def install(app: Flask, api_caller: Callable[[], str]) -> None:
    """After Flask-Login and the CSRF check. ``api_caller`` refuses a token that no longer holds."""
    app.jinja_env.globals["new_id"] = new_id
    app.before_request(partial(_answer_a_repeat, api_caller))
    app.after_request(_keep_the_answer)


def take(_sender: object) -> None:
    """Runs at the start of every transaction."""
    asked: _Request | None = g.get("repeatable") if has_request_context() else None
    if asked is None or asked.is_taken:
        return
    if _stored(asked):  # its twin came first; the answer is put right on the way out
        raise _in_progress()
    outdated = StoredAnswer.browser == asked.browser if asked.browser else StoredAnswer.key == asked.key
    db.session.execute(delete(StoredAnswer).where(outdated))
    expires_at = utc_now() + (FORMS_KEPT if asked.browser else CALLS_KEPT)
    db.session.add(StoredAnswer(key=asked.key, browser=asked.browser, expires_at=expires_at))
    after_commit(lambda: setattr(asked, "is_taken", True))


def drop_expired(now: datetime) -> None:
    db.session.execute(delete(StoredAnswer).where(StoredAnswer.expires_at <= now))


def _answer_a_repeat(api_caller: Callable[[], str]) -> Response | None:
    if request.method != "POST" or request.endpoint is None:
        return None
    if asked := _call(api_caller) if request.path.startswith(API_PREFIX) else _form():
        if _stored(asked):
            return _first_answer(asked)
        g.repeatable = asked
    return None


def _form() -> _Request | None:
    if not any(name.endswith("csrf_token") for name in request.form):  # a page's own script, which asks as it needs
        return None
    browser, content = session["csrf_token"], _content()
    return _Request(
        _digest("form", browser, content).hex(), _digest("browser", browser).hex(), _cipher(browser, content)
    )


def _call(api_caller: Callable[[], str]) -> _Request | None:
    if not (key := request.headers.get("Idempotency-Key")):
        return None
    if len(key) > MAX_KEY_LENGTH:
        raise Refusal("invalid", _("“%(field)s” is far too long.", field="Idempotency-Key"))
    content = _content()
    caller = api_caller() or content  # without a token, the username and password say who it is
    return _Request(_digest("call", caller, key).hex(), None, _cipher(caller, key, content))


def _content() -> str:
    """The same for the same request, though a client may choose a new boundary between its parts."""
    if request.mimetype != "multipart/form-data":
        return _digest(request.full_path, request.get_data()).hex()
    files = [file.read() for file in request.files.values()]
    for file in request.files.values():
        file.seek(0)
    return _digest(request.full_path, json.dumps(request.form.to_dict(flat=False)), *files).hex()


def _keep_the_answer(response: Response) -> Response:
    if (asked := g.pop("repeatable", None)) is None:
        return response
    try:
        if not asked.is_taken:
            return _first_answer(asked) if _stored(asked) else response
        with transaction(Scope(asked.key)):
            if response.status_code in _WORTH_ANOTHER_TRY or response.is_streamed:
                db.session.execute(delete(StoredAnswer).filter_by(key=asked.key))
            else:
                db.session.execute(
                    update(StoredAnswer).filter_by(key=asked.key).values(sealed=_sealed(asked, response))
                )
    except OperationalError:
        pass  # the change itself is stored, so its author must hear yes
    except Refusal as refusal:
        return make_response(current_app.handle_user_exception(refusal))
    return response


def _first_answer(asked: _Request) -> Response:
    patience = time.monotonic() + (PATIENCE_SECONDS if asked.browser else 0)
    while (stored := _stored(asked)) and stored.sealed is None and time.monotonic() < patience:
        db.session.rollback()  # nobody waits with a connection
        time.sleep(_POLL_SECONDS)
    if stored is None or stored.sealed is None:
        raise _in_progress()
    try:
        answer = session_json_serializer.loads(asked.cipher.decrypt(stored.sealed).decode())
    except InvalidToken:
        raise Refusal("key_reused", _("That Idempotency-Key was sent with another request.")) from None
    if asked.browser:  # the browser may have dropped the first answer, and its cookie with it
        session.clear()
        session.update(answer["session"])
    return Response(answer["body"], answer["status"], answer["headers"])


def _sealed(asked: _Request, response: Response) -> str:
    answer = {
        "status": response.status_code,
        "headers": response.headers.to_wsgi_list(),
        "body": response.get_data(),
        "session": dict(session),
    }
    return asked.cipher.encrypt(session_json_serializer.dumps(answer).encode()).decode()


def _stored(asked: _Request) -> Any:
    current = select(StoredAnswer.sealed).where(StoredAnswer.key == asked.key, StoredAnswer.expires_at > utc_now())
    return db.session.execute(current).first()


def _in_progress() -> Conflict:
    return Conflict("in_progress", _("This was sent already. Look whether it took effect before you send it again."))


def _cipher(*parts: str) -> Fernet:
    return Fernet(base64.urlsafe_b64encode(_digest("cipher", *parts)))


def _digest(*parts: str | bytes) -> bytes:
    digest = config().cookie_secret.encode()
    for part in parts:
        digest = hmac.digest(digest, part if isinstance(part, bytes) else part.encode(errors="replace"), "sha256")
    return digest
