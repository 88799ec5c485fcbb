from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import JSON, BigInteger, Dialect, ForeignKey, Index, TypeDecorator, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from engine.rules import Rules
from league.core.db import Model, OptionalJSON


class MatchStatus(StrEnum):
    PENDING = "pending"
    READY = "ready"
    PLAYING = "playing"
    FINISHED = "finished"
    VOID = "void"


class OnTimeout(StrEnum):
    """What follows when a player's reserve runs out."""

    LOSE = "lose"
    STAND_IN = "stand_in"


OPEN = (MatchStatus.READY, MatchStatus.PLAYING)
UNFINISHED = (MatchStatus.PENDING, *OPEN)


def is_seated_by(lock: dict[str, Any] | None, table_index: int) -> bool:
    """A duplicate round is locked without the tables that missed its deadline."""
    return lock is not None and lock["seating"][table_index] is not None


class RulesJSON(TypeDecorator[Rules]):
    """Rules in one column. PostgreSQL cannot compare JSON, so compare them in Python."""

    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: Rules | None, dialect: Dialect) -> dict[str, Any] | None:
        return value.as_json() if value else None

    def process_result_value(self, value: dict[str, Any] | None, dialect: Dialect) -> Rules | None:
        return Rules.from_json(value) if value else None


class Shuffle(Model):
    """``seed`` and ``contributions`` are secret until every match that uses the shuffle has ended."""

    __tablename__ = "shuffles"

    id: Mapped[str] = mapped_column(primary_key=True)
    seed: Mapped[str]
    commitment: Mapped[str]
    lock: Mapped[dict[str, Any] | None] = mapped_column(OptionalJSON)  # pledges, seating, site_key, signature
    contributions: Mapped[list[str | None] | None] = mapped_column(OptionalJSON)


class Match(Model):
    """A table's terms, and a summary of its log for queries. The log is the truth."""

    __tablename__ = "matches"
    __table_args__ = (Index(None, "tournament_id", "status"), Index(None, "status"))

    id: Mapped[str] = mapped_column(primary_key=True)
    tournament_id: Mapped[str | None] = mapped_column(ForeignKey("tournaments.id"))
    club_id: Mapped[str | None] = mapped_column(ForeignKey("clubs.id"))
    shuffle_id: Mapped[str | None] = mapped_column(ForeignKey("shuffles.id"), index=True)  # None with real cards
    table_index: Mapped[int] = mapped_column(default=0)  # its place among the tables that share the shuffle
    is_duplicate: Mapped[bool] = mapped_column(default=False, server_default=false())
    is_practice: Mapped[bool] = mapped_column(default=False, server_default=false())
    rules: Mapped[Rules] = mapped_column(RulesJSON)
    move_seconds: Mapped[int]
    reserve_seconds: Mapped[int]
    on_timeout: Mapped[str] = mapped_column(default=OnTimeout.LOSE, server_default=OnTimeout.LOSE.value)
    forfeits_latecomers: Mapped[bool]  # otherwise a late pair is a question for the director
    limit_minutes: Mapped[int | None]  # counted from the opening; after it, the deal in progress is the last
    opens_at: Mapped[datetime | None]
    play_by: Mapped[datetime | None]  # the end of its window; None for an appointment
    times_moved: Mapped[int] = mapped_column(default=0)
    successor_id: Mapped[str | None] = mapped_column(ForeignKey("matches.id"), index=True)

    status: Mapped[str] = mapped_column(default=MatchStatus.PENDING)
    sit_by: Mapped[datetime | None]
    due_at: Mapped[datetime | None] = mapped_column(index=True)  # from when the server may have to act by itself
    last_deal_at_ms: Mapped[int | None] = mapped_column(BigInteger)  # the round's time limit, put off by pauses
    paused_for: Mapped[list[str] | None] = mapped_column(OptionalJSON)  # the reasons, apart from a granted pause
    cut_off_at: Mapped[datetime | None]  # when it last lost two of its players' connections
    # In duplicate, a match that has ended is still "playing" here, with no result, until the last table has ended too.
    is_sealed: Mapped[bool] = mapped_column(default=False, server_default=false())
    is_set_aside: Mapped[bool] = mapped_column(default=False, server_default=false())  # its log could not be read
    ending: Mapped[str | None]
    score: Mapped[list[int] | None] = mapped_column(OptionalJSON)
    winner: Mapped[int | None]
    loser_seat: Mapped[int | None]
    stand_ins: Mapped[list[int] | None] = mapped_column(OptionalJSON)  # the seats that the computer moved for, if any
    transcript: Mapped[list[dict[str, Any]] | None] = mapped_column(OptionalJSON, deferred=True)
    ended_at: Mapped[datetime | None]

    ruling: Mapped[dict[str, Any] | None] = mapped_column(OptionalJSON)  # winner, score, forfeit
    is_rated: Mapped[bool] = mapped_column(default=True)
    is_annulled: Mapped[bool] = mapped_column(default=False)
    is_unsettled: Mapped[bool] = mapped_column(default=False, index=True)
    sequence: Mapped[int | None] = mapped_column(unique=True)  # its place in the order of ratings

    shuffle: Mapped[Shuffle | None] = relationship()
    seats: Mapped[list["MatchSeat"]] = relationship(order_by="MatchSeat.number")

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.person_id for seat in self.seats)

    @property
    def was_locked(self) -> bool:
        return self.shuffle is not None and is_seated_by(self.shuffle.lock, self.table_index)


class MatchSeat(Model):
    __tablename__ = "seats"

    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"), index=True)


class StoredEvent(Model):
    """Append-only. The key settles every race: two writers cannot both store the same number."""

    __tablename__ = "match_events"

    match_id: Mapped[str] = mapped_column(ForeignKey("matches.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    at_ms: Mapped[int] = mapped_column(BigInteger)
    kind: Mapped[str]
    seat: Mapped[int | None]
    value: Mapped[Any] = mapped_column(OptionalJSON, nullable=True)


class Heartbeat(Model):
    """The last moment at which the site, or one of its several processes, is known to have been serving."""

    __tablename__ = "heartbeats"

    name: Mapped[str] = mapped_column(primary_key=True)
    beat_at: Mapped[datetime]


class Presence(Model):
    """Where a site has several processes: one person's socket at a table, or in the lobby."""

    __tablename__ = "presences"

    sid: Mapped[str] = mapped_column(primary_key=True)
    place: Mapped[str] = mapped_column(primary_key=True, index=True)
    person_id: Mapped[str]
    process: Mapped[str] = mapped_column(index=True)  # the name of its heartbeat
