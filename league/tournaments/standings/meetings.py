"""Each entry's own side of the fixtures: whom it met, how that ended and what it earned."""

from collections.abc import Iterable
from statistics import fmean
from typing import Literal, NamedTuple

from league.tournaments.values import Decided, EntryId, Fixture, Outcome, Points, Settings, Side, Snapshot

# Resigning or running out the clock must not be a way to dodge a heavy defeat.
ABANDONED_MARGIN = 10  # in tricks' worth

Result = Literal["won", "drawn", "lost", "forfeit_won", "forfeit_lost", "bye", "requested_bye", "pending"]


class Meeting(NamedTuple):
    slot: str
    round: int
    result: Result
    points: float = 0
    opponents: Side = ()
    partners: Side = ()
    score: tuple[int, int] | None = None  # own total first; only where cards were played
    least_margin: int = 0  # in a match that was abandoned
    percentage: float | None = None  # of the matchpoints, in duplicate

    @property
    def counted_score(self) -> tuple[int, int] | None:
        """The score as tie-breaks see it."""
        if self.score is None or not self.least_margin:
            return self.score
        own, other = self.score
        if self.result == "lost":
            return min(own, other - self.least_margin), other
        return own, min(other, own - self.least_margin)


Games = dict[EntryId, list[Meeting]]


def meetings_of(snapshot: Snapshot) -> Games:
    """Every entrant's games in order of round. A bye is pending until the matches of its round have all ended."""
    settings, points = snapshot.settings, points_of(snapshot)
    ended = rounds_ended(snapshot.fixtures)
    annulled = set()
    if snapshot.settings.disqualified_results == "forfeit":
        annulled = {entrant.id for entrant in snapshot.entrants if entrant.left == "disqualified"}
    meetings: Games = {entrant.id: [] for entrant in snapshot.entrants}
    for fixture in sorted(snapshot.fixtures, key=lambda fixture: fixture.round):
        for side, entries in enumerate(fixture.sides):
            for entry in entries:
                if fixture.bye:
                    meeting = _rest(fixture, points, ended)
                    meetings[entry].append(meeting._replace(points=0) if entry in annulled else meeting)
                else:
                    meetings[entry].append(_as_ranked(_match(fixture, side, entry, points, annulled), settings))
    return meetings


def points_of(snapshot: Snapshot) -> Points:
    """Where total score ranks, a round with no score of its own earns the mean of those who had the same result."""
    if snapshot.settings.ranked_by != "score":
        return snapshot.settings.points
    scores = [each.outcome.score for each in snapshot.fixtures if each.outcome and each.outcome.how == Decided.PLAYED]
    win, draw, loss = (round(fmean(map(part, scores))) if scores else 0 for part in (max, fmean, min))
    # In a round robin everyone rests as often, so the totals can stay plain sums.
    return Points(win, draw, loss, bye=win if snapshot.settings.format in ("swiss", "individual") else 0)


def total(meetings: Iterable[Meeting]) -> float:
    # Rounded, so that sums of such values as 0.1 tie whatever their order.
    return round(sum(meeting.points for meeting in meetings), 6)


def rounds_ended(fixtures: tuple[Fixture, ...]) -> frozenset[int]:
    return frozenset({fixture.round for fixture in fixtures} - {each.round for each in fixtures if each.pending})


def _rest(fixture: Fixture, points: Points, ended: frozenset[int]) -> Meeting:
    if fixture.round not in ended:
        return Meeting(fixture.slot, fixture.round, "pending")
    if fixture.bye == "requested":
        return Meeting(fixture.slot, fixture.round, "requested_bye", points.draw)
    return Meeting(fixture.slot, fixture.round, "bye", points.bye)


def _match(fixture: Fixture, side: int, entry: EntryId, points: Points, annulled: set[EntryId]) -> Meeting:
    opponents = fixture.sides[1 - side]
    partners = tuple(other for other in fixture.sides[side] if other != entry)
    outcome = fixture.outcome
    if outcome is None:
        return Meeting(fixture.slot, fixture.round, "pending", 0, opponents, partners)
    if entry in annulled:
        outcome = Outcome(Decided.FORFEIT, None)
    elif outcome.how != Decided.FORFEIT and annulled.issuperset(opponents):
        outcome = Outcome(Decided.FORFEIT, side)

    result: Result
    if outcome.how == Decided.FORFEIT:
        # Where a loss earns points, they are for turning up.
        result, earned = (
            ("forfeit_won", points.win) if outcome.winner == side else ("forfeit_lost", min(points.loss, 0))
        )
        return Meeting(fixture.slot, fixture.round, result, earned, opponents, partners)
    if outcome.winner is None:
        result, earned = "drawn", points.draw
    else:
        result, earned = ("won", points.win) if outcome.winner == side else ("lost", points.loss)
    score = outcome.score[side], outcome.score[1 - side]
    margin = ABANDONED_MARGIN if outcome.how == Decided.ABANDONED and outcome.winner is not None else 0
    percentage = outcome.percentages and outcome.percentages[side]
    return Meeting(fixture.slot, fixture.round, result, earned, opponents, partners, score, margin, percentage)


def _as_ranked(meeting: Meeting, settings: Settings) -> Meeting:
    if meeting.least_margin:
        meeting = meeting._replace(least_margin=meeting.least_margin * settings.points_a_trick)
    if settings.ranked_by == "matchpoints" and meeting.percentage is not None:
        return meeting._replace(points=meeting.percentage)
    if settings.ranked_by == "score" and (score := meeting.counted_score):
        return meeting._replace(points=score[0])
    return meeting
