"""What a tournament's pages show, derived once for each revision however many people are watching."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from league.db import db
from league.tournaments import entries, formats, ranking, snapshot
from league.tournaments.formats.drawing import Bracket
from league.tournaments.formats.model import Event, Fixture, Side
from league.tournaments.models import IN_THE_FIELD, Tournament


@dataclass(frozen=True)
class Listed:
    id: str
    name: str
    status: str
    number: int
    seed: int
    players: tuple[str, ...]
    person_ids: tuple[str, ...]

    @property
    def byline(self) -> str:
        """The players, unless the entry's name already says who they are."""
        names = " & ".join(self.players)
        return "" if names == self.name else names


@dataclass(frozen=True)
class Overview:
    event: Event
    entries: dict[str, Listed]

    @cached_property
    def tables(self) -> tuple[ranking.Table, ...]:
        return ranking.standings(self.event) if self.event.fixtures else ()

    @cached_property
    def placings(self) -> tuple[ranking.Placing, ...]:
        if not self.event.fixtures:
            return tuple(ranking.Placing(entrant.id, 1) for entrant in self.event.entrants)
        return ranking.placings(self.event)

    @cached_property
    def crosstables(self) -> tuple[ranking.Crosstable, ...]:
        return ranking.crosstable(self.event) if self.event.fixtures else ()

    @cached_property
    def bracket(self) -> Bracket | None:
        return formats.bracket(self.event) if self.event.fixtures else None

    @cached_property
    def rounds(self) -> list[int]:
        return sorted({fixture.round for fixture in self.event.fixtures})

    @cached_property
    def current_round(self) -> int:
        pending = (fixture.round for fixture in self.event.fixtures if fixture.pending)
        return min(pending, default=max(self.rounds, default=1))

    @cached_property
    def tie_numbers(self) -> dict[str, int]:
        """A number for each place in the bracket, in the order played, so that one can refer to another."""
        sections = self.bracket.sections if self.bracket else ()
        nodes = [node for section in sections for column in section.columns for node in column.nodes]
        return {node.slot: number for number, node in enumerate(sorted(nodes, key=lambda node: node.round), 1)}

    def have_met(self, fixture: Fixture) -> bool:
        return frozenset(fixture.sides) in self._meetings

    @cached_property
    def _meetings(self) -> set[frozenset[Side]]:
        return {frozenset(fixture.sides) for fixture in self.event.fixtures}

    def side_name(self, side: Sequence[str]) -> str:
        return " & ".join(self.entries[entry_id].name for entry_id in side)


def of(tournament: Tournament) -> Overview:
    """Only for committed state: a revision that is rolled back will be used again."""
    return _at_revision(tournament.id, tournament.revision)


@lru_cache(maxsize=64)
def _at_revision(tournament_id: str, _revision: int) -> Overview:
    tournament = db.session.get_one(Tournament, tournament_id)
    listed = {
        entry.id: Listed(
            entry.id,
            entry.name,
            entry.status,
            entry.number,
            entry.seed,
            tuple(person.name for person in entry.people),
            tuple(person.id for person in entry.people),
        )
        for entry in entries.of(tournament, *IN_THE_FIELD)
    }
    return Overview(snapshot.event_of(tournament), listed)
