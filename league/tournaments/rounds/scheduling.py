"""When tables open. Nobody is ever due at two at once."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import clubs
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict, Refusal
from league.core.times import rfc3339
from league.tables.commands import setup as table_setup
from league.tables.models import UNFINISHED, Match, MatchSeat, MatchStatus
from league.tournaments import formats, public_log, revisions, snapshots
from league.tournaments.entries import rules
from league.tournaments.models import Pairing, Tournament
from league.tournaments.plan import DAY_MINUTES
from league.tournaments.rounds import pairings

LONGEST_POSTPONEMENT = timedelta(days=120)
_TYPED_LATE = timedelta(minutes=15)  # "20:00", saved at five past, means now
_WAIT_FOR_ANOTHER_TOURNAMENT = timedelta(seconds=5)


def due_matches(tournament: Tournament, now: datetime) -> tuple[list[Any], list[Any], list[datetime]]:
    """Unopened matches that nothing in this tournament keeps waiting; all whose time has come; the others' times."""
    plan, unfinished = tournament.plan, _unfinished(tournament)
    current_round = min((row.round for row in unfinished if not row.is_postponed), default=0)
    engaged = {entry for row in unfinished if row.status != MatchStatus.PENDING for entry in _entries(row)}
    candidates = [
        row
        for row in unfinished
        if row.status == MatchStatus.PENDING and (plan.pace == "free" or row.is_postponed or row.round == current_round)
    ]
    later = [row.opens_at for row in candidates if row.opens_at and row.opens_at > now]
    on_time = [row for row in candidates if not (row.opens_at and row.opens_at > now)]
    due = [row for row in on_time if engaged.isdisjoint(_entries(row))]
    return due, on_time, later


def open_due_tables(tournament: Tournament, now: datetime) -> datetime | None:
    """Opens every match whose time has come and whose players are free. Returns when to look again."""
    if tournament.paused_at:
        return tournament.resumes_by
    plan, engaged = tournament.plan, set[str]()
    due, on_time, later = due_matches(tournament, now)
    players, busy = _players([row.id for row in due if row.shuffle_id]), table_setup.busy_players() if due else set()
    live: list[str] = []
    on_paper: list[str] = []
    for row in due:
        if not engaged.isdisjoint(_entries(row)):
            continue
        if not busy.isdisjoint(players[row.id]):
            later.append(now + _WAIT_FOR_ANOTHER_TOURNAMENT)
            continue
        (live if row.shuffle_id else on_paper).append(row.id)
        engaged.update(_entries(row))
        busy.update(players[row.id])
    if any(row.is_duplicate and row.id not in live for row in on_time):  # a duplicate round opens whole
        live = [row.id for row in due if row.id in live and not row.is_duplicate]
    table_setup.open_tables(live, now + timedelta(seconds=plan.sit_down_seconds), now)
    table_setup.open_tables(on_paper, None, now)
    if live or on_paper:
        revisions.bump(tournament)
    return min(later, default=None)


def set_round_time(actor: Person, tournament: Tournament, number: int, starts_at: datetime, now: datetime) -> None:
    """Moves a round's matches that have not opened, except those with a time of their own, and later rounds with it."""
    clubs.require_organiser(actor, tournament.club_id)
    rules.require_not_over(tournament)
    last = last_round(tournament)
    if not 1 <= number <= last:
        raise Refusal("no_such_round", _("There is no such round."))
    if starts_at < now - _TYPED_LATE:
        raise Refusal("in_the_past", _("Choose a time that is still to come."))
    before = pairings.round_times(tournament, range(1, last + 1))
    for earlier in range(number - 1, 0, -1):
        if (moment := before[earlier]) and starts_at < moment:
            raise Refusal("before_an_earlier_round", _("That is before round %(number)d begins.", number=earlier))
    in_round = select(Pairing.id).filter_by(tournament_id=tournament.id, is_postponed=False, is_void=False)
    statuses = set(db.session.scalars(select(Match.status).where(Match.id.in_(in_round.filter_by(round=number)))))
    if statuses and MatchStatus.PENDING not in statuses:
        raise Conflict("already_begun", _("That round has opened. Pause it, or move its matches one by one."))
    pairings.round_row(tournament.id, number).starts_at = starts_at
    for each, moment in pairings.round_times(tournament, range(number, last + 1)).items():
        if moment != before[each]:
            table_setup.move(db.session.scalars(in_round.filter_by(round=each)).all(), moment)
    public_log.write(tournament, actor, "round_moved", now, round=number, time=starts_at.isoformat())
    revisions.advance_soon(tournament, now)


