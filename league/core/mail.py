"""Mail. A letter is stored with the change that caused it, and a job hands the outbox to the SMTP server."""

import logging
import smtplib
import ssl
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from email.header import Header
from email.mime.text import MIMEText
from email.utils import format_datetime, formataddr
from typing import NamedTuple

from sqlalchemy import ForeignKey, delete, select
from sqlalchemy.orm import Mapped, mapped_column

from league.core import runtime
from league.core.config import Smtp, config
from league.core.db import Model, db, new_id, transaction
from league.core.isolation import isolated
from league.core.locks import Scope
from league.core.process import site_address

logger = logging.getLogger(__name__)


RETRY_AFTER = timedelta(minutes=1)
BATCH = 50
_TIMEOUT_SECONDS = 20
_REFUSED_FOR_GOOD = 500
_KEPT = "; the letters are kept"
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class Letter(Model):
    """It is deleted once sent, since its body may hold a one-time link."""

    __tablename__ = "outbox"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    topic: Mapped[str] = mapped_column(index=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"))
    address: Mapped[str]
    subject: Mapped[str]
    body: Mapped[str]
    due_at: Mapped[datetime]
    expires_at: Mapped[datetime]  # when its link dies


class Message(NamedTuple):
    id: str
    address: str
    subject: str
    body: str


class _Envelope(NamedTuple):
    letter_id: str
    address: str
    content: bytes


def is_set_up() -> bool:
    """The links in a letter need the site's address."""
    return config().smtp is not None and site_address() is not None


def post(letter: Letter) -> None:
    """Takes the place of an unsent letter on the same topic."""
    withdraw([letter.topic])
    db.session.add(letter)


def withdraw(topics: Collection[str]) -> None:
    db.session.execute(delete(Letter).where(Letter.topic.in_(topics)))


def withdraw_all_to(person_id: str) -> None:
    db.session.execute(delete(Letter).where(Letter.person_id == person_id))


def sweep(now: datetime) -> None:
    due = select(Letter).where(Letter.due_at <= now).order_by(Letter.due_at).limit(BATCH)
    if not is_set_up() or db.session.scalar(due) is None:
        return
    with transaction(Scope("mail")):
        db.session.execute(delete(Letter).where(Letter.expires_at <= now))
        letters = db.session.scalars(due).all()
        for letter in letters:
            letter.due_at = now + RETRY_AFTER  # before it is sent: a failure or a crash then needs only the next sweep
        messages = [Message(each.id, each.address, each.subject, each.body) for each in letters]
    done = send(messages, now)
    with transaction(Scope("mail")):
        db.session.execute(delete(Letter).where(Letter.id.in_(done)))


def send(messages: Sequence[Message], now: datetime) -> list[str]:
    """Outside any transaction. Returns the ids of those that need no other try."""
    smtp, envelopes = config().smtp, []
    assert smtp
    for message in messages:
        with isolated(f"write letter {message.id}"):
            envelopes.append(_sealed(message, smtp, now))
    if not envelopes:
        return []
    # On a real thread, because looking up the server's name and loading certificates would stall every table.
    done, faults = runtime.off_loop(_deliver, smtp, envelopes)
    for fault in faults:
        logger.warning("mail through %s: %s", smtp.host, fault)
    return done


def try_out(message: Message, now: datetime) -> str | None:
    """Sends one letter at once. Returns what went wrong, in the words of the library or the server."""
    smtp = config().smtp
    assert smtp
    _done, faults = runtime.off_loop(_deliver, smtp, [_sealed(message, smtp, now)])
    return faults[0].removesuffix(_KEPT) if faults else None


def _sealed(letter: Message, smtp: Smtp, now: datetime) -> _Envelope:
    message = MIMEText(letter.body, "plain", "utf-8")
    # Header encodes the whole subject. EmailMessage would decode a name written as =?utf-8?q?…?= instead.
    message["Subject"] = Header(letter.subject, "utf-8")  # type: ignore[assignment]
    message["From"] = formataddr((smtp.sender_name, smtp.sender_address))
    message["To"] = letter.address
    message["Date"] = format_datetime(now)
    message["Message-ID"] = f"<{letter.id}@{_domain(smtp)}>"
    message["Auto-Submitted"] = "auto-generated"
    return _Envelope(letter.id, letter.address, message.as_bytes(policy=message.policy.clone(linesep="\r\n")))


def _deliver(smtp: Smtp, envelopes: list[_Envelope]) -> tuple[list[str], list[str]]:
    """The letters that need no other try, and what went wrong."""
    done, faults = [], []
    try:
        with _connection(smtp) as server:
            if not smtp.tls_from_the_start and (smtp.username or smtp.host not in _THIS_MACHINE):
                server.starttls(context=ssl.create_default_context())
            if smtp.username:
                server.login(smtp.username, smtp.password)
            for envelope in envelopes:
                try:
                    server.sendmail(smtp.sender_address, [envelope.address], envelope.content)
                except (smtplib.SMTPRecipientsRefused, smtplib.SMTPDataError) as refusal:
                    faults.append(f"letter {envelope.letter_id} was refused with code {_code(refusal)}")
                    if _code(refusal) < _REFUSED_FOR_GOOD:
                        continue
                except ValueError:  # smtplib will not send such an address
                    faults.append(f"letter {envelope.letter_id} has an address that cannot be used")
                    server.rset()
                done.append(envelope.letter_id)
    except OSError as error:  # which every error of smtplib and ssl is
        faults.append(f"{error!r}{_KEPT}")
    return done, faults


def _connection(smtp: Smtp) -> smtplib.SMTP:
    if smtp.tls_from_the_start:
        trust = ssl.create_default_context()
        return smtplib.SMTP_SSL(smtp.host, smtp.port, _domain(smtp), timeout=_TIMEOUT_SECONDS, context=trust)
    return smtplib.SMTP(smtp.host, smtp.port, _domain(smtp), timeout=_TIMEOUT_SECONDS)


def _code(refusal: smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError) -> int:
    if isinstance(refusal, smtplib.SMTPDataError):
        return refusal.smtp_code
    return max(code for code, _text in refusal.recipients.values())


def _domain(smtp: Smtp) -> str:
    return smtp.sender_address.rpartition("@")[2]
