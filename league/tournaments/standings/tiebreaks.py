"""The tie-breaks, each a named metric on which higher is better. Opponents' sums follow FIDE C.07 (2023)."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from league.tournaments.standings.meetings import Games, total
from league.tournaments.values import EntryId, Points


class Opposition(NamedTuple):
    """One round's part in an entry's sums of opponents' points."""

    strength: float
    earned: float
    stayed_away: bool


class Records:
    """What the metrics read. ``rounds`` are those that have ended, or None where everyone meets everyone."""

    def __init__(self, meetings: Games, values: Points, rounds: frozenset[int] | None) -> None:
        self.meetings = meetings
        self.values = values
        self.rounds = rounds
        self.points = {entry: total(own) for entry, own in meetings.items()}

    def scores(self, entry: EntryId) -> list[tuple[int, int]]:
        return [score for meeting in self.meetings[entry] if (score := meeting.counted_score)]

    @cached_property
    def opposition(self) -> dict[EntryId, list[Opposition]]:
        if self.rounds is None:
            return {entry: self._met(entry) for entry in self.meetings}
        # An opponent that went home is taken to have drawn the rounds that it missed.
        strength = {
            entry: self.points[entry] + self.values.draw * sum(not own or each > own[-1].round for each in self.rounds)
            for entry, own in self.meetings.items()
        }
        return {entry: self._by_round(entry, self.rounds, strength) for entry in self.meetings}

    def _met(self, entry: EntryId) -> list[Opposition]:
        return [
            Opposition(self.points[meeting.opponents[0]], meeting.points, stayed_away=False)
            for meeting in self.meetings[entry]
            if meeting.opponents and meeting.result != "pending"
        ]

    def _by_round(self, entry: EntryId, rounds: frozenset[int], strength: dict[EntryId, float]) -> list[Opposition]:
        """An unplayed round counts as a match against an opponent with the entry's own points."""
        meetings, own = self.meetings[entry], self.points[entry]
        opposition = [Opposition(own, 0, stayed_away=True)] * len(rounds - {meeting.round for meeting in meetings})
        for meeting in meetings:
            if meeting.score is not None:
                opponents = _mean([strength[opponent] for opponent in meeting.opponents])
                opposition.append(Opposition(opponents, meeting.points, stayed_away=False))
            elif meeting.result != "pending":
                opposition.append(Opposition(own, meeting.points, meeting.result in ("requested_bye", "forfeit_lost")))
        return opposition


def head_to_head(records: Records, tied: Sequence[EntryId]) -> dict[EntryId, float] | None:
    """Points in the matches among the tied entries, provided that they have all met."""
    among = set(tied)
    mini_table = {}
    for entry in tied:
        meetings = [
            meeting
            for meeting in records.meetings[entry]
            if meeting.result != "pending" and among & set(meeting.opponents)
        ]
        if len(among & {opponent for meeting in meetings for opponent in meeting.opponents}) < len(tied) - 1:
            return None
        mini_table[entry] = total(meetings)
    return mini_table


def score_difference(records: Records, entry: EntryId) -> float:
    return _mean([own - other for own, other in records.scores(entry)])


def points_scored(records: Records, entry: EntryId) -> float:
    return _mean([own for own, _ in records.scores(entry)])


def score_difference_sum(records: Records, entry: EntryId) -> float:
    return sum(own - other for own, other in records.scores(entry))


def points_scored_sum(records: Records, entry: EntryId) -> float:
    return sum(own for own, _ in records.scores(entry))


def wins(records: Records, entry: EntryId) -> float:
    return sum(meeting.result in ("won", "forfeit_won") for meeting in records.meetings[entry])


def buchholz(records: Records, entry: EntryId) -> float:
    return sum(part.strength for part in records.opposition[entry])


def buchholz_cut1(records: Records, entry: EntryId) -> float:
    parts = sorted(records.opposition[entry], key=lambda part: (not part.stayed_away, part.strength))
    return sum(part.strength for part in parts[1:])


def sonneborn_berger(records: Records, entry: EntryId) -> float:
    return sum(part.strength * part.earned for part in records.opposition[entry]) / (abs(records.values.win) or 1)


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values) if values else 0


METRICS: dict[str, Callable[[Records, EntryId], float]] = {
    metric.__name__: metric
    for metric in (
        score_difference,
        points_scored,
        score_difference_sum,
        points_scored_sum,
        wins,
        buchholz,
        buchholz_cut1,
        sonneborn_berger,
    )
}
TIEBREAKS = ("head_to_head", *METRICS, "lots")
