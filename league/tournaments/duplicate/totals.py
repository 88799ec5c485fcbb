"""How each pair's figure for a duplicate round is made up. The figure itself is the standings' own."""

from typing import NamedTuple

from flask_babel import gettext as _

from league.tournaments import queries
from league.tournaments.duplicate import boards
from league.tournaments.models import Pairing, Tournament
from league.tournaments.standings.meetings import Meeting, meetings_of
from league.tournaments.values import Snapshot


class Total(NamedTuple):
    entry: str
    figure: float | None
    mean_of: list[float]
    reason: str | None


def of_round(tournament: Tournament, snapshot: Snapshot, number: int) -> list[Total]:
    """The best first."""
    in_round = queries.pairings(tournament, Pairing.round == number, ~Pairing.is_void)
    pairings, counted = {each.slot: each for each in in_round}, boards.figures_counted(tournament.id, number)
    is_ranked, totals = snapshot.settings.ranked_by == "matchpoints", []
    for entry, meetings in meetings_of(snapshot).items():
        for meeting in (each for each in meetings if each.slot in pairings):
            pairing, figure, mean_of = pairings[meeting.slot], meeting.percentage, []
            if figure is not None:
                mean_of = [each[entry in pairing.sides[1]] for each in counted.get(pairing.id, ())]
            elif is_ranked and meeting.result != "pending":
                figure = meeting.points
            totals.append(Total(entry, figure, mean_of, _reason(meeting, pairing, is_ranked)))
    return sorted(totals, key=lambda total: (total.figure is None, -(total.figure or 0)))


def _reason(meeting: Meeting, pairing: Pairing, is_ranked: bool) -> str | None:
    if meeting.result == "pending":
        return _("Not decided yet.")
    if pairing.match is None:
        return _("Had a bye.")
    if meeting.result in ("forfeit_won", "forfeit_lost"):
        return _("Won by forfeit.") if meeting.result == "forfeit_won" else _("Lost by forfeit.")
    if meeting.percentage is None:
        why = _("An organiser ruled on the match.") if pairing.match.ruling else _("No deal could be compared.")
        return f"{why} {_('A win counts 60, a draw 50 and a loss 40.')}" if is_ranked else why
    if pairing.match.loser_seat is None:
        return None
    if meeting.result == "lost":
        return _("Resigned or ran out of time: each deal not finished counts 0.")
    return _("The opponents resigned or ran out of time: each deal not finished counts 60.")
