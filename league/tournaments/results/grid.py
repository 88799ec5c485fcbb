"""A round's slips, typed in rows. Each row is saved or sent back by itself, through the ordinary result operation."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from flask_babel import gettext as _

from league.accounts.models import Person
from league.core import signing
from league.core.db import savepoint
from league.core.errors import Refusal
from league.tables.models import MatchStatus
from league.tournaments import consequences, snapshots
from league.tournaments.models import Pairing
from league.tournaments.results import doubts
from league.tournaments.results import operations as results
from league.tournaments.rounds import drafts
from league.tournaments.values import Decided, Outcome

_FORFEIT_LETTERS = ("F", "H")  # forfeit, hükmen
_THIRTEEN_SIGN = "!"
_MINUS_SIGNS = str.maketrans("−–", "--")


class Typed(NamedTuple):
    first: str
    second: str
    seen: str  # the mark of the result that the row showed
    sure: str  # the mark of the questions that were answered
    reason: str


@dataclass
class Unsaved(Exception):
    """Why a row comes back: a fault to mend, questions to answer, or a reason to give."""

    typed: Typed
    fault: str = ""
    questions: list[str] = field(default_factory=list)
    needs_reason: bool = False

    @property
    def mark(self) -> str:
        """A yes holds for these totals and these questions alone."""
        return signing.digest([self.typed.first, self.typed.second, *self.questions])[:16]


def result_of(pairing: Pairing) -> Outcome | None:
    return snapshots.outcome_of(pairing.match) if pairing.match else None


def mark_of(outcome: Outcome | None) -> str:
    return "{}:{}:{}:{}".format(outcome.how, outcome.winner, *outcome.score) if outcome else ""


def takes_a_slip(pairing: Pairing) -> bool:
    """A match with real cards whose table has opened. The rest are decided on their own pages."""
    match = pairing.match
    return match is not None and not (pairing.is_void or match.shuffle_id or match.status == MatchStatus.PENDING)


def boxes_of(outcome: Outcome | None) -> list[str]:
    if outcome is None:
        return ["", ""]
    if outcome.how == Decided.FORFEIT:
        # A translator's letter must be one of _FORFEIT_LETTERS.
        return ["" if team == outcome.winner else _("F") for team in (0, 1)]
    marked = outcome.winner if outcome.is_won_from_behind else None
    return [f"{points}{_THIRTEEN_SIGN * (team == marked)}" for team, points in enumerate(outcome.score)]


def save(actor: Person, pairing: Pairing, typed: Typed, now: datetime) -> Unsaved | None:
    try:
        with savepoint():
            _save(actor, pairing, typed, now)
    except Unsaved as unsaved:
        return unsaved
    except Refusal as refusal:
        return Unsaved(typed, refusal.message, needs_reason=bool(typed.reason))
    return None


def _save(actor: Person, pairing: Pairing, typed: Typed, now: datetime) -> None:
    outcome, stored, tournament = _read(typed), result_of(pairing), pairing.tournament
    if mark_of(outcome) == typed.seen or (outcome and outcome == stored):
        return  # untouched here, whatever somebody else has typed since
    results.directed_match(actor, pairing)
    if not takes_a_slip(pairing):
        raise Refusal("not_reportable", _("This match is not waiting for a slip. Open its own page."))
    if outcome is None:
        raise Refusal("score_missing", _("A saved result cannot be emptied. Type the right one over it."))
    questions = _questions(pairing, outcome, stored)
    unsaved = Unsaved(typed, questions=questions, needs_reason=stored is not None or results.is_disputed(pairing))
    if mark_of(stored) != typed.seen:
        unsaved.fault = _("Another result was saved while you typed. Give a reason to replace it with yours.")
        raise unsaved
    if unsaved.needs_reason and not typed.reason.strip():
        raise unsaved
    before = consequences.state_of(tournament) if stored else None
    results.decide(actor, pairing, outcome, now, reason=typed.reason, confirm=True)
    if before:
        questions += consequences.since(before, tournament, apart_from=pairing)
    if questions and typed.sure != unsaved.mark:
        raise unsaved
    drafts.await_check(actor, tournament, pairing.round, now)


def _questions(pairing: Pairing, outcome: Outcome, stored: Outcome | None) -> list[str]:
    questions = [] if outcome.how == Decided.FORFEIT else doubts.about(pairing, outcome)
    if stored is None and len(pairing.reports) == 1 and pairing.reports[0].outcome != outcome:
        questions.append(_("This is not the score that was reported from the table."))
    return questions


def _read(typed: Typed) -> Outcome | None:
    boxes = [box.strip().upper().translate(_MINUS_SIGNS) for box in (typed.first, typed.second)]
    if not any(boxes):
        return None
    if absent := [team for team, box in enumerate(boxes) if box in _FORFEIT_LETTERS]:
        if any(box and box not in _FORFEIT_LETTERS for box in boxes):
            raise results.forfeit_with_a_score()
        return results.forfeited_by(absent)
    thirteen_by = next((team for team, box in enumerate(boxes) if box.endswith(_THIRTEEN_SIGN)), None)
    if thirteen_by is not None:
        boxes[thirteen_by] = boxes[thirteen_by].removesuffix(_THIRTEEN_SIGN)
    try:
        return results.scored((int(boxes[0]), int(boxes[1])), thirteen_by)
    except ValueError:
        raise Refusal("score_missing", _("Type both totals as whole numbers, or F for a pair that forfeits.")) from None
