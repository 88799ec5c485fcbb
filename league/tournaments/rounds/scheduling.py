"""When tables open. Nobody is ever due at two at once."""

from collections import defaultdict
from datetime import datetime, timedelta
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import clubs, inbox
from league.accounts.inbox import About, News
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict, Refusal
from league.tables.commands import setup as table_setup
from league.tables.models import UNFINISHED, Match, MatchSeat, MatchStatus
from league.tournaments import formats, public_log, revisions, snapshots
from league.tournaments.entries import rules
from league.tournaments.models import Pairing, Tournament
from league.tournaments.rounds import pairings, windows

TABLES_A_TRANSACTION = 128  # a duplicate round, which opens whole, has at most 64
_OPENING_IS_NEWS_FOR = timedelta(hours=1)
_TYPED_LATE = timedelta(minutes=15)  # "20:00", saved at five past, means now
_WAIT_FOR_ANOTHER_TOURNAMENT = timedelta(seconds=5)


def due_matches(tournament: Tournament, now: datetime) -> tuple[list[Any], list[Any], list[datetime]]:
    """Unopened matches that nothing in this tournament keeps waiting; all whose time has come; the others' times."""
    plan, unfinished = tournament.plan, _unfinished(tournament)
    current_round = min((row.round for row in unfinished if not row.is_postponed), default=0)
    engaged = {entry for row in unfinished if row.status != MatchStatus.PENDING for entry in _entries_engaged(row)}
    candidates = [
        row
        for row in unfinished
        if row.status == MatchStatus.PENDING
        and (plan.pace == "free" or row.play_by or row.is_postponed or row.round == current_round)
    ]
    later = [row.opens_at for row in candidates if row.opens_at and row.opens_at > now]
    later += [row.play_by for row in unfinished if row.play_by and row.play_by > now]
    on_time = [row for row in candidates if not (row.opens_at and row.opens_at > now)]
    due = [row for row in on_time if engaged.isdisjoint(_entries_engaged(row))]
    return due, on_time, later


def open_due_tables(tournament: Tournament, now: datetime) -> datetime | None:
    """Opens every match whose time has come and whose players are free. Returns when to look again."""
    if tournament.paused_at:
        return tournament.resumes_by
    plan, engaged = tournament.plan, set[str]()
    due, on_time, later = due_matches(tournament, now)
    players = _players([row.id for row in due]) if due else {}
    to_seat = [player for row in due if row.shuffle_id and not row.play_by for player in players[row.id]]
    busy = table_setup.busy_players(to_seat) if to_seat else set()
    opening = []
    for row in due:
        needed = players[row.id] if row.shuffle_id and not row.play_by else []
        if not engaged.isdisjoint(_entries_engaged(row)):
            continue
        if not busy.isdisjoint(needed):
            later.append(now + _WAIT_FOR_ANOTHER_TOURNAMENT)
            continue
        opening.append(row)
        engaged.update(_entries_engaged(row))
        busy.update(needed)
    if {row.id for row in on_time if row.is_duplicate} - {row.id for row in opening}:  # a duplicate round opens whole
        opening = [row for row in opening if not row.is_duplicate]
    if len(opening) > TABLES_A_TRANSACTION:
        opening, later = opening[:TABLES_A_TRANSACTION], [now]
    sit_by = now + timedelta(seconds=plan.sit_down_seconds)
    table_setup.open_tables([row.id for row in opening if row.shuffle_id], sit_by, now)
    table_setup.open_tables([row.id for row in opening if not row.shuffle_id], None, now)
    inbox.tell(now, *(_news_of_opening(row, players[row.id], now) for row in opening))
    if opening:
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
    windows.follow_round_times(actor, tournament, range(max(number - 1, 1), last + 1), now)
    public_log.write(tournament, actor, "round_moved", now, round=number, time=starts_at.isoformat())
    revisions.advance_soon(tournament, now)


def last_round(tournament: Tournament) -> int:
    """Before the start, as many as the entries so far, or the plan, call for."""
    snapshot = snapshots.of(tournament)
    size = max(len(snapshot.entrants), tournament.format.min_entries)
    return max([formats.planned_rounds(snapshot.settings, size), *(each.round for each in snapshot.fixtures)])


def _unfinished(tournament: Tournament) -> list[Any]:
    rows = (
        select(Pairing.id, Pairing.round, Pairing.sides, Pairing.is_postponed)
        .add_columns(Match.status, Match.opens_at, Match.play_by, Match.shuffle_id, Match.is_duplicate)
        .join(Pairing.match)
        .where(Match.tournament_id == tournament.id, Match.status.in_(UNFINISHED))
    )
    return list(db.session.execute(rows.order_by(Pairing.round, Pairing.table)))


def _entries_engaged(row: Any) -> list[str]:
    """Those who can have no other match open beside this one."""
    return [] if row.play_by else row.sides[0] + row.sides[1]


def _news_of_opening(row: Any, players: list[str], now: datetime) -> News:
    if row.play_by:
        return News(About.WINDOW_OPEN, players, row.id, {"play_by": row.play_by.isoformat()}, row.play_by)
    return News(About.TABLE_OPEN, players, row.id, expires_at=now + _OPENING_IS_NEWS_FOR)


def _players(match_ids: list[str]) -> dict[str, list[str]]:
    players = defaultdict(list)
    for seat in db.session.execute(
        select(MatchSeat.match_id, MatchSeat.person_id).where(MatchSeat.match_id.in_(match_ids))
    ):
        players[seat.match_id].append(seat.person_id)
    return players
