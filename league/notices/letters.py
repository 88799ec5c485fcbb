"""What the site writes to people. Every link is built from BATAK_BASE_URL, never from a request's Host."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from flask import current_app, g, url_for
from flask_babel import gettext as _
from flask_babel import refresh

from league.accounts import credentials, tokens
from league.accounts.credentials import CONFIRMATION_LIFETIME, MAILED_RESET_LIFETIME
from league.accounts.models import Person, Purpose
from league.core import mail
from league.core.config import config
from league.core.process import site_address
from league.core.web import public_url


def ask_to_confirm(person: Person, address: str, now: datetime) -> None:
    secret = tokens.issue_link(Purpose.EMAIL, person, now, CONFIRMATION_LIFETIME, email=address)
    with written_for(person):
        # No name here: the address may be a stranger's, and a username must not carry a message to them.
        subject = _("Confirm your address for %(site)s", site=config().name)
        lines = [
            _("To use this address for notices and password resets, open this link within a day:"),
            url_for("recovery.confirm_address", secret=secret, _external=True),
            _("If you did not ask for this, ignore it: nothing changes."),
        ]
    _post(credentials.topic(Purpose.EMAIL, person), person, address, subject, lines, now, now + CONFIRMATION_LIFETIME)


def offer_reset(person: Person, now: datetime) -> None:
    assert person.email
    secret = tokens.issue_link(Purpose.RESET, person, now, MAILED_RESET_LIFETIME)
    with written_for(person):
        subject = _("A new password for %(name)s", name=person.name)
        lines = [
            _("To choose a new password for %(name)s, open this link within an hour:", name=person.name),
            url_for("recovery.reset", secret=secret, _external=True),
            _("If you did not ask for this, ignore it: nothing changes."),
        ]
    topic = credentials.topic(Purpose.RESET, person)
    _post(topic, person, person.email, subject, lines, now, now + MAILED_RESET_LIFETIME)


def about_a_notice(delivery_id: str, person: Person, title: str, details: str, path: str) -> mail.Message:
    """Inside ``written_for`` that person."""
    assert person.email
    paragraphs = [
        f"{title}\n{details}".strip(),
        public_url(path),
        _("Times are in the zone %(zone)s.", zone=person.zone or config().zone.key),
        _("To choose which notices you get, and when: %(link)s", link=public_url(url_for("notices.choices"))),
    ]
    return mail.Message(delivery_id, person.email, title, "\n\n".join(paragraphs) + "\n")


def _post(
    topic: str, person: Person, address: str, subject: str, paragraphs: list[str], now: datetime, until: datetime
) -> None:
    body = "\n\n".join(paragraphs) + "\n"
    mail.post(
        mail.Letter(
            topic=topic, person_id=person.id, address=address, subject=subject, body=body, due_at=now, expires_at=until
        )
    )


@contextmanager
def written_for(person: Person) -> Iterator[None]:
    """Words, times and links come out as they would for the reader, visiting the site at its own address."""
    with current_app.test_request_context(base_url=site_address()):
        g.language, g.zone = person.language, person.zone
        refresh()
        try:
            yield
        finally:
            del g.language, g.zone
            refresh()
