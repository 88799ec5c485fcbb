from datetime import datetime

from sqlalchemy import ForeignKey, false
from sqlalchemy.orm import Mapped, mapped_column, relationship

from engine.cards import SEATS
from engine.clock import LIVE, RELAXED, TimeControl
from engine.rules import Rules
from league.accounts.models import Person
from league.core.db import Model, new_id
from league.tables.models import Match, RulesJSON


class Sitter(Model):
    """The keys hold the two rules: one person a seat, and one seat a person."""

    __tablename__ = "lobby_sitters"

    table_id: Mapped[str] = mapped_column(ForeignKey("lobby_tables.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"), unique=True)
    sat_at: Mapped[datetime]
    away_since: Mapped[datetime | None]
    expects_rated: Mapped[bool] = mapped_column(server_default=false())  # what they were last told, and accepted

    table: Mapped["CasualTable"] = relationship(back_populates="sitters")
    person: Mapped[Person] = relationship(lazy="joined")

    @property
    def has_agreed(self) -> bool:
        return self.expects_rated == self.table.is_rated

    @property
    def is_ready(self) -> bool:
        return self.has_agreed and self.away_since is None


class ComputerSeat(Model):
    __tablename__ = "lobby_computer_seats"

    table_id: Mapped[str] = mapped_column(ForeignKey("lobby_tables.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    level: Mapped[str]


class KeptSeat(Model):
    """An empty seat that is for one person: the one named, or else whoever has the key."""

    __tablename__ = "lobby_kept_seats"

    table_id: Mapped[str] = mapped_column(ForeignKey("lobby_tables.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    person_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"), index=True)
    key: Mapped[str] = mapped_column(default=new_id)
    keeper_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"))  # None for a rematch
    until: Mapped[datetime | None]

    table: Mapped["CasualTable"] = relationship(back_populates="kept_seats")
    person: Mapped[Person | None] = relationship(lazy="joined", foreign_keys=person_id)

    def admits(self, person: Person | None, key: str) -> bool:
        return (person is not None and person.id == self.person_id) if self.person_id else self.key == key


class CasualTable(Model):
    """A waiting room. Its id is the invitation, so the match gets another. The row outlives the wait."""

    __tablename__ = "lobby_tables"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    host_id: Mapped[str] = mapped_column(ForeignKey("people.id"))
    rules: Mapped[Rules] = mapped_column(RulesJSON)
    was_opened_rated: Mapped[bool] = mapped_column(server_default=false())
    is_rated: Mapped[bool]  # with those who are there now; see stakes.py
    is_listed: Mapped[bool]
    is_relaxed: Mapped[bool] = mapped_column(server_default=false())
    has_stand_ins: Mapped[bool] = mapped_column(server_default=false())
    key: Mapped[str] = mapped_column(default=new_id, server_default="")  # tells a friend's link from the lobby's own
    opened_at: Mapped[datetime]
    empty_since: Mapped[datetime | None]
    rematch_of: Mapped[str | None] = mapped_column(ForeignKey("matches.id"), unique=True)
    match_id: Mapped[str | None] = mapped_column(ForeignKey("matches.id"), unique=True)

    match: Mapped[Match | None] = relationship(foreign_keys=match_id)
    sitters: Mapped[list[Sitter]] = relationship(
        back_populates="table", cascade="all, delete-orphan", lazy="selectin", order_by=Sitter.number
    )
    kept_seats: Mapped[list[KeptSeat]] = relationship(
        back_populates="table", cascade="all, delete-orphan", lazy="selectin"
    )
    computers: Mapped[list[ComputerSeat]] = relationship(
        cascade="all, delete-orphan", lazy="selectin", order_by=ComputerSeat.number
    )

    @property
    def free_seats(self) -> list[int]:
        return [each for each in SEATS if not (self.sitter_at(each) or self.kept_at(each) or self.computer_at(each))]

    @property
    def seats_taken(self) -> int:
        return len(self.sitters) + len(self.computers)

    @property
    def is_full(self) -> bool:
        return self.seats_taken == len(SEATS)

    @property
    def time_control(self) -> TimeControl:
        return RELAXED if self.is_relaxed else LIVE

    def invites(self, person: Person | None, key: str) -> bool:
        """Whether they come by a link that a player gave them, and not from the lobby's list."""
        is_expected = any(key == kept.key or kept.admits(person, key) for kept in self.kept_seats)
        return not self.is_listed or key == self.key or is_expected or self.seat_of(person) is not None

    def computer_at(self, number: int) -> ComputerSeat | None:
        return next((computer for computer in self.computers if computer.number == number), None)

    def sitter_at(self, number: int) -> Sitter | None:
        return next((sitter for sitter in self.sitters if sitter.number == number), None)

    def kept_at(self, number: int) -> KeptSeat | None:
        return next((kept for kept in self.kept_seats if kept.number == number), None)

    def seat_of(self, person: Person | None) -> int | None:
        return next((sitter.number for sitter in self.sitters if sitter.person == person), None)


def opposite(number: int) -> int:
    return (number + 2) % len(SEATS)
