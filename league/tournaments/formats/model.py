"""The values that every format reads and returns. Nothing here knows of a database or a clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

EntryId = str
# One pair's id; two players' ids in an individual event; empty opposite a bye.
Side = tuple[EntryId, ...]


class Decided(StrEnum):
    PLAYED = "played"
    ABANDONED = "abandoned"  # lost on time, or resigned
    FORFEIT = "forfeit"  # with no winner, a double no-show


@dataclass(frozen=True, slots=True)
class Outcome:
    how: Decided
    winner: int | None
    score: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True)
class Fixture:
    """One place in the schedule. ``slot`` names the place for good, whoever comes to fill it."""

    slot: str
    round: int
    sides: tuple[Side, Side]
    label: str = ""
    deals: int | None = None  # where it differs from the event's, as in a decider
    bye: Literal["pairing", "requested"] | None = None
    outcome: Outcome | None = None


@dataclass(frozen=True, slots=True)
class Entrant:
    id: EntryId
    first_round: int = 1  # later for a late entry
    left: Literal["withdrawn", "disqualified"] | None = None
    requested_byes: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Points:
    win: float = 2
    draw: float = 1
    loss: float = 0
    bye: float = 2


@dataclass(frozen=True, slots=True)
class Settings:
    format: str = "round_robin"
    rounds: int | None = None  # Swiss and individual; None lets the format choose
    double: bool = False  # round robin and groups: everyone meets twice
    third_place: bool = False
    drawn: Literal["decider", "seed"] = "decider"
    groups: int | None = None
    qualifiers: int = 2  # from each group
    points: Points = Points()
    tiebreaks: tuple[str, ...] = ()  # empty for the format's own order
    disqualified_results: Literal["stand", "forfeit"] = "stand"
    lots: str = ""  # the public value from which lots are drawn


@dataclass(frozen=True, slots=True)
class Event:
    """A tournament as its format sees it: entrants in seeding order, and the fixtures that are not void."""

    settings: Settings
    entrants: tuple[Entrant, ...]
    fixtures: tuple[Fixture, ...] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """Something that the public should be told. The site words it from ``code``."""

    code: str
    round: int | None = None
    entries: tuple[EntryId, ...] = ()


@dataclass(frozen=True, slots=True)
class Step:
    """What must change for the schedule to agree with the results: void, then add, then forfeit."""

    void: tuple[str, ...] = ()
    add: tuple[Fixture, ...] = ()
    forfeit: Mapping[str, int | None] = field(default_factory=dict)  # slot -> the winning side
    notes: tuple[Note, ...] = ()
    finished: bool = False


class Impossible(ValueError):
    """A field or setting that a format cannot run. The site words it from ``code`` and ``facts``."""

    def __init__(self, code: str, **facts: int) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts
