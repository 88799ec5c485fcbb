"""Each entry's own side of the fixtures: whom it met, how that ended and what it earned."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from league.tournaments.formats.model import Decided, EntryId, Event, Fixture, Outcome, Points, Side

# Resigning or running out the clock must not be a way to dodge a heavy defeat.
ABANDONED_MARGIN = 100

Result = Literal["won", "drawn", "lost", "forfeit_won", "forfeit_lost", "bye", "requested_bye", "pending"]


class Game(NamedTuple):
    slot: str
    round: int
    result: Result
    points: float = 0
    opponents: Side = ()
    partners: Side = ()
    score: tuple[int, int] | None = None  # own total first; only where cards were played
    abandoned: bool = False
    percentage: float | None = None  # of the matchpoints, in duplicate

    @property
    def counted_score(self) -> tuple[int, int] | None:
        """The score as tie-breaks see it."""
        if self.score is None or not self.abandoned:
            return self.score
        own, other = self.score
        if self.result == "lost":
            return min(own, other - ABANDONED_MARGIN), other
        return own, min(other, own - ABANDONED_MARGIN)


Games = dict[EntryId, list[Game]]


def games_of(event: Event) -> Games:
    """Every entrant's games in order of round. A bye whose round is not yet reached is pending."""
    points = event.settings.points
    reached = round_reached(event.fixtures)
    annulled = set()
    if event.settings.disqualified_results == "forfeit":
        annulled = {entrant.id for entrant in event.entrants if entrant.left == "disqualified"}
    games: Games = {entrant.id: [] for entrant in event.entrants}
    for fixture in sorted(event.fixtures, key=lambda fixture: fixture.round):
        for side, entries in enumerate(fixture.sides):
            for entry in entries:
                if fixture.bye:
                    game = _rest(fixture, points, reached)
                    games[entry].append(game._replace(points=0) if entry in annulled else game)
                else:
                    game = _match(fixture, side, entry, points, annulled)
                    is_ranked_by_it = event.settings.ranked_by == "matchpoints" and game.percentage is not None
                    games[entry].append(game._replace(points=game.percentage or 0) if is_ranked_by_it else game)
    return games


def total(games: Iterable[Game]) -> float:
    # Rounded, so that sums of such values as 0.1 tie whatever their order.
    return round(sum(game.points for game in games), 6)


def round_reached(fixtures: tuple[Fixture, ...]) -> int:
    """The first round with a match to play, or a later one in which a match has been played."""
    last = max((fixture.round for fixture in fixtures), default=0)
    first_open = min((fixture.round for fixture in fixtures if fixture.pending), default=last)
    return max([first_open, *(fixture.round for fixture in fixtures if fixture.played)])


def _rest(fixture: Fixture, points: Points, reached: int) -> Game:
    if fixture.round > reached:
        return Game(fixture.slot, fixture.round, "pending")
    if fixture.bye == "requested":
        return Game(fixture.slot, fixture.round, "requested_bye", points.draw)
    return Game(fixture.slot, fixture.round, "bye", points.bye)


def _match(fixture: Fixture, side: int, entry: EntryId, points: Points, annulled: set[EntryId]) -> Game:
    opponents = fixture.sides[1 - side]
    partners = tuple(other for other in fixture.sides[side] if other != entry)
    outcome = fixture.outcome
    if outcome is None:
        return Game(fixture.slot, fixture.round, "pending", 0, opponents, partners)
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
        return Game(fixture.slot, fixture.round, result, earned, opponents, partners)
    if outcome.winner is None:
        result, earned = "drawn", points.draw
    else:
        result, earned = ("won", points.win) if outcome.winner == side else ("lost", points.loss)
    score = outcome.score[side], outcome.score[1 - side]
    abandoned = outcome.how == Decided.ABANDONED and outcome.winner is not None
    percentage = outcome.percentages and outcome.percentages[side]
    return Game(fixture.slot, fixture.round, result, earned, opponents, partners, score, abandoned, percentage)
