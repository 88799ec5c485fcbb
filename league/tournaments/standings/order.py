"""A table is ordered by points, then by each tie-break in turn among the entries that are still level."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from league.tournaments.standings.lots import draw_lots
from league.tournaments.standings.meetings import Meeting, meetings_of, points_of, rounds_ended
from league.tournaments.standings.tiebreaks import METRICS, Records, head_to_head
from league.tournaments.values import EntryId, Snapshot


@dataclass(frozen=True, slots=True)
class Row:
    entry: EntryId
    rank: int
    points: float
    played: int  # won + drawn + lost, forfeits included
    won: int
    drawn: int
    lost: int
    byes: int
    # By name, in the order in force. Head-to-head and lots (1 is drawn first) are None unless they were consulted.
    tiebreaks: Mapping[str, float | None]
    decided_by: str | None
    struck: bool
    left: str | None
    meetings: tuple[Meeting, ...]  # those struck from the table too
    percentage: float | None = None  # in duplicate: the mean of the rounds that could be compared
    adjustment: float = 0  # the penalties and bonuses among its points


@dataclass(frozen=True, slots=True)
class Standings:
    group: str
    rows: tuple[Row, ...]


def standings_of(
    snapshot: Snapshot,
    tiebreaks: tuple[str, ...],
    *,
    by_round: bool,
    struck: frozenset[EntryId] = frozenset(),
    group: str = "",
) -> Standings:
    """Disqualified and struck entries come last. Until a match counts, those who are level share a place."""
    meetings = meetings_of(snapshot)
    counted = {
        entry: [
            meeting for meeting in own if meeting.result != "pending" and struck.isdisjoint((entry, *meeting.opponents))
        ]
        for entry, own in meetings.items()
    }
    rounds = rounds_ended(snapshot.fixtures) if by_round else None
    records = Records(meetings if by_round else counted, points_of(snapshot), rounds)
    ties = _Ties(records, tiebreaks, snapshot.settings.lots)
    left = {entrant.id: entrant.left for entrant in snapshot.entrants}
    # These stay out of the records, or one pair's penalty would cost its opponents a tie-break.
    adjustments = {entrant.id: entrant.adjustment for entrant in snapshot.entrants}
    points = {entry: round(records.points[entry] + adjustments[entry], 6) for entry in left}

    # The disqualified go last only once ties are split, so that the others keep their order.
    levels = _levels(list(left), {entry: (entry not in struck, points[entry]) for entry in left})
    begun = any(counted.values())
    ranked: list[tuple[EntryId, str | None]] = []
    for level in levels:
        ranked += ties.split(level, tiebreaks) if begun else [(entry, None) for entry in level]
    ranked.sort(key=lambda split: left[split[0]] == "disqualified")

    rows, first_of_level = [], dict[float, int]()
    for rank, (entry, decided_by) in enumerate(ranked, 1):
        results = Counter(meeting.result for meeting in counted[entry])
        won, lost = results["won"] + results["forfeit_won"], results["lost"] + results["forfeit_lost"]
        percentages = [meeting.percentage for meeting in counted[entry] if meeting.percentage is not None]
        rows.append(
            Row(
                entry=entry,
                rank=rank if begun or left[entry] else first_of_level.setdefault(points[entry], rank),
                points=points[entry],
                played=won + results["drawn"] + lost,
                won=won,
                drawn=results["drawn"],
                lost=lost,
                byes=results["bye"] + results["requested_bye"],
                tiebreaks={name: ties.values[name].get(entry) for name in tiebreaks},
                decided_by=decided_by,
                struck=entry in struck,
                left=left[entry],
                meetings=tuple(meetings[entry]),
                percentage=round(fmean(percentages), 6) if percentages else None,
                adjustment=adjustments[entry],
            )
        )
    return Standings(group, tuple(rows))


class _Ties:
    def __init__(self, records: Records, tiebreaks: tuple[str, ...], lots: str) -> None:
        self.records = records
        self.lots = lots
        self.values: dict[str, dict[EntryId, float]] = {name: {} for name in tiebreaks}
        for name in METRICS.keys() & tiebreaks:
            self.values[name] = {entry: round(METRICS[name](records, entry), 6) for entry in records.meetings}

    def split(
        self, tied: list[EntryId], rules: tuple[str, ...], last_rule: str | None = None
    ) -> Iterator[tuple[EntryId, str | None]]:
        """The tied entries in order, each with the rule that set it apart."""
        if len(tied) == 1:
            yield tied[0], last_rule
            return
        rule, later = rules[0], rules[1:]
        if rule == "lots":
            for place, entry in enumerate(draw_lots(self.lots, tied), 1):
                self.values[rule][entry] = place
                yield entry, rule
            return
        if rule != "head_to_head":
            levels = _levels(tied, self.values[rule])
        elif mini_table := head_to_head(self.records, tied):
            self.values[rule].update({entry: mini_table[entry] for entry in mini_table.keys() - self.values[rule]})
            levels = _levels(tied, mini_table)
            if len(levels) > 1:  # those who are still level get a smaller mini-table of their own
                later = rules
        else:
            levels = [tied]
        for level in levels:
            yield from self.split(level, later, rule)


def _levels(entries: Sequence[EntryId], value: Mapping[EntryId, float | tuple[float, ...]]) -> list[list[EntryId]]:
    """The entries gathered by equal value, highest first."""
    levels: dict[float | tuple[float, ...], list[EntryId]] = {}
    for entry in entries:
        levels.setdefault(value[entry], []).append(entry)
    return [levels[key] for key in sorted(levels, reverse=True)]
