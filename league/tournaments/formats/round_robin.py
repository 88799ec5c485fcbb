"""Everyone meets everyone, once or twice, in the order of the Berger tables.

An entry that leaves with matches to come is struck from the table if it has played under half of its matches.
Otherwise its results stand, and the rest are forfeits.
"""

from collections import Counter
from collections.abc import Iterator

from league.tournaments.formats.base import Format, Schedule, forfeit_if_left, keep_or_add, leavers
from league.tournaments.standings.order import Standings, standings_of
from league.tournaments.values import EntryId, Fixture, FormatError, Note, Settings, Snapshot


class RoundRobin(Format):
    max_entries = 64

    def __init__(self, group: str = "") -> None:
        self.group = group

    def planned_rounds(self, settings: Settings, field_size: int) -> int:
        return (field_size + field_size % 2 - 1) * (2 if settings.double else 1)

    def late_entry_round(self, snapshot: Snapshot) -> int:
        if len(snapshot.entrants) % 2 == 0:
            raise FormatError("no_bye_to_take")
        first_open = min((fixture.round for fixture in snapshot.fixtures if fixture.pending), default=1)
        first_round = max([first_open, *(fixture.round + 1 for fixture in snapshot.fixtures if fixture.played)])
        over = snapshot.fixtures and not any(fixture.pending for fixture in snapshot.fixtures)
        if over or first_round > self.planned_rounds(snapshot.settings, len(snapshot.entrants)):
            raise FormatError("no_rounds_left")
        return first_round

    def schedule(self, snapshot: Snapshot) -> Schedule:
        gone = leavers(snapshot)
        full = self._fixture_list(snapshot)
        struck = _struck(full, gone)
        fixtures = tuple(
            forfeit_if_left(fixture, gone) for fixture in full if fixture.outcome or struck.isdisjoint(fixture.entries)
        )
        unfinished = gone & {entry for fixture in full if fixture.pending for entry in fixture.entries}
        notes = tuple(
            Note("struck" if entry in struck else "rest_forfeited", entries=(entry,)) for entry in sorted(unfinished)
        )
        return Schedule(fixtures, notes, finished=not any(fixture.pending for fixture in fixtures))

    def tables(self, snapshot: Snapshot) -> tuple[Standings, ...]:
        gone = leavers(snapshot)
        struck = _struck(self._fixture_list(snapshot), gone) if gone else frozenset()
        return (
            standings_of(snapshot, self.tiebreaks(snapshot.settings), by_round=False, struck=struck, group=self.group),
        )

    def _fixture_list(self, snapshot: Snapshot) -> list[Fixture]:
        existing = {fixture.slot: fixture for fixture in snapshot.fixtures}
        return [keep_or_add(fixture, existing) for fixture in self._draw(snapshot)]

    def _draw(self, snapshot: Snapshot) -> Iterator[Fixture]:
        size = len(snapshot.entrants) + len(snapshot.entrants) % 2
        prefix, label = (f"{self.group}:", "group") if self.group else ("", "")
        for number in range(1, self.planned_rounds(snapshot.settings, len(snapshot.entrants)) + 1):
            # Only the last entrant can be late, and until it comes its place is the bye.
            present = {
                place: entrant.id for place, entrant in enumerate(snapshot.entrants) if entrant.first_round <= number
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
