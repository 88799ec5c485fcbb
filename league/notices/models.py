from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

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
