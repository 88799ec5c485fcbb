from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column, relationship

from league.accounts.inbox import Notice
from league.core.db import Model


class Reminder(Model):
    """Says that a reminder was written. It is kept for as long as that reminder is the one due."""

    __tablename__ = "reminders"

    topic: Mapped[str] = mapped_column(primary_key=True)


class Dismissal(Model):
    """A step that a person has put away from their card, on every device."""

    __tablename__ = "dismissals"

    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"), primary_key=True)
    key: Mapped[str] = mapped_column(primary_key=True)


class PushKey(Model):
    """The site's one key for web push. It is a row, so that every process and every backup has it."""

    __tablename__ = "push_keys"

    public: Mapped[str] = mapped_column(primary_key=True)  # both in base64url
    secret: Mapped[str]


class Subscription(Model):
    """Where one signed-in device takes pushes. It ends with that sign-in, so a borrowed phone hears no more."""

    __tablename__ = "push_subscriptions"

    token_digest: Mapped[str] = mapped_column(ForeignKey("tokens.digest", ondelete="CASCADE"), primary_key=True)
    endpoint: Mapped[str] = mapped_column(index=True)
    service: Mapped[str]  # the endpoint's host
    p256dh: Mapped[str]
    auth: Mapped[str]
    site_host: Mapped[str]  # by which the service may contact the sender


class Delivery(Model):
    """A notice that is still owed to one channel: a device, or with none, the person's mailbox."""

    __tablename__ = "deliveries"

    id: Mapped[str] = mapped_column(primary_key=True)
    notice_id: Mapped[str] = mapped_column(ForeignKey("notices.id", ondelete="CASCADE"), index=True)
    device: Mapped[str | None] = mapped_column(
        ForeignKey("push_subscriptions.token_digest", ondelete="CASCADE"), index=True
    )
    due_at: Mapped[datetime] = mapped_column(index=True)
    tries: Mapped[int]

    notice: Mapped[Notice] = relationship(lazy="joined")
    subscription: Mapped[Subscription | None] = relationship(lazy="joined")
