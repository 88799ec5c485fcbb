"""What every format provides. A format says what the schedule should be; ``advance`` works out the changes."""

from abc import ABC, abstractmethod
from collections.abc import Set
from dataclasses import dataclass, replace

from league.tournaments.standings.order import Standings, standings_of
from league.tournaments.values import Decided, EntryId, Fixture, FormatError, Note, Outcome, Settings, Snapshot


@dataclass(frozen=True, slots=True)
class Schedule:
    fixtures: tuple[Fixture, ...]
    notes: tuple[Note, ...] = ()
    finished: bool = False


class Format(ABC):
    players_per_entry = 2
    min_entries = 2
    max_entries = 1024
    pairs_by_round = False
    has_bracket = False
    default_tiebreaks: tuple[str, ...] = ("head_to_head", "score_difference", "points_scored")

    @abstractmethod
    def planned_rounds(self, settings: Settings, field_size: int) -> int: ...

    @abstractmethod
    def schedule(self, snapshot: Snapshot) -> Schedule:
        """The fixtures that should exist now. It is asked again until its answer stops changing."""

    def check(self, settings: Settings, field_size: int | None) -> None:
        """Raise FormatError for a setting of the format's own that it cannot run."""
        return

    def late_entry_round(self, snapshot: Snapshot) -> int:
        raise FormatError("no_late_entry")

    def tiebreaks(self, settings: Settings) -> tuple[str, ...]:
        order = (*(settings.tiebreaks or self.default_tiebreaks), "lots")
        return order[: order.index("lots") + 1]

    def tables(self, snapshot: Snapshot) -> tuple[Standings, ...]:
        return (standings_of(snapshot, self.tiebreaks(snapshot.settings), by_round=self.pairs_by_round),)


def leavers(snapshot: Snapshot) -> frozenset[EntryId]:
    return frozenset(entrant.id for entrant in snapshot.entrants if entrant.left)


def forfeit_if_left(fixture: Fixture, gone: Set[EntryId]) -> Fixture:
    if not fixture.pending or gone.isdisjoint(fixture.entries):
        return fixture
    winner = next((side for side in (0, 1) if gone.isdisjoint(fixture.sides[side])), None)
    return replace(fixture, outcome=Outcome(Decided.FORFEIT, winner))


def same_match(one: Fixture, other: Fixture) -> bool:
    """An organiser may swap the sides of a match, and it is still that match."""
    return set(one.sides) == set(other.sides)


def keep_or_add(wanted: Fixture, existing: dict[str, Fixture]) -> Fixture:
    found = existing.get(wanted.slot)
    return found if found and same_match(found, wanted) else wanted
