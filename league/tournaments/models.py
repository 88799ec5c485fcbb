from datetime import date, datetime
from enum import StrEnum
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false, true
from sqlalchemy.orm import Mapped, mapped_column, relationship

from engine.scoring import leader
from league.accounts.models import Club, Findable, Person
from league.core.config import config
from league.core.db import Model, OptionalJSON, new_id
from league.core.errors import Forbidden
from league.tables.models import Match, MatchStatus
from league.tournaments.formats import FORMATS
from league.tournaments.formats.base import Format
from league.tournaments.plan import Plan
from league.tournaments.values import Decided, Outcome


class TournamentStatus(StrEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"


class Admission(StrEnum):
    INCOMPLETE = "incomplete"  # one player, who has invited a partner or is asking for one
    APPLIED = "applied"
    WAITING = "waiting"
    ENTERED = "entered"
    WITHDRAWN = "withdrawn"
    DISQUALIFIED = "disqualified"


IN_THE_FIELD = (Admission.ENTERED, Admission.WITHDRAWN, Admission.DISQUALIFIED)


Sheet = list[dict[str, Any]]  # a paper match deal by deal: declarer, bid, taken and score


class Season(Findable, Model):
    __tablename__ = "seasons"
    __table_args__ = (Index(None, "plain_name", "id"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"), index=True)
    name: Mapped[str]
    starts_on: Mapped[date]
    ends_on: Mapped[date]
    movers: Mapped[int]  # how many go up, and how many down, between two divisions
    previous_id: Mapped[str | None] = mapped_column(ForeignKey("seasons.id"), unique=True)

    club: Mapped[Club] = relationship()


class Tournament(Findable, Model):
    __tablename__ = "tournaments"
    __table_args__ = (Index(None, "status", "created_at"), Index(None, "plain_name", "id"))

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"), index=True)
    season_id: Mapped[str | None] = mapped_column(ForeignKey("seasons.id"), index=True)
    division: Mapped[int | None]  # from 1, the top; None for a season's one-day tournaments
    name: Mapped[str]
    stored_plan: Mapped[dict[str, Any]] = mapped_column("plan", JSON)
    status: Mapped[str] = mapped_column(default=TournamentStatus.OPEN)
    lots: Mapped[str] = mapped_column(default="")  # drawn at the start, and public
    draft: Mapped[dict[str, Any] | None] = mapped_column(OptionalJSON, deferred=True)  # pairings held for review
    # Of a large round, which is stored a slice at a time. None of its tables opens before the last.
    rest_of_round: Mapped[list[dict[str, Any]] | None] = mapped_column(OptionalJSON, deferred=True)
    paused_at: Mapped[datetime | None]
    resumes_by: Mapped[datetime | None]  # set when the site paused the round by itself
    # Where an organiser ended it: is_cancelled, and for undoing that, the status that it had and the pairings voided.
    cut_short: Mapped[dict[str, Any] | None] = mapped_column(OptionalJSON)
    about: Mapped[dict[str, str]] = mapped_column(JSON, default=dict, server_default="{}")  # see about/details.py
    first_stage_id: Mapped[str | None] = mapped_column(index=True)  # of a later stage
    origin: Mapped[dict[str, Any] | None] = mapped_column(OptionalJSON)  # of a later stage: see stages/chain.py
    gives_title: Mapped[bool] = mapped_column(default=True, server_default=true())  # only one stage of an event does
    champion_id: Mapped[str | None]
    revision: Mapped[int] = mapped_column(default=0)  # rises with every change that its pages show
    plain_results: Mapped[int] = mapped_column(default=0, server_default="0")  # how many of those were only a result
    due_at: Mapped[datetime | None] = mapped_column(index=True)  # when it must next be advanced
    created_at: Mapped[datetime]
    finished_at: Mapped[datetime | None]

    club: Mapped[Club] = relationship()
    season: Mapped[Season | None] = relationship()
    champion: Mapped["Entry | None"] = relationship(
        primaryjoin="foreign(Tournament.champion_id) == Entry.id", viewonly=True
    )

    @property
    def plan(self) -> Plan:
        return Plan.from_json(self.stored_plan)

    def played_at(self, opens_at: datetime | None) -> datetime | None:
        """When a match took place, if it was on paper and on a day before the tournament was set up here."""
        plan, zone = self.plan, config().zone
        moment = opens_at or plan.first_round_at
        is_past = moment and moment.astimezone(zone).date() < self.created_at.astimezone(zone).date()
        return moment if is_past and plan.play == "paper" else None

    @property
    def is_cancelled(self) -> bool:
        return bool(self.cut_short and self.cut_short["is_cancelled"])

    @property
    def crowns_its_winner(self) -> bool:
        return self.gives_title and not self.is_cancelled

    @property
    def format(self) -> Format:
        return FORMATS[self.stored_plan["format"]]


class RuleSet(Model):
    """A plan without its times, and the organiser's own clauses, that a club has saved under a name."""

    __tablename__ = "rule_sets"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"), index=True)
    name: Mapped[str]
    stored_plan: Mapped[dict[str, Any]] = mapped_column("plan", JSON)
    clauses: Mapped[str]

    @property
    def plan(self) -> Plan:
        return Plan.from_json(self.stored_plan)


class Round(Model):
    __tablename__ = "rounds"

    tournament_id: Mapped[str] = mapped_column(ForeignKey("tournaments.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    starts_at: Mapped[datetime | None]  # set by hand, in place of the plan's time
    needs_archive: Mapped[bool] = mapped_column(default=False)


class Entry(Model):
    """A pair, or one player in an individual tournament."""

    __tablename__ = "entries"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    tournament_id: Mapped[str] = mapped_column(ForeignKey("tournaments.id"), index=True)
    number: Mapped[int]  # the order of entry
    seed: Mapped[int]
    chosen_name: Mapped[str | None]
    folded_name: Mapped[str]
    status: Mapped[str]
    invited_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"), index=True)
    is_checked_in: Mapped[bool] = mapped_column(default=False)
    has_phones: Mapped[bool] = mapped_column(default=True)
    first_round: Mapped[int] = mapped_column(default=1)
    requested_byes: Mapped[list[int]] = mapped_column(JSON, default=list)
    # Penalties and bonuses, as [round, points]. Their reasons are in the public log.
    adjustments: Mapped[list[list[Any]]] = mapped_column(JSON, default=list, server_default="[]")

    tournament: Mapped[Tournament] = relationship()
    invited: Mapped[Person | None] = relationship()
    players: Mapped[list["EntryPlayer"]] = relationship(
        order_by="EntryPlayer.place", cascade="all, delete-orphan", lazy="joined"
    )

    @property
    def people(self) -> list[Person]:
        return [player.person for player in self.players]

    @property
    def name(self) -> str:
        return self.chosen_name or " & ".join(person.name for person in self.people)

    @property
    def byline(self) -> str:
        """The players, unless the entry's name already says who they are."""
        return "" if (names := " & ".join(person.name for person in self.people)) == self.name else names


class EntryPlayer(Model):
    __tablename__ = "entry_players"
    __table_args__ = (UniqueConstraint("person_id", "tournament_id"),)

    entry_id: Mapped[str] = mapped_column(ForeignKey("entries.id"), primary_key=True)
    place: Mapped[int] = mapped_column(primary_key=True)
    tournament_id: Mapped[str] = mapped_column(ForeignKey("tournaments.id"))
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"))

    person: Mapped[Person] = relationship(lazy="joined")


class PrivateNote(Model):
    """What only organisers see of an entry. It has a table of its own, so that nothing loads it by the way."""

    __tablename__ = "private_notes"

    entry_id: Mapped[str] = mapped_column(ForeignKey("entries.id", ondelete="CASCADE"), primary_key=True)
    is_paid: Mapped[bool]
    telephone: Mapped[str]
    note: Mapped[str]


class Pairing(Model):
    """A fixture as published. It shares its id with its match; a bye has none. A voided one is kept."""

    __tablename__ = "pairings"
    __table_args__ = (Index(None, "tournament_id", "round"), Index(None, "tournament_id", "is_postponed"))

    id: Mapped[str] = mapped_column(primary_key=True)
    tournament_id: Mapped[str] = mapped_column(ForeignKey("tournaments.id"))
    slot: Mapped[str]
    round: Mapped[int]
    table: Mapped[int | None]
    sides: Mapped[list[list[str]]] = mapped_column(JSON)
    label: Mapped[str]
    deals: Mapped[int | None]  # where it differs from the plan's
    bye: Mapped[str | None]
    is_void: Mapped[bool] = mapped_column(default=False)
    is_postponed: Mapped[bool] = mapped_column(default=False)  # it holds up neither later rounds nor the archive
    agreed_at: Mapped[datetime | None]  # the time to play, within a window
    is_overdue: Mapped[bool] = mapped_column(default=False, server_default=false())  # its window closed unplayed
    director_called_by: Mapped[int | None]  # a seat
    sheet: Mapped[Sheet | None] = mapped_column(OptionalJSON)

    tournament: Mapped[Tournament] = relationship()
    reports: Mapped[list["Report"]] = relationship(order_by="Report.team")
    offers: Mapped[list["Offer"]] = relationship(order_by="(Offer.offered_at, Offer.time)")
    match: Mapped[Match | None] = relationship(primaryjoin="foreign(Pairing.id) == Match.id", viewonly=True)

    @property
    def status(self) -> str:
        if self.is_void:
            return "void"
        if self.match is None:
            return "bye"
        return "finished" if self.match.is_sealed else self.match.status

    @property
    def is_unplayed(self) -> bool:
        return self.status in (MatchStatus.PENDING, MatchStatus.READY)

    @property
    def is_in_a_window(self) -> bool:
        return self.match is not None and self.match.play_by is not None and self.is_unplayed

    @property
    def awaits_the_organiser(self) -> bool:
        return self.is_overdue and self.is_unplayed

    @property
    def takes_reports(self) -> bool:
        """With real cards, a fixture may be played before its turn."""
        return self.match is not None and self.match.shuffle_id is None and self.is_unplayed

    @property
    def appointed_at(self) -> datetime | None:
        """When the four are to meet, if that is known."""
        if self.match is None:
            return None
        return self.agreed_at if self.match.play_by else self.match.opens_at

    def time_of_result(self, now: datetime) -> datetime:
        return self.tournament.played_at(self.match.opens_at if self.match else None) or now

    def seat_of(self, person: Person) -> int:
        if self.match is None or person.id not in self.match.players:
            raise Forbidden("not_seated", _("You have no seat at this table."))
        return self.match.players.index(person.id)

    @property
    def facts(self) -> dict[str, Any]:
        """How a line of the public log names this match."""
        return {"match": self.id, "round": self.round, "sides": self.sides}


class Answer(StrEnum):
    ACCEPTED = "accepted"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    PASSED_OVER = "passed_over"  # another time was set


class Offer(Model):
    """A time at which one side would play. It is kept once answered, for an organiser who must judge who tried."""

    __tablename__ = "offers"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    pairing_id: Mapped[str] = mapped_column(ForeignKey("pairings.id", ondelete="CASCADE"), index=True)
    team: Mapped[int]
    time: Mapped[datetime]
    person_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"))  # these two are unknown before schema 0017
    offered_at: Mapped[datetime | None]
    answer: Mapped[str | None]
    answered_at: Mapped[datetime | None]


class Substitution(Model):
    """A seat that a pair has asked someone else to take, for one match. Its id is the secret of the link."""

    __tablename__ = "substitutions"

    id: Mapped[str] = mapped_column(primary_key=True)
    pairing_id: Mapped[str] = mapped_column(ForeignKey("pairings.id", ondelete="CASCADE"), index=True)
    entry_id: Mapped[str] = mapped_column(ForeignKey("entries.id", ondelete="CASCADE"), index=True)
    leaving_id: Mapped[str] = mapped_column(ForeignKey("people.id"))
    coming_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"))  # None: whoever opens the link
    is_taken: Mapped[bool] = mapped_column(default=False)

    pairing: Mapped[Pairing] = relationship()
    entry: Mapped[Entry] = relationship()
    leaving: Mapped[Person] = relationship(foreign_keys=leaving_id)
    coming: Mapped[Person | None] = relationship(foreign_keys=coming_id)


class Report(Model):
    """What one side says that a match with real cards ended in. Two that agree are the result."""

    __tablename__ = "reports"

    pairing_id: Mapped[str] = mapped_column(ForeignKey("pairings.id"), primary_key=True)
    team: Mapped[int] = mapped_column(primary_key=True)
    score: Mapped[list[int]] = mapped_column(JSON)
    thirteen_by: Mapped[int | None]  # only where that team won from behind
    sheet: Mapped[Sheet | None] = mapped_column(OptionalJSON)

    @property
    def outcome(self) -> Outcome:
        score = self.score[0], self.score[1]
        return Outcome(Decided.PLAYED, leader(score) if self.thirteen_by is None else self.thirteen_by, score)

    @property
    def mark(self) -> str:
        """What a button sends to say which report it saw, as in ``191:40``."""
        return ":".join(str(part) for part in (*self.score, self.thirteen_by) if part is not None)


class LogLine(Model):
    """The public log. ``facts`` holds ids and numbers only, so that a deleted person's name is not kept here."""

    __tablename__ = "log_lines"

    id: Mapped[int] = mapped_column(primary_key=True)
    tournament_id: Mapped[str] = mapped_column(ForeignKey("tournaments.id"), index=True)
    at: Mapped[datetime]
    actor_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"))  # None for the site itself
    code: Mapped[str]
    facts: Mapped[dict[str, Any]] = mapped_column(JSON)
    reason: Mapped[str] = mapped_column(default="")

    actor: Mapped[Person | None] = relationship(lazy="joined")
