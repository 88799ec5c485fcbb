"""An organiser's desk for tests: it holds an event whose entrants are "1", "2", … and advances it after each change."""

from dataclasses import replace

from league.tournaments.formats import advance, apply, check, check_late_entry
from league.tournaments.standings.places import placings, standings
from league.tournaments.values import Decided, Entrant, Outcome, Settings, Snapshot


def won_by(side, margin=10):
    return Outcome(Decided.PLAYED, side, (margin, 0) if side == 0 else (0, margin))


DRAW = Outcome(Decided.PLAYED, None, (5, 5))
DOUBLE_NO_SHOW = Outcome(Decided.FORFEIT, None)


def entrants(size):
    return tuple(Entrant(str(number)) for number in range(1, size + 1))


def written(fixture):
    return "-".join("+".join(side) or "bye" for side in fixture.sides)


class Desk:
    def __init__(self, format, size, **settings):
        self.snapshot = Snapshot(Settings(format, **settings), entrants(size))
        check(self.snapshot.settings, size)
        self.notes = []
        self.advance()

    def advance(self):
        self.step = advance(self.snapshot)
        self.snapshot = apply(self.snapshot, self.step)
        self.notes += [note for note in self.step.notes if note not in self.notes]
        return self.step

    @property
    def pending(self):
        return [fixture for fixture in self.snapshot.fixtures if fixture.pending]

    @property
    def matches(self):
        return [fixture for fixture in self.snapshot.fixtures if not fixture.bye]

    def round(self, number):
        return " ".join(written(fixture) for fixture in self.snapshot.fixtures if fixture.round == number)

    def between(self, one, other):
        """Their first open match, or else their last."""
        theirs = [fixture for fixture in self.matches if {str(one), str(other)} <= set(fixture.entries)]
        return next((fixture for fixture in theirs if fixture.pending), theirs[-1])

    def record(self, outcomes):
        fixtures = tuple(
            replace(f, outcome=outcomes[f.slot]) if f.slot in outcomes else f for f in self.snapshot.fixtures
        )
        self.snapshot = replace(self.snapshot, fixtures=fixtures)
        return self.advance()

    def end(self, one, other, outcome):
        return self.record({self.between(one, other).slot: outcome})

    def beat(self, winner, loser, margin=10):
        side = 0 if str(winner) in self.between(winner, loser).sides[0] else 1
        return self.end(winner, loser, won_by(side, margin))

    def play_round(self, result=None):
        """By default the better seed wins."""
        result = result or (lambda fixture: won_by(int(int(fixture.sides[1][0]) < int(fixture.sides[0][0]))))
        number = min(fixture.round for fixture in self.pending)
        return self.record({fixture.slot: result(fixture) for fixture in self.pending if fixture.round == number})

    def play_out(self, result=None):
        while self.pending:
            self.play_round(result)
        assert self.step.finished

    def change(self, *entries, **changes):
        named = set(map(str, entries))
        changed = tuple(replace(e, **changes) if e.id in named else e for e in self.snapshot.entrants)
        self.snapshot = replace(self.snapshot, entrants=changed)
        return self.advance()

    def withdraw(self, *entries):
        return self.change(*entries, left="withdrawn")

    def enter_late(self):
        newcomer = Entrant(str(len(self.snapshot.entrants) + 1), check_late_entry(self.snapshot))
        self.snapshot = replace(self.snapshot, entrants=(*self.snapshot.entrants, newcomer))
        return self.advance()

    def row(self, entry):
        return next(row for table in standings(self.snapshot) for row in table.rows if row.entry == str(entry))

    def ranks(self):
        return {int(placing.entry): placing.rank for placing in placings(self.snapshot)}

    def noted(self, code):
        return [note.entries for note in self.notes if note.code == code]
