from datetime import datetime

from sqlalchemy import ForeignKey, Index, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from league.accounts.models import Person
from league.core.db import Model

SITE = "site"  # the other scopes are clubs' ids


class LedgerLine(Model):
    """What one match did for one player, in one scope."""

    __tablename__ = "ledger_lines"
    __table_args__ = (
        Index(None, "scope", "week", "person_id", "cekirdek", "change"),  # all that a week's totals read
        Index(None, "person_id", "scope", "sequence"),
    )

    scope: Mapped[str] = mapped_column(primary_key=True)
    sequence: Mapped[int] = mapped_column(primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), index=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"))
    week: Mapped[str]
    result: Mapped[float]
    cekirdek: Mapped[int]
    rating_before: Mapped[float]
    matches_before: Mapped[int]
    change: Mapped[float]


class Rating(Model):
    """The ledger's last word on a player, kept so that lists can be sorted."""

    __tablename__ = "ratings"
    __table_args__ = (Index(None, "scope", "rating", "matches"),)

    scope: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"), primary_key=True)
    rating: Mapped[float]
    matches: Mapped[int]
    cekirdek: Mapped[int]

    person: Mapped[Person] = relationship()


class Replay(Model):
    """A correction is on its way through the scope: the ratings in its lines from ``sequence`` on may yet move."""

    __tablename__ = "replays"

    scope: Mapped[str] = mapped_column(primary_key=True)
    sequence: Mapped[int]


class WeekTotal(Model):
    """The sum of a player's lines in a week that is still open. It is summed afresh whenever one of them changes."""

    __tablename__ = "week_totals"
    __table_args__ = (Index(None, "week", "cekirdek", "elo_gained"),)

    week: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"), primary_key=True)
    cekirdek: Mapped[int]
    elo_gained: Mapped[float]
    matches: Mapped[int]


class ClosedWeek(Model):
    __tablename__ = "closed_weeks"

    week: Mapped[str] = mapped_column(primary_key=True)
    closed_at: Mapped[datetime]
    is_stale: Mapped[bool] = mapped_column(default=False, server_default=false())  # to be stored again after a replay


class BoardRow(Model):
    """A row of a closed week's board."""

    __tablename__ = "board_rows"
    __table_args__ = (Index(None, "week", "rank"), Index(None, "person_id", "rank"))

    week: Mapped[str] = mapped_column(ForeignKey("closed_weeks.week"), primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"), primary_key=True)
    rank: Mapped[int]
    cekirdek: Mapped[int]
    elo_gained: Mapped[float]
    matches: Mapped[int]


class CareerLine(Model):
    """One player's part in a match that has ended, rated or not. Like a seat, it keeps a merged guest's own id."""

    __tablename__ = "career_lines"
    __table_args__ = (Index(None, "person_id", "ended_at"),)

    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    seat: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"))
    ended_at: Mapped[datetime]
    result: Mapped[float | None]  # None where the match is listed but not counted


class Contract(Model):
    """A deal that was played to its end at a live table, under its declarer's id."""

    __tablename__ = "contracts"

    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    deal: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"), index=True)
    bid: Mapped[int]
    is_made: Mapped[bool]
