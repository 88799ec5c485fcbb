"""Like scores meet, nobody meets twice, and nobody has two byes.

A round is the pairing of least cost. From the gravest down, the costs are: a second bye, a rematch, parting the two
leaders, a bye for any but the last in line for it, a gap in points, and straying from "top half meets bottom half".
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from engine.cards import HAND_SIZE
from league.tournaments.formats.by_round import PairedByRound, Pairing
from league.tournaments.formats.lookahead import SMALL_FIELD, pair_looking_ahead
from league.tournaments.formats.matching import CLASH, Pair, pair_up
from league.tournaments.formats.round_robin import RoundRobin
from league.tournaments.standings.meetings import Meeting, meetings_of, points_of, total
from league.tournaments.values import EntryId, FormatError, FormatErrorCode, Note, Settings, Side, Snapshot

# Each cost outweighs all those below it, summed over the largest field.
SECOND_BYE = CLASH << 10
REMATCH = CLASH
EACH_EARLIER_MEETING = 1 << 76
LEADERS_PARTED = 1 << 75
EACH_PLACE_IN_LINE_FOR_THE_BYE = 1 << 64
SQUARED_GAP = 1 << 22
_FARTHEST = 1 << 15  # in hundredths of a win; only a huge penalty or typed total goes beyond it


class Swiss(PairedByRound):
    default_tiebreaks = ("buchholz_cut1", "buchholz", "sonneborn_berger", "score_difference")

    def planned_rounds(self, settings: Settings, field_size: int) -> int:
        """By default, enough to leave one entry unbeaten."""
        return settings.rounds or max(1, (field_size - 1).bit_length())

    def check_rounds(self, rounds: int, field_size: int) -> None:
        places = field_size + field_size % 2
        most = places - 1 if places <= SMALL_FIELD else places // 2
        if rounds > most:
            could_all_meet = places > SMALL_FIELD and field_size <= RoundRobin.max_entries
            code: FormatErrorCode = "round_robin_instead" if could_all_meet else "too_many_rounds"
            raise FormatError(code, most=most, entries=field_size)

    def pair(self, snapshot: Snapshot, present: Sequence[EntryId], number: int) -> Pairing:
        field = Field(snapshot, present, number)
        if field.size <= SMALL_FIELD:
            pairs = pair_looking_ahead(field.size, field.cost, rounds=self.last_round(snapshot) - number + 1)
        else:
            pairs = pair_up(field.ideal, field.cost)

        tables: list[tuple[Side, Side]] = []
        notes = []
        for a, b in field.in_table_order(pairs):
            tables.append(((present[a],), () if b == field.bye else (present[b],)))
            if field.met[a][b]:
                notes.append(Note("second_bye" if b == field.bye else "rematch", number, tables[-1][0] + tables[-1][1]))
        if field.leaders and set(field.leaders) not in map(set, pairs):
            notes.append(Note("leaders_split", number, tuple(present[node] for node in field.leaders)))
        return tables, notes


class Field:
    """Those to be paired, as nodes numbered in seeding order. In an odd field one more node stands for the bye."""

    def __init__(self, snapshot: Snapshot, present: Sequence[EntryId], number: int) -> None:
        by_entry = meetings_of(snapshot)
        meetings = [by_entry[entry] for entry in present]
        node_of = {entry: node for node, entry in enumerate(present)}
        self.bye = len(present)
        self.size = len(present) + len(present) % 2
        self.met = [
            Counter(node_of[other] for meeting in own for other in meeting.opponents if other in node_of)
            for own in meetings
        ]
        for met, own in zip(self.met, meetings, strict=True):
            met[self.bye] = sum(meeting.result == "bye" for meeting in own)

        # In hundredths of a win, so that costs are whole numbers of a bounded size.
        values, adjustments = points_of(snapshot), {each.id: each.adjustment for each in snapshot.entrants}
        a_win = values.win - min(values.loss, 0)
        if snapshot.settings.ranked_by == "score":
            a_win = max(a_win, HAND_SIZE * snapshot.settings.points_a_trick)
        self.points = [
            max(-_FARTHEST, min(round(100 * (total(by_entry[entry]) + adjustments[entry]) / a_win), _FARTHEST))
            for entry in present
        ]
        ranking = sorted(range(len(present)), key=lambda node: -self.points[node])
        self.place = {node: place for place, node in enumerate([*ranking, self.bye])}
        line = sorted(
            ranking,
            key=lambda node: (self.met[node][self.bye], _stayed_away(meetings[node], number - 1), -self.place[node]),
        )
        self.in_line = {node: place for place, node in enumerate(line)}

        resting = line[: len(present) % 2]
        self.ideal = self._fold([node for node in ranking if node not in resting])
        self.ideal += [(node, self.bye) for node in resting]
        self.ideal_place = {a: self.place[b] for pair in self.ideal for a, b in (pair, pair[::-1])}
        self.leaders = self._leaders(ranking)

    def cost(self, a: int, b: int) -> int:
        if a > b:
            a, b = b, a
        meetings = self.met[a].get(b, 0)
        cost = meetings * EACH_EARLIER_MEETING
        if self.leaders and self.leaders[0] in (a, b) and self.leaders[1] not in (a, b):
            cost += LEADERS_PARTED
        if b == self.bye:
            return cost + (SECOND_BYE if meetings else 0) + self.in_line[a] * EACH_PLACE_IN_LINE_FOR_THE_BYE
        gap = self.points[a] - self.points[b]
        strayed = abs(self.ideal_place[a] - self.place[b]) + abs(self.ideal_place[b] - self.place[a])
        return cost + (REMATCH if meetings else 0) + gap * gap * SQUARED_GAP + strayed

    def in_table_order(self, pairs: Sequence[Pair]) -> list[Pair]:
        """The leader at table 1, the higher placed on the first side, and the bye last."""
        sided = [(a, b) if self.place[a] < self.place[b] else (b, a) for a, b in pairs]
        return sorted(sided, key=lambda pair: (pair[1] == self.bye, self.place[pair[0]]))

    def _fold(self, ranking: list[int]) -> list[Pair]:
        """Each score group's top half against its bottom half. One left over meets the best of the next group."""
        pairs: list[Pair] = []
        left_over: list[int] = []
        for _, level in groupby(ranking, key=self.points.__getitem__):
            group = list(level)
            if left_over:
                pairs.append((left_over[0], group.pop(0)))
            half = len(group) // 2
            pairs += zip(group[:half], group[half : 2 * half], strict=True)
            left_over = group[2 * half :]
        return pairs

    def _leaders(self, ranking: list[int]) -> Pair | None:
        """The two who stand clear of the rest, if they are due to meet."""
        if len(ranking) < 3 or self.points[ranking[1]] == self.points[ranking[2]]:
            return None
        first, second = ranking[:2]
        return (first, second) if self.ideal[0] == (first, second) and not self.met[first][second] else None


def _stayed_away(meetings: list[Meeting], number: int) -> bool:
    """Missing a round leaves an entry low in the table, and must not be a way to the bye's points."""
    came = any(
        meeting.round == number and meeting.result not in ("forfeit_lost", "requested_bye") for meeting in meetings
    )
    return number > 0 and not came
