"""Everyone meets everyone, once or twice, in the order of the Berger tables.

An entry that leaves with matches to come is struck from the table if it has played under half of its matches.
Otherwise its results stand, and the rest are forfeits.
"""

from collections import Counter
from collections.abc import Iterator

from league.tournaments.formats.base import Format, Schedule, forfeit_if_left, keep_or_add, leavers
from league.tournaments.formats.model import EntryId, Event, Fixture, Impossible, Note, Settings
from league.tournaments.formats.table.games import round_reached
from league.tournaments.formats.table.order import Table, table


class RoundRobin(Format):
    max_entries = 64

    def __init__(self, group: str = "") -> None:
        self.group = group

    def planned_rounds(self, settings: Settings, field_size: int) -> int:
        return (field_size + field_size % 2 - 1) * (2 if settings.double else 1)

    def late_entry_round(self, event: Event) -> int:
        if len(event.entrants) % 2 == 0:
            raise Impossible("no_bye_to_take")
        begun = (fixture.round + 1 for fixture in event.fixtures if fixture.played)
        first_round = max([1, round_reached(event.fixtures), *begun])
        over = event.fixtures and not any(fixture.pending for fixture in event.fixtures)
        if over or first_round > self.planned_rounds(event.settings, len(event.entrants)):
            raise Impossible("no_rounds_left")
        return first_round

    def schedule(self, event: Event) -> Schedule:
        gone = leavers(event)
        full = self._fixture_list(event)
        struck = _struck(full, gone)
        fixtures = tuple(
            forfeit_if_left(fixture, gone) for fixture in full if fixture.outcome or struck.isdisjoint(fixture.entries)
        )
        unfinished = gone & {entry for fixture in full if fixture.pending for entry in fixture.entries}
        notes = tuple(
            Note("struck" if entry in struck else "rest_forfeited", entries=(entry,)) for entry in sorted(unfinished)
        )
        return Schedule(fixtures, notes, finished=not any(fixture.pending for fixture in fixtures))

    def tables(self, event: Event) -> tuple[Table, ...]:
        gone = leavers(event)
        struck = _struck(self._fixture_list(event), gone) if gone else frozenset()
        return (table(event, self.tiebreaks(event.settings), by_round=False, struck=struck, group=self.group),)

    def _fixture_list(self, event: Event) -> list[Fixture]:
        existing = {fixture.slot: fixture for fixture in event.fixtures}
        return [keep_or_add(fixture, existing) for fixture in self._draw(event)]

    def _draw(self, event: Event) -> Iterator[Fixture]:
        size = len(event.entrants) + len(event.entrants) % 2
        prefix, label = (f"{self.group}:", "group") if self.group else ("", "")
        for number in range(1, self.planned_rounds(event.settings, len(event.entrants)) + 1):
            # Only the last entrant can be late, and until it comes its place is the bye.
            present = {
                place: entrant.id for place, entrant in enumerate(event.entrants) if entrant.first_round <= number
            }
            cycle, index = divmod(number - 1, size - 1)
            for board, places in enumerate(berger_round(size, index), 1):
                slot = f"{prefix}R{number}-{board}"
                sides = [(present[place],) for place in (places[::-1] if cycle else places) if place in present]
                if len(sides) == 2:
                    yield Fixture(slot, number, (sides[0], sides[1]), label)
                else:
                    yield Fixture(slot, number, (sides[0], ()), label, bye="pairing")


def berger_round(size: int, index: int) -> list[tuple[int, int]]:
    """One round of the Berger table for an even ``size``, with places and rounds counted from 0."""
    last = size - 1
    pivot = index * (size // 2) % last
    first_board = (last, pivot) if index % 2 else (pivot, last)
    return [first_board, *(((pivot + step) % last, (pivot - step) % last) for step in range(1, size // 2))]


def _struck(full: list[Fixture], gone: frozenset[EntryId]) -> frozenset[EntryId]:
    # A struck entry's open matches are dropped and not forfeited, so they stay open in the full list.
    matches = Counter(entry for fixture in full if not fixture.bye for entry in fixture.entries)
    played = Counter(entry for fixture in full if fixture.played for entry in fixture.entries)
    unfinished = {entry for fixture in full if fixture.pending for entry in fixture.entries}
    return frozenset(entry for entry in gone & unfinished if 2 * played[entry] < matches[entry])
