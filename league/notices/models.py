from sqlalchemy.orm import Mapped, mapped_column

from league.core.db import Model


class Reminder(Model):
    """Says that a reminder was written. It is kept for as long as that reminder is the one due."""

    __tablename__ = "reminders"

    topic: Mapped[str] = mapped_column(primary_key=True)
