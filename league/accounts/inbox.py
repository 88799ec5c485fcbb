"""Each person's stream of notices. Operations store them with their change; ``league.notices`` words and sends them."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import StrEnum, auto
from typing import Any, NamedTuple

from sqlalchemy import JSON, ForeignKey, Index, delete, select
from sqlalchemy.orm import Mapped, mapped_column

from league.accounts.models import Person
from league.core.db import Model, db, insert_all, new_id

NEWS_LASTS = timedelta(days=7)
KEPT_FOR = timedelta(days=90)


class About(StrEnum):
    """What a notice is about. The values are stored."""

    TIMES_OFFERED = auto()
    TIMES_DECLINED = auto()
    TIME_SET = auto()
    REMINDER = auto()
    WINDOW_OPEN = auto()
    WINDOW_CLOSING = auto()
    WINDOW_CLOSED = auto()
    WINDOW_EXTENDED = auto()
    TABLE_OPEN = auto()
    PLAYERS_WAITING = auto()
    FOURTH_WANTED = auto()
    SCORE_TO_CONFIRM = auto()
    ENDING = auto()  # one that the cards did not decide
    CORRECTION = auto()
    ANNOUNCEMENT = auto()
    ASKED_TO_PLAY = auto()
    WILL_NOT_PLAY = auto()
    SUBSTITUTE = auto()
    UNPLAYED_MATCH = auto()  # these three are questions for the organisers
    SCORES_DIFFER = auto()
    DIRECTOR_CALLED = auto()
    TRIAL = auto()


class Notice(Model):
    """``facts`` holds ids, numbers and times only, so that a deleted person's name is not kept here."""

    __tablename__ = "notices"
    __table_args__ = (Index(None, "person_id", "at"),)

    id: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"))
    about: Mapped[str]
    match_id: Mapped[str | None] = mapped_column(ForeignKey("matches.id", ondelete="CASCADE"), index=True)
    facts: Mapped[dict[str, Any]] = mapped_column(JSON)
    at: Mapped[datetime] = mapped_column(index=True)
    expires_at: Mapped[datetime]  # after this it is only history: on no card, and sent nowhere
    is_unrouted: Mapped[bool] = mapped_column(index=True)  # not yet queued for the person's channels


class News(NamedTuple):
    about: About
    person_ids: Iterable[str]
    match_id: str | None = None
    facts: dict[str, Any] | None = None
    expires_at: datetime | None = None


def tell(now: datetime, *news: News) -> None:
    """One statement for any number of people."""
    rows = [
        {
            "id": new_id(),
            "person_id": person_id,
            "about": each.about,
            "match_id": each.match_id,
            "facts": each.facts or {},
            "at": now,
            "expires_at": each.expires_at or now + NEWS_LASTS,
            "is_unrouted": True,
        }
        for each in news
        for person_id in dict.fromkeys(each.person_ids)
    ]
    insert_all(Notice, rows)


def about_match(match_id: str, *subjects: About) -> Sequence[Notice]:
    """The newest first."""
    told = select(Notice).where(Notice.match_id == match_id, Notice.about.in_(subjects))
    return db.session.scalars(told.order_by(Notice.at.desc())).all()


def erase(person: Person) -> None:
    db.session.execute(delete(Notice).where(Notice.person_id == person.id))


def drop_old(now: datetime) -> None:
    old = select(Notice.id).where(Notice.at < now - KEPT_FOR, Notice.expires_at < now).limit(500)
    if ids := db.session.scalars(old).all():
        db.session.execute(delete(Notice).where(Notice.id.in_(ids)))
