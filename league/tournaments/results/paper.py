"""Matches played with real cards: the engine does the sums, one side reports, and the other confirms."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from flask_babel import gettext as _

from engine.auction import HIGHEST_BID
from engine.cards import HAND_SIZE, Team, team_of
from engine.match import Ending, natural_ending
from engine.rules import Rules
from engine.scoring import deal_score, total
from league.accounts.inbox import About
from league.accounts.models import Person
from league.core.errors import Conflict, Refusal
from league.tables.commands import director
from league.tournaments import revisions, telling
from league.tournaments.models import Pairing, Report, Sheet
from league.tournaments.results import doubts
from league.tournaments.results import operations as results
from league.tournaments.values import Outcome


class PaperDeal(NamedTuple):
    declarer: int
    bid: int
    tricks: int

    @property
    def thirteen_by(self) -> Team | None:
        return team_of(self.declarer) if self.bid == self.tricks == HIGHEST_BID else None


def add_up(deals: Sequence[PaperDeal], rules: Rules, *, may_end_early: bool) -> tuple[Outcome, Sheet]:
    scores = [deal_score(team_of(deal.declarer), deal.bid, deal.tricks, rules) for deal in deals]
    *earlier, ending = (
        natural_ending(rules, count, total(scores[:count]), deal.thirteen_by) for count, deal in enumerate(deals, 1)
    )
    if Ending.THIRTEEN in earlier:
        raise Refusal("after_thirteen", _("A 13 that is bid and made ends the match, so no deal can follow it."))
    if Ending.TARGET in earlier:
        number = earlier.index(Ending.TARGET) + 1
        raise Refusal("after_target", _("Deal %(number)d reached the target, so no deal can follow it.", number=number))
    if not (ending or may_end_early):
        if rules.target:
            raise Refusal(
                "deals_missing",
                _("Nobody has won yet: these deals come to %(score)s.", score=doubts.written(total(scores))),
            )
        raise Refusal("deals_missing", _("This match has %(count)d deals. Fill in all of them.", count=rules.deals))
    sheet = [
        {"declarer": deal.declarer, "bid": deal.bid, "trump": None, "taken": _by_team(deal), "score": list(score)}
        for deal, score in zip(deals, scores, strict=True)
    ]
    return results.scored(total(scores), deals[-1].thirteen_by if rules.thirteen_wins else None), sheet


def report(actor: Person, pairing: Pairing, outcome: Outcome, sheet: Sheet | None, now: datetime) -> None:
    """Two reports that agree are the result. Two that differ wait for the desk, or for one side to think again."""
    team, match = team_of(pairing.seat_of(actor)), pairing.match
    assert match
    if match.ending and (match.score, match.winner) == (list(outcome.score), outcome.winner):
        return
    if not pairing.takes_reports:
        raise Conflict("not_reportable", _("This match is not waiting for a score. Ask the organiser."))
    results.require_rightful_winner(match, outcome)
    reports = {each.team: each for each in pairing.reports}
    is_repeated = team in reports and reports[team].outcome == outcome
    if team not in reports:
        pairing.reports.append(reports.setdefault(team, Report(team=team)))
    if sheet or not is_repeated:  # a partner who repeats the totals does not wipe the deals
        reports[team].score, reports[team].sheet = list(outcome.score), sheet
        reports[team].thirteen_by = outcome.winner if outcome.is_won_from_behind else None
    if (theirs := reports.get(1 - team)) and theirs.outcome == outcome:
        pairing.sheet = sheet or theirs.sheet
        director.impose(match, outcome.score, outcome.winner, pairing.time_of_result(now), forfeit=False)
    elif not is_repeated:
        telling.tell_players(pairing, About.SCORE_TO_CONFIRM, actor, now, team=1 - team, mark=reports[team].mark)
        if theirs:
            telling.ask_organisers(pairing, About.SCORES_DIFFER, now)
    revisions.bump(pairing.tournament)


def agree(actor: Person, pairing: Pairing, seen: str, now: datetime) -> None:
    """Confirms the other side's report, if ``seen`` is still its mark."""
    team = team_of(pairing.seat_of(actor))
    theirs = next((each for each in pairing.reports if each.team != team), None)
    if theirs is None or seen != theirs.mark:
        raise Conflict("report_changed", _("The other pair has changed its score. Look at it again."))
    report(actor, pairing, theirs.outcome, theirs.sheet, now)


def _by_team(deal: PaperDeal) -> list[int]:
    taken = [deal.tricks, HAND_SIZE - deal.tricks]
    return taken[::-1] if team_of(deal.declarer) else taken
