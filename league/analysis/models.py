from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column

from league.core.db import Model, OptionalJSON


class Progress(StrEnum):
    WAITING = "waiting"
    DONE = "done"
    FAILED = "failed"


class Analysis(Model):
    """One deal's place in the queue, and then what the solver found."""

    __tablename__ = "analyses"

    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    deal: Mapped[int] = mapped_column(primary_key=True)  # counts from 1
    progress: Mapped[str] = mapped_column(index=True)
    asked_at: Mapped[datetime]
    can_wait: Mapped[bool] = mapped_column(default=False, server_default=false())  # nobody has its review open
    claimed_until: Mapped[datetime | None]  # the process that works on it keeps putting this off
    findings: Mapped[dict[str, Any] | None] = mapped_column(OptionalJSON)  # makeable, options
    choices: Mapped[list[Any] | None] = mapped_column(OptionalJSON)  # each a grades.Choice
    marks: Mapped[list[Any] | None] = mapped_column(OptionalJSON)  # by seat: their sum and their number
    showings: Mapped[list[Any] | None] = mapped_column(OptionalJSON)  # each an evidence.Showing; never public
