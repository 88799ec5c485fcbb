"""Matches played with real cards: the engine does the sums, one side reports, and the other confirms."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from flask_babel import gettext as _

from engine.auction import HIGHEST_BID
from engine.cards import HAND_SIZE, team_of
from engine.scoring import Score, deal_score, total
from league.accounts.models import Person
from league.core.errors import Conflict, Refusal
from league.tables.commands import director
from league.tables.models import MatchStatus
from league.tournaments import revisions
from league.tournaments.models import Pairing, Report, Sheet
from league.tournaments.results import operations as results


class PaperDeal(NamedTuple):
    declarer: int
    bid: int
    tricks: int

    @property
    def is_thirteen(self) -> bool:
        return self.bid == self.tricks == HIGHEST_BID


def add_up(deals: Sequence[PaperDeal], length: int, *, may_end_early: bool) -> tuple[Score, Sheet]:
    if any(deal.is_thirteen for deal in deals[:-1]):
        raise Refusal("after_thirteen", _("A 13 that is bid and made ends the match, so no deal can follow it."))
    if len(deals) < length and not (may_end_early or deals[-1].is_thirteen):
        raise Refusal("deals_missing", _("This match has %(count)d deals. Fill in all of them.", count=length))
    scores = [deal_score(team_of(deal.declarer), deal.bid, deal.tricks) for deal in deals]
    sheet = [
        {"declarer": deal.declarer, "bid": deal.bid, "trump": None, "taken": _by_team(deal), "score": list(score)}
        for deal, score in zip(deals, scores, strict=True)
    ]
    return total(scores), sheet


def report(actor: Person, pairing: Pairing, score: Score, sheet: Sheet | None, now: datetime) -> None:
    """Two reports that agree are the result. Two that differ wait for the desk, or for one side to think again."""
    team, match, outcome = team_of(pairing.seat_of(actor)), pairing.match, results.scored(score)
    assert match
    if match.ending and match.score == list(score):
        return
    if match.shuffle_id or match.status != MatchStatus.READY:
        raise Conflict("not_reportable", _("This match is not waiting for a score. Ask the organiser."))
    reports = {each.team: each for each in pairing.reports}
    if team not in reports:
        pairing.reports.append(reports.setdefault(team, Report(team=team)))
    if sheet or reports[team].score != list(score):  # a partner who repeats the totals does not wipe the deals
        reports[team].score, reports[team].sheet = list(score), sheet
    if (theirs := reports.get(1 - team)) and theirs.score == list(score):
        pairing.sheet = sheet or theirs.sheet
        director.impose(match, outcome.score, outcome.winner, now, forfeit=False)
    revisions.bump(pairing.tournament)


def agree(actor: Person, pairing: Pairing, seen: str, now: datetime) -> None:
    """Confirms the other side's report, if it is still the one ``seen``, which is written as ``191:40``."""
    team = team_of(pairing.seat_of(actor))
    theirs = next((each for each in pairing.reports if each.team != team), None)
    if theirs is None or seen != "{}:{}".format(*theirs.score):
        raise Conflict("report_changed", _("The other pair has changed its score. Look at it again."))
    report(actor, pairing, (theirs.score[0], theirs.score[1]), theirs.sheet, now)


def _by_team(deal: PaperDeal) -> list[int]:
    taken = [deal.tricks, HAND_SIZE - deal.tricks]
    return taken[::-1] if team_of(deal.declarer) else taken
