"""The values that every format reads and returns. Nothing here knows of a database or a clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from engine.rules import STANDARD
from engine.scoring import leader

EntryId = str
# One pair's id; two players' ids in an individual tournament; empty opposite a bye.
Side = tuple[EntryId, ...]


Label = Literal[
    "",  # an ordinary match, or an early round of a knockout
    "group",  # the group stage; the slot starts with the group's name and a colon
    "quarterfinal",
    "semifinal",
    "third_place",
    "placing",  # between entries that have lost, where every place is played for
    "final",
    "winners",  # double elimination: between unbeaten entries
    "winners_final",
    "losers",  # double elimination: between entries that have lost once
    "losers_final",
    "final_decider",  # double elimination: a second final, as the unbeaten finalist lost the first
    "decider",  # the short match that follows a drawn one in a bracket
]

NoteCode = Literal[
    "struck",  # entries[0] left having played under half its matches: all of them are struck from the table
    "rest_forfeited",  # entries[0] left a round robin or group: its results stand, its other matches are forfeits
    "results_stand",  # entries[0] is disqualified and placed last; its opponents' results stand
    "results_forfeited",  # entries[0] is disqualified and placed last; its matches count as forfeits in the table
    "too_few_left",  # the tournament ends early, as too few entries remain for a match
    "leaders_split",  # pairing these two in this round would force a rematch or a second bye, now or later
    "rematch",  # these two meet again in this round, as no pairing avoids it
    "second_bye",  # entries[0] rests again in this round, as everyone present has had a bye
    "partner_repeated",  # these two are partners again in this round, as no pairing avoids it
    "higher_seed",  # entries[0] goes through in this round as the higher seed, after a draw with entries[1]
    "both_absent",  # neither of these two came to their bracket match in this round, and both are out
    "no_champion",  # the bracket has ended and nobody won it
]

FormatErrorCode = Literal[
    "unknown_format",
    "unknown_tiebreak",
    "repeated_tiebreak",
    "points_order",  # needs win > 0, win > loss, a draw between those two, and a bye from 0 to a win
    "duplicate_format",  # only a round robin or a Swiss can be played as duplicate
    "matchpoints_need_duplicate",
    "score_needs_table",  # a knockout has no table for total score to rank
    "every_place_needs_knockout",
    "best_of_the_rest_needs_groups",
    "too_many_of_the_rest",  # most
    "too_few_entries",  # least
    "too_many_entries",  # most
    "too_few_rounds",  # least
    "too_many_rounds",  # most, entries: more would force a rematch, or repeat a partner
    "round_robin_instead",  # most, entries: too many Swiss rounds, on a field that can play a round robin
    "too_few_groups",  # least
    "too_many_groups",  # most, entries: a group would have fewer than two entries
    "group_too_large",  # most, groups: the largest group allowed, and the fewest groups that keep to it
    "too_few_qualifiers",  # least, from each group
    "too_many_qualifiers",  # most, from each group
    "no_late_entry",  # this format takes nobody after the start
    "no_bye_to_take",  # a round robin with an even field has no place for a late entry
    "no_rounds_left",  # the last round has begun
]


class Decided(StrEnum):
    PLAYED = "played"
    ABANDONED = "abandoned"  # lost on time, or resigned
    FORFEIT = "forfeit"  # with no winner, a double no-show


@dataclass(frozen=True, slots=True)
class Outcome:
    how: Decided
    winner: int | None
    score: tuple[int, int] = (0, 0)
    percentages: tuple[float, float] | None = None  # in duplicate: of the matchpoints that were to be had

    @property
    def is_won_from_behind(self) -> bool:
        """By a 13 that was bid and made, where that wins outright."""
        return self.how == Decided.PLAYED and self.winner not in (None, leader(self.score))


@dataclass(frozen=True, slots=True)
class Fixture:
    """One place in the schedule. ``slot`` names the place for good, whoever comes to fill it."""

    slot: str
    round: int
    sides: tuple[Side, Side]
    label: str = ""  # a Label
    deals: int | None = None  # where it differs from the tournament's, as in a decider
    bye: Literal["pairing", "requested"] | None = None
    outcome: Outcome | None = None

    @property
    def entries(self) -> tuple[EntryId, ...]:
        return self.sides[0] + self.sides[1]

    @property
    def pending(self) -> bool:
        return self.bye is None and self.outcome is None

    @property
    def played(self) -> bool:
        """Cards were dealt and there is a result: not a bye or a forfeit."""
        return self.outcome is not None and self.outcome.how != Decided.FORFEIT


@dataclass(frozen=True, slots=True)
class Entrant:
    id: EntryId
    first_round: int = 1  # later for a late entry
    left: Literal["withdrawn", "disqualified"] | None = None
    requested_byes: frozenset[int] = frozenset()
    adjustments: tuple[tuple[int, float], ...] = ()  # penalties and bonuses: the round, and the points

    @property
    def adjustment(self) -> float:
        return round(sum(points for _, points in self.adjustments), 6)


@dataclass(frozen=True, slots=True)
class Points:
    win: float = 2
    draw: float = 1
    loss: float = 0
    bye: float = 2


# Where matchpoints rank a tournament, a round earns its percentage. These stand in where there was nothing to compare.
PERCENTAGES = Points(win=60, draw=50, loss=40, bye=60)


@dataclass(frozen=True, slots=True)
class Settings:
    format: str = "round_robin"
    rounds: int | None = None  # Swiss and individual; None lets the format choose
    double: bool = False  # round robin and groups: everyone meets twice
    third_place: bool = False
    every_place: bool = False  # in a knockout, losers play on
    drawn: Literal["decider", "seed"] = "decider"
    groups: int | None = None
    qualifiers: int = 2  # from each group
    best_of_the_rest: int = 0  # more who go through, from the next place of the groups
    points: Points = Points()
    points_a_trick: int = STANDARD.points_a_trick
    tiebreaks: tuple[str, ...] = ()  # empty for the format's own order
    disqualified_results: Literal["stand", "forfeit"] = "stand"
    duplicate: bool = False
    ranked_by: Literal["matches", "matchpoints", "score"] = "matches"
    lots: str = ""  # the public value from which lots are drawn


@dataclass(frozen=True, slots=True)
class Snapshot:
    """A tournament as its format sees it: entrants in seeding order, and the fixtures that are not void."""

    settings: Settings
    entrants: tuple[Entrant, ...]
    fixtures: tuple[Fixture, ...] = ()
    is_cut_short: bool = False  # an organiser has ended it, on these results


@dataclass(frozen=True, slots=True)
class Note:
    """Something that the public should be told. The site words it from ``code``."""

    code: NoteCode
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


class FormatError(ValueError):
    """A field or setting that a format cannot run. The site words it from ``code`` and ``facts``."""

    def __init__(self, code: FormatErrorCode, **facts: int) -> None:
        super().__init__(code, facts)
        self.code = code
        self.facts = facts
