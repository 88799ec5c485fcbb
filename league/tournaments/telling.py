"""Whom a tournament's notices go to. Nobody is told of their own deed."""

from datetime import datetime
from typing import Any

from sqlalchemy import select

from engine.match import Ending
from league.accounts import clubs, inbox
from league.accounts.inbox import About, News
from league.accounts.models import Person
from league.accounts.people import current_ids
from league.core.db import db
from league.tables.models import UNFINISHED, Match, MatchSeat, MatchStatus
from league.tournaments import snapshots
from league.tournaments.models import Admission, Entry, EntryPlayer, Pairing, Tournament
from league.tournaments.values import Decided, Outcome


def tell_players(
    pairing: Pairing,
    about: About,
    actor: Person | None,
    now: datetime,
    *,
    team: int | None = None,
    until: datetime | None = None,
    **facts: Any,
) -> None:
    assert pairing.match
    players = current_ids(pairing.match.players if team is None else pairing.match.players[team::2])
    told = [each for each in players if actor is None or each != actor.id]
    inbox.tell(now, News(about, told, pairing.id, facts, until))


def ask_organisers(pairing: Pairing, about: About, now: datetime) -> None:
    """Only in a league. On a club night they are at the desk, which shows it."""
    if pairing.tournament.plan.is_league:
        organisers = clubs.organiser_ids(pairing.tournament.club_id)
        inbox.tell(now, News(about, organisers, pairing.id, expires_at=now + inbox.KEPT_FOR))


def tell_everyone(tournament: Tournament, about: About, actor: Person, now: datetime, **facts: Any) -> None:
    """Those who are still in it, and their substitutes."""
    still_in = Entry.status.not_in((Admission.WITHDRAWN, Admission.DISQUALIFIED))
    entered = select(EntryPlayer.person_id).join(Entry).where(Entry.tournament_id == tournament.id, still_in)
    seated = select(MatchSeat.person_id).join(Match).where(Match.tournament_id == tournament.id)
    people = db.session.scalars(entered.union(seated.where(Match.status.in_(UNFINISHED))))
    inbox.tell(now, News(about, set(people) - {actor.id}, facts=facts | {"tournament": tournament.id}))


def outcome_facts(outcome: Outcome) -> dict[str, Any]:
    return {"score": list(outcome.score), "winner": outcome.winner, "forfeit": outcome.how == Decided.FORFEIT}


def tell_of_ending(match: Match, now: datetime) -> None:
    """A result that the cards did not decide, so that its players may not have seen it."""
    outcome = snapshots.outcome_of(match)
    if outcome is None or match.status != MatchStatus.FINISHED or match.is_practice:
        return
    how, seats = _how_it_ended(match, outcome)
    facts = outcome_facts(outcome)
    if seats and not any(each.facts["outcome"] == facts for each in _last_told(match)):
        players = current_ids(match.players)
        told = {"how": how, "outcome": facts}
        inbox.tell(now, *(News(About.ENDING, [players[seat]], match.id, told | {"seat": seat}) for seat in seats))


def _last_told(match: Match) -> list[inbox.Notice]:
    told = inbox.about_match(match.id, About.ENDING, About.CORRECTION)
    return [each for each in told if each.at == told[0].at]


def _how_it_ended(match: Match, outcome: Outcome) -> tuple[str | None, list[int]]:
    """With the seats to tell."""
    everyone, loser = [0, 1, 2, 3], match.loser_seat or 0
    if outcome.how == Decided.FORFEIT:  # outside a tournament it never began, and is nobody's loss
        return Ending.FORFEIT, everyone if match.tournament_id else []
    if match.ruling or (match.ending == Ending.PAPER and match.shuffle_id):
        return "ruling", everyone
    partner = (loser + 2) % 4
    seats: dict[str | None, list[int]] = {Ending.TIMEOUT: [loser, partner], Ending.RESIGNED: [partner]}
    return match.ending, seats.get(match.ending, [])
