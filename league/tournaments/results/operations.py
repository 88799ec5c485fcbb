"""An organiser's word on a match: a paper result, a forfeit, a correction or a replay."""

from collections.abc import Collection, Iterable
from datetime import datetime

from flask_babel import gettext as _

from engine.cards import Team
from engine.scoring import Score, leader
from league.accounts import clubs, people
from league.accounts.inbox import About
from league.accounts.models import Person
from league.core.errors import Conflict, Refusal
from league.tables import event_store
from league.tables.commands import director
from league.tables.models import OPEN, Match, MatchStatus
from league.tables.state import Table
from league.tournaments import formats, public_log, revisions, snapshots, telling
from league.tournaments.models import Pairing, Sheet, Tournament
from league.tournaments.rounds import pairings
from league.tournaments.values import Decided, Outcome

MAX_TOTAL = 1_000_000


class VoidsLaterMatches(Conflict):
    def __init__(self, voided: list[Pairing]) -> None:
        message = _("This would void %(count)d later match(es). Confirm it to go ahead.", count=len(voided))
        super().__init__("voids_matches", message, matches=[pairing.id for pairing in voided])


def scored(score: Score, thirteen_by: Team | None = None) -> Outcome:
    if max(map(abs, score)) > MAX_TOTAL:
        raise Refusal("score_too_large", _("A total cannot be beyond %(most)d.", most=MAX_TOTAL))
    return Outcome(Decided.PLAYED, leader(score) if thirteen_by is None else thirteen_by, score)


def require_rightful_winner(match: Match, outcome: Outcome) -> None:
    if outcome.is_won_from_behind and not match.rules.thirteen_wins:
        raise Refusal("thirteen_does_not_win", _("By this match's rules the higher total wins, even against a 13."))


def forfeited_by(absent_teams: Collection[int]) -> Outcome:
    return Outcome(Decided.FORFEIT, next((team for team in (0, 1) if team not in absent_teams), None))


def forfeit_with_a_score() -> Refusal:
    return Refusal("forfeit_with_score", _("A forfeit has no score. Give one or the other, not both."))


def is_disputed(pairing: Pairing) -> bool:
    """The two sides have reported different scores, and nobody has settled it."""
    is_undecided = pairing.match is not None and snapshots.outcome_of(pairing.match) is None
    return is_undecided and len({each.outcome for each in pairing.reports}) == 2


def decide(
    actor: Person,
    pairing: Pairing,
    outcome: Outcome,
    now: datetime,
    *,
    reason: str = "",
    confirm: bool = False,
    sheet: Sheet | None = None,
) -> None:
    """Enters or corrects a result. The same result again changes nothing, unless it comes with other deals."""
    match = directed_match(actor, pairing)
    require_rightful_winner(match, outcome)
    before = snapshots.ruling_on(match) or snapshots.outcome_of(match)
    if outcome == before:
        if sheet and sheet != pairing.sheet:
            public_log.require_reason(reason)
            public_log.write(pairing.tournament, actor, "deals_corrected", now, reason, **pairing.facts)
            pairing.sheet = sheet
        return
    overrules_a_report = any(each.outcome != outcome for each in pairing.reports)
    if before or match.was_locked:
        if not reason.strip():
            raise Conflict(
                "reason_required", _("This match has a result or is being played. Give a reason to change it.")
            )
        was = before and _facts(before)
        public_log.write(
            pairing.tournament, actor, "corrected", now, reason, **pairing.facts, **_facts(outcome), was=was
        )
    elif overrules_a_report:
        code = "dispute_settled" if is_disputed(pairing) else "decided"
        public_log.write(pairing.tournament, actor, code, now, reason, **pairing.facts, **_facts(outcome))
    elif outcome.how == Decided.FORFEIT or match.shuffle_id or reason.strip() or actor.id in match.players:
        public_log.write(pairing.tournament, actor, "decided", now, reason, **pairing.facts, **_facts(outcome))
    if before:
        telling.tell_players(pairing, About.CORRECTION, actor, now, outcome=telling.outcome_facts(outcome))
    pairing.sheet = sheet
    director.impose(
        match, outcome.score, outcome.winner, pairing.time_of_result(now), forfeit=outcome.how == Decided.FORFEIT
    )
    if before:
        repair(actor, pairing.tournament, now, confirm=confirm)


def replay(actor: Person, pairing: Pairing, now: datetime, *, reason: str, confirm: bool = False) -> Pairing:
    """Voids a match, and has the same four play a new one with a new shuffle."""
    match = directed_match(actor, pairing)
    public_log.require_reason(reason)
    require_not_cut_short(pairing.tournament)
    if match.status not in (MatchStatus.PLAYING, MatchStatus.FINISHED) and not match.is_set_aside:
        raise Conflict("not_started", _("The match has not started."))
    public_log.write(pairing.tournament, actor, "replayed", now, reason, **pairing.facts)
    successor = pairings.replace(pairing, match.players, None, now, is_live=match.shuffle_id is not None)
    repair(actor, pairing.tournament, now, confirm=confirm)
    return successor


def repair(actor: Person, tournament: Tournament, now: datetime, *, confirm: bool) -> None:
    """Brings a bracket into line within the same transaction. Unconfirmed, the refusal undoes it all: a preview."""
    if tournament.format.has_bracket:
        step = formats.advance(snapshots.of(tournament))
        note_voiding(actor, tournament, pairings.in_slots(tournament, step.void), now, confirm=confirm)
        if step.void:
            pairings.carry_out(tournament, step, now)
    revisions.replan(tournament, now)


def note_voiding(
    actor: Person, tournament: Tournament, voided: Iterable[Pairing], now: datetime, *, confirm: bool
) -> None:
    """Matches that have begun are voided only once that is confirmed, and in public. A reported score shows one has."""
    begun = [each for each in voided if each.status in ("playing", "finished") or each.reports]
    if begun and not confirm:
        raise VoidsLaterMatches(begun)
    for pairing in begun:
        public_log.write(tournament, actor, "voided", now, **pairing.facts)


def require_not_cut_short(tournament: Tournament) -> None:
    if tournament.cut_short:
        raise Conflict("cut_short", _("This tournament was cancelled or ended early. Reopen it first."))


def annul(actor: Person, pairing: Pairing, now: datetime, *, reason: str) -> None:
    """The site's administrator takes a match out of the site's ratings. The club's standings and Elo keep it."""
    people.require_administrator(actor)
    public_log.require_reason(reason)
    if pairing.match and not pairing.match.is_annulled:
        director.annul(pairing.match)
        public_log.write(pairing.tournament, actor, "annulled", now, reason, **pairing.facts)


def directed_match(actor: Person, pairing: Pairing) -> Match:
    clubs.require_organiser(actor, pairing.tournament.club_id)
    if pairing.match is None:
        raise Conflict("bye", _("A bye has no result."))
    if pairing.is_void:
        raise Conflict("void", _("This match is void."))
    return pairing.match


def directed_table(actor: Person, pairing: Pairing) -> Table:
    match = directed_match(actor, pairing)
    if match.status not in OPEN or match.shuffle_id is None or match.is_sealed:
        raise Conflict("not_in_play", _("No clock is running at this table."))
    director.require_readable(table := event_store.load(match.id))
    return table


def _facts(outcome: Outcome) -> dict[str, object]:
    return telling.outcome_facts(outcome) | ({"by_thirteen": True} if outcome.is_won_from_behind else {})
