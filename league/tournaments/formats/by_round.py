"""What Swiss and individual tournaments share: a round is paired when the last has ended, and past pairings stand."""

from abc import abstractmethod
from collections.abc import Sequence

from league.tournaments.formats.base import Format, Schedule, forfeit_if_left, leavers
from league.tournaments.values import EntryId, Fixture, FormatError, Note, Settings, Side, Snapshot

Pairing = tuple[list[tuple[Side, Side]], list[Note]]  # an empty second side is a bye


class PairedByRound(Format):
    pairs_by_round = True

    @abstractmethod
    def check_rounds(self, rounds: int, field_size: int) -> None: ...

    @abstractmethod
    def pair(self, snapshot: Snapshot, present: Sequence[EntryId], number: int) -> Pairing:
        """Round ``number`` for those ``present``, who come in seeding order."""

    def check(self, settings: Settings, field_size: int | None) -> None:
        if settings.rounds is not None and settings.rounds < 1:
            raise FormatError("too_few_rounds", least=1)
        if settings.rounds is not None and field_size is not None:
            self.check_rounds(settings.rounds, field_size)

    def last_round(self, snapshot: Snapshot) -> int:
        """Late entries do not lengthen a tournament."""
        return self.planned_rounds(snapshot.settings, sum(entrant.first_round == 1 for entrant in snapshot.entrants))

    def late_entry_round(self, snapshot: Snapshot) -> int:
        if _rounds_paired(snapshot) >= self.last_round(snapshot):
            raise FormatError("no_rounds_left")
        return _rounds_paired(snapshot) + 1

    def schedule(self, snapshot: Snapshot) -> Schedule:
        gone, paired = leavers(snapshot), _rounds_paired(snapshot)
        fixtures = tuple(forfeit_if_left(fixture, gone) for fixture in snapshot.fixtures)
        current = [fixture for fixture in fixtures if fixture.round == paired]
        if any(fixture.pending for fixture in current) and not any(fixture.played for fixture in current):
            # Nobody collects a bye by entering for the pairing and leaving before play.
            unearned = {fixture.slot for fixture in current if fixture.bye and fixture.entries[0] in gone}
            return Schedule(tuple(fixture for fixture in fixtures if fixture.slot not in unearned))
        if fixtures != snapshot.fixtures or any(fixture.pending for fixture in fixtures):
            return Schedule(fixtures)
        if paired >= self.last_round(snapshot):
            return Schedule(fixtures, finished=True)
        return self._with_round(snapshot, paired + 1)

    def _with_round(self, snapshot: Snapshot, number: int) -> Schedule:
        active = [entrant for entrant in snapshot.entrants if not entrant.left and entrant.first_round <= number]
        if len(active) < self.min_entries:
            return Schedule(snapshot.fixtures, (Note("too_few_left"),), finished=True)
        present = [entrant.id for entrant in active if number not in entrant.requested_byes]
        tables, notes = self.pair(snapshot, present, number) if present else ([], [])
        added = [
            Fixture(f"R{number}-{board}", number, sides, bye=None if sides[1] else "pairing")
            for board, sides in enumerate(tables, 1)
        ]
        resting = [entrant.id for entrant in active if number in entrant.requested_byes]
        added += [
            Fixture(f"R{number}-{board}", number, ((entry,), ()), bye="requested")
            for board, entry in enumerate(resting, len(tables) + 1)
        ]
        return Schedule((*snapshot.fixtures, *added), tuple(notes))


def _rounds_paired(snapshot: Snapshot) -> int:
    return max((fixture.round for fixture in snapshot.fixtures), default=0)
