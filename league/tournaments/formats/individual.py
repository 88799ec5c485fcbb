"""For people who come alone: partners rotate, nobody has the same one twice, and sit-outs are shared evenly.

A whist design is followed where one exists and the event has kept to it. Otherwise partners are matched first, and
then partnerships, against those whom they have opposed least. Results play no part.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, count, islice, product

from league.tournaments.formats.by_round import PairedByRound, Pairing
from league.tournaments.formats.matching import CLASH, Pair, pair_up
from league.tournaments.formats.partner_rotation import FIRST_ROUNDS, Seating, rotation_round, rotation_rounds
from league.tournaments.formats.round_robin import berger_round
from league.tournaments.values import EntryId, FormatError, Note, Settings, Side, Snapshot

SMALL_ROOM = max(FIRST_ROUNDS)
LARGE_ROOM_ROUNDS = 7
SIT_OUT_TRIES = 40


class Individual(PairedByRound):
    players_per_entry = 1
    min_entries = 4
    default_tiebreaks = ("score_difference", "points_scored", "wins")

    def planned_rounds(self, settings: Settings, field_size: int) -> int:
        if settings.rounds:
            return settings.rounds
        return _most_rounds(max(field_size, self.min_entries)) if field_size <= SMALL_ROOM else LARGE_ROOM_ROUNDS

    def check_rounds(self, rounds: int, field_size: int) -> None:
        if rounds > _most_rounds(field_size):
            raise FormatError("too_many_rounds", most=_most_rounds(field_size), entries=field_size)

    def pair(self, snapshot: Snapshot, present: Sequence[EntryId], number: int) -> Pairing:
        ids = [entrant.id for entrant in snapshot.entrants]
        player = {entry: index for index, entry in enumerate(ids)}
        room = _Room()
        for fixture in snapshot.fixtures:
            if not fixture.bye:
                a, b, c, d = (player[entry] for entry in fixture.entries)
                room.record([(a, b, c, d)])

        seatings = room.next_round([player[entry] for entry in present], number)
        tables: list[tuple[Side, Side]] = [((ids[a], ids[b]), (ids[c], ids[d])) for a, b, c, d in seatings]
        seated = {ids[index] for seating in seatings for index in seating}
        tables += [((entry,), ()) for entry in present if entry not in seated]
        return tables, [Note("partner_repeated", number, (ids[a], ids[b])) for a, b in room.repeats(seatings)]


@cache
def _most_rounds(players: int) -> int:
    """How many rounds this field is sure to play without repeating a partner."""
    if players in FIRST_ROUNDS:
        return rotation_rounds(players)
    if players > SMALL_ROOM:
        return players // 4 * 2  # half of those seated, by Dirac's theorem
    # The seating does not depend on results, so the tournament can be rehearsed.
    room = _Room()
    for number in count(1):
        seatings = room.next_round(range(players), number)
        if room.repeats(seatings) or number > players:
            break
        room.record(seatings)
    return number - 1


class _Room:
    """Who has sat with and against whom."""

    def __init__(self) -> None:
        self.seated: Counter[int] = Counter()
        self.partnered: Counter[Pair] = Counter()
        self.opposed: Counter[Pair] = Counter()

    def record(self, seatings: Iterable[Seating]) -> None:
        for a, b, c, d in seatings:
            self.seated.update((a, b, c, d))
            self.partnered.update(((a, b), (b, a), (c, d), (d, c)))
            self.opposed.update([*product((a, b), (c, d)), *product((c, d), (a, b))])

    def repeats(self, seatings: Iterable[Seating]) -> list[Pair]:
        return [pair for a, b, c, d in seatings for pair in ((a, b), (c, d)) if pair in self.partnered]

    def next_round(self, present: Sequence[int], number: int) -> list[Seating]:
        if design := self._from_design(present, number):
            return design
        options = []
        for resting in islice(self._fair_sit_outs(present), SIT_OUT_TRIES):
            partners = self._partners([player for player in present if player not in resting], number)
            repeated = sum(pair in self.partnered for pair in partners)
            options.append((repeated, partners))
            if not repeated:
                break
        return self._tables(min(options, key=lambda option: option[0])[1])

    def _from_design(self, present: Sequence[int], number: int) -> list[Seating] | None:
        if len(present) not in FIRST_ROUNDS or number > rotation_rounds(len(present)):
            return None
        seatings = [
            (present[a], present[b], present[c], present[d]) for a, b, c, d in rotation_round(len(present), number - 1)
        ]
        resting = set(present).difference(*seatings)
        fair = all(self.seated[player] == max(self.seated[other] for other in present) for player in resting)
        return seatings if fair and not self.repeats(seatings) else None

    def _fair_sit_outs(self, present: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Each way to rest those who have played most, from the end of the seeding upwards."""
        spare = len(present) % 4
        if not spare:
            yield ()
            return
        line = sorted(present, key=lambda player: (-self.seated[player], -player))
        level = self.seated[line[spare - 1]]
        due = [player for player in line if self.seated[player] > level]
        for others in combinations([player for player in line if self.seated[player] == level], spare - len(due)):
            yield (*due, *others)

    def _partners(self, playing: Sequence[int], number: int) -> list[Pair]:
        if not playing:
            return []
        size = len(playing)
        ideal = [(playing[a], playing[b]) for a, b in berger_round(size, (number - 1) % (size - 1))]
        wanted = {*ideal, *(pair[::-1] for pair in ideal)}

        def cost(a: int, b: int) -> int:
            times = self.partnered.get((a, b), 0)
            return CLASH + times * size if times else int((a, b) not in wanted)

        return pair_up(ideal, cost)

    def _tables(self, partners: Sequence[Pair]) -> list[Seating]:
        def cost(one: int, other: int) -> int:
            return sum(self.opposed.get(pair, 0) ** 2 for pair in product(partners[one], partners[other]))

        neighbours = [(index, index + 1) for index in range(0, len(partners), 2)]
        return [(*partners[one], *partners[other]) for one, other in pair_up(neighbours, cost)]
