"""The best third-placed pairs, or whichever place is the first not to qualify: who they are, and whom they meet."""

from collections.abc import Mapping, Sequence

from league.tournaments.formats.elimination import Source
from league.tournaments.formats.knockout import in_twos, opening_lines
from league.tournaments.standings.lots import draw_lots
from league.tournaments.standings.order import Row
from league.tournaments.values import EntryId


def placed(rows: Mapping[str, Row], seeds: Sequence[Source], lots: str) -> dict[Source, EntryId | None]:
    """``rows`` are by group. The best takes the highest seed left, but changes places rather than meet a group-mate."""
    lines = [seed for seed in seeds if seed.kind == "rest"]
    drawn = draw_lots(lots, [row.entry for row in rows.values()])
    ranked = sorted(rows, key=lambda group: (_merit(rows[group]), -drawn.index(rows[group].entry)), reverse=True)
    holder = dict(zip(lines, ranked, strict=False))
    meets = {one: other.group for tie in in_twos(opening_lines(seeds)) for one, other in (tie, tie[::-1])}
    for line in holder:
        if holder[line] == meets[line]:
            others = [each for each in holder if holder[line] != meets[each]]
            nearest = min(others, key=lambda each: abs(each.line - line.line), default=line)
            holder[line], holder[nearest] = holder[nearest], holder[line]
    return {line: rows[holder[line]].entry if line in holder else None for line in lines}


def _merit(row: Row) -> tuple[float, ...]:
    """Points, score difference and points scored, each for a match, since groups may differ in size."""
    points = row.points - sum(meeting.points for meeting in row.meetings if meeting.result == "bye")
    scores = [score for meeting in row.meetings if (score := meeting.counted_score)] or [(0, 0)]
    means = [sum(own - other for own, other in scores) / len(scores), sum(own for own, _ in scores) / len(scores)]
    return tuple(round(each, 6) for each in (points / (row.played or 1), *means))