def last_round(tournament: Tournament) -> int:
    """Before the start, as many as the entries so far, or the plan, call for."""
    snapshot = snapshots.of(tournament)
    size = max(len(snapshot.entrants), tournament.format.min_entries)
    return max([formats.planned_rounds(snapshot.settings, size), *(each.round for each in snapshot.fixtures)])


def postpone(actor: Person, pairing: Pairing, opens_at: datetime, now: datetime) -> Pairing:
    """Gives a match a time of its own, after which it holds up neither later rounds nor its round's archive."""
    match = pairing.match
    if match is None or match.status not in (MatchStatus.PENDING, MatchStatus.READY):
        raise Conflict("already_begun", _("Only a match that has not begun can be moved."))
    if match.is_duplicate:
        raise Conflict("duplicate", _("A duplicate round starts together, so move or pause the whole round."))
    if opens_at <= now:
        raise Refusal("in_the_past", _("Choose a time that is still to come."))
    pairing.is_postponed, pairing.proposed_time, pairing.proposing_team = True, None, None
    if match.status == MatchStatus.READY:
        # Pledges may have been made at the open table, so it is closed for good and another is set up.
        pairing = pairings.replace(pairing, match.players, opens_at, now, is_live=match.shuffle_id is not None)
    else:
        table_setup.move([match.id], opens_at)
    tournament = db.session.get_one(Tournament, pairing.tournament_id)
    public_log.write(tournament, actor, "match_moved", now, **pairing.facts, time=opens_at.isoformat())
    revisions.advance_soon(tournament, now)
    return pairing


def players_may_move(pairing: Pairing) -> bool:
    """In a league: fixtures days apart, none of which another is waiting to be drawn from."""
    plan, match = pairing.tournament.plan, pairing.match
    is_league = plan.format == "round_robin" and (plan.round_every_minutes or 0) >= DAY_MINUTES and not plan.duplicate
    return is_league and match is not None and match.status in (MatchStatus.PENDING, MatchStatus.READY)


def propose(actor: Person, pairing: Pairing, time: datetime, now: datetime) -> None:
    """Offers the other pair a new time. The fixture keeps its own until they accept."""
    team = _moving_team(actor, pairing)
    if not now < time <= now + LONGEST_POSTPONEMENT:
        raise Refusal("out_of_range", _("Choose a time within the next %(days)d days.", days=LONGEST_POSTPONEMENT.days))
    pairing.proposed_time, pairing.proposing_team = time, team
    revisions.bump(pairing.tournament)


def answer(actor: Person, pairing: Pairing, seen: str, accepted: bool, now: datetime) -> Pairing:
    """``seen`` is the time on the answerer's screen, so that a later proposal is not accepted unseen."""
    team = _moving_team(actor, pairing)
    if pairing.proposed_time is None or seen != rfc3339(pairing.proposed_time):
        raise Conflict("proposal_changed", _("That proposal no longer stands."))
    if not accepted:
        pairing.proposed_time = pairing.proposing_team = None
        revisions.bump(pairing.tournament)
        return pairing
    if team == pairing.proposing_team:
        raise Conflict("own_proposal", _("The other pair must accept it."))
    return postpone(actor, pairing, pairing.proposed_time, now)


def _moving_team(actor: Person, pairing: Pairing) -> int:
    team = pairing.seat_of(actor) % 2
    if not players_may_move(pairing):
        raise Conflict("fixed_time", _("Only an organiser can move this match."))
    return team


def _unfinished(tournament: Tournament) -> list[Any]:
    rows = (
        select(Pairing.id, Pairing.round, Pairing.sides, Pairing.is_postponed)
        .add_columns(Match.status, Match.opens_at, Match.shuffle_id, Match.is_duplicate)
        .join(Pairing.match)
        .where(Match.tournament_id == tournament.id, Match.status.in_(UNFINISHED))
    )
    return list(db.session.execute(rows.order_by(Pairing.round, Pairing.table)))


def _entries(row: Any) -> list[str]:
    return row.sides[0] + row.sides[1]


def _players(match_ids: list[str]) -> dict[str, list[str]]:
    players = defaultdict(list)
    for seat in db.session.execute(
        select(MatchSeat.match_id, MatchSeat.person_id).where(MatchSeat.match_id.in_(match_ids))
    ):
        players[seat.match_id].append(seat.person_id)
    return players
