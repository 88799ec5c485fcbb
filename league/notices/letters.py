"""What the site writes to people. Every link is built from BATAK_BASE_URL, never from a request's Host."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from flask import current_app, url_for
from flask_babel import force_locale, format_datetime
from flask_babel import gettext as _

from league.accounts import credentials, tokens
from league.accounts.credentials import CONFIRMATION_LIFETIME, MAILED_RESET_LIFETIME
from league.accounts.models import Person, Purpose
from league.core import mail
from league.core.config import config
from league.tournaments.models import Pairing


def ask_to_confirm(person: Person, address: str, now: datetime) -> None:
    secret = tokens.issue_link(Purpose.EMAIL, person, now, CONFIRMATION_LIFETIME, email=address)
    with _written_in(person.language):
        # No name here: the address may be a stranger's, and a username must not carry a message to them.
        subject = _("Confirm your address for Batak League")
        lines = [
            _("To use this address for match reminders and password resets, open this link within a day:"),
            url_for("recovery.confirm_address", secret=secret, _external=True),
            _("If you did not ask for this, ignore it: nothing changes."),
        ]
    _post(credentials.topic(Purpose.EMAIL, person), person, address, subject, lines, now, now + CONFIRMATION_LIFETIME)


def offer_reset(person: Person, now: datetime) -> None:
    assert person.email
    secret = tokens.issue_link(Purpose.RESET, person, now, MAILED_RESET_LIFETIME)
    with _written_in(person.language):
        subject = _("A new password for %(name)s", name=person.name)
        lines = [
            _("To choose a new password for %(name)s, open this link within an hour:", name=person.name),
            url_for("recovery.reset", secret=secret, _external=True),
            _("If you did not ask for this, ignore it: nothing changes."),
        ]
    topic = credentials.topic(Purpose.RESET, person)
    _post(topic, person, person.email, subject, lines, now, now + MAILED_RESET_LIFETIME)


def remind(topic: str, person: Person, pairing: Pairing, sides: str, opens_at: datetime, now: datetime) -> None:
    assert person.email
    event, number, match_id = pairing.tournament.name, pairing.round, pairing.id
    with _written_in(person.language):
        time = format_datetime(opens_at, "d MMMM EEEE, HH:mm")
        subject = _("Your match in %(event)s: %(time)s", event=event, time=time)
        lines = [
            f"{event} · {_('Round %(number)d', number=number)}\n{sides}\n{time} ({config().zone.key})",
            url_for("match.show", match_id=match_id, _external=True),
            _("To stop these reminders: %(link)s", link=url_for("account.show", _external=True, _anchor="mail")),
        ]
    _post(topic, person, person.email, subject, lines, now, opens_at)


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
def _written_in(language: str) -> Iterator[None]:
    """Words and links come out as they would for the reader, visiting the site at its own address."""
    visit = current_app.test_request_context(base_url=config().base_url, headers={"Accept-Language": language})
    with visit, force_locale(language):
        yield
