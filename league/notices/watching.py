"""Telling open pages that their card has changed.

Each process compares a few columns with what it saw a second ago, so no operation has to remember to say so, and
no message between processes can be lost. Only those whom a change touches are told, and only so many a second.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice
from typing import Any

from sqlalchemy import func, select

from league.accounts import clubs
from league.accounts.inbox import Notice
from league.core.db import db, rows_in_turns
from league.core.process import process
from league.core.realtime import server as realtime
from league.core.realtime.server import Connection, SocketEvents
from league.lobby.models import ComputerSeat, KeptSeat, Sitter
from league.notices.log_steps import ABOUT_A_PLAYER, ABOUT_AN_ENTRY
from league.notices.notice_steps import ON_THE_CARD
from league.tables.models import OPEN, Match, MatchSeat
from league.tournaments.desk.operations import ANNOUNCING
from league.tournaments.models import (
    Entry,
    EntryPlayer,
    LogLine,
    Offer,
    Pairing,
    Report,
    Substitution,
    Tournament,
    TournamentStatus,
)

events = SocketEvents()

PEOPLE_A_SWEEP = 20
MS_A_PAGE = 50  # so a full sweep's pages ask evenly over the second until the next
_CORRECTIONS_WATCHED_FOR = timedelta(days=2)
_NOTICES_WATCHED_FOR = timedelta(minutes=1)  # one is dated when its operation began, and not when that was committed
_SAID_TO_ALL = (*ANNOUNCING, *ABOUT_AN_ENTRY, *ABOUT_A_PLAYER)

Marks = dict[str, Hashable]  # by person or by match: a value that changes when their card may have


@dataclass
class Watch:
    pages: dict[str, dict[str, Connection]] = field(default_factory=dict)  # by person and sid
    owed: dict[str, None] = field(default_factory=dict)  # people to tell, the longest waiting first
    revisions: dict[str, int] = field(default_factory=dict)
    tournaments: dict[str, Marks] = field(default_factory=dict)
    open_matches: Marks = field(default_factory=dict)
    lobby: Marks = field(default_factory=dict)
    notices: set[str] = field(default_factory=set)  # the recent ones


@events.on("next_follow")
def follow(connection: Connection) -> None:
    """The page is told once in any case, since it may have missed a change while it was not listening."""
    watch, person_id = _watch(), connection.player_id
    if connection.sid in process().connections:  # or it has just closed
        watch.pages.setdefault(person_id, {})[connection.sid] = connection
        watch.owed[person_id] = None


def forget(connection: Connection) -> None:
    pages, person_id = _watch().pages, connection.person_id or ""
    if pages.get(person_id, {}).pop(connection.sid, None) and not pages[person_id]:
        del pages[person_id]


def sweep(now: datetime) -> None:
    watch = _watch()
    if not watch.pages:
        process().card_watch = None
        return
    for touched in (
        _at_tables(watch),
        _in_the_lobby(watch),
        _in_tournaments(watch, now),
        _with_new_notices(watch, now),
    ):
        watch.owed.update(dict.fromkeys(touched & watch.pages.keys()))
    people = list(islice(watch.owed, PEOPLE_A_SWEEP))
    pages = [page for person_id in people for page in watch.pages.get(person_id, {}).values()]
    for person_id in people:
        del watch.owed[person_id]
    realtime.send_here("next", {"within_ms": len(people) * MS_A_PAGE}, pages)


def _watch() -> Watch:
    state = process()
    state.card_watch = state.card_watch or Watch()
    return state.card_watch


def _differing(before: Mapping[str, Hashable], after: Mapping[str, Hashable]) -> set[str]:
    return {key for key in before.keys() | after.keys() if before.get(key) != after.get(key)}


def _at_tables(watch: Watch) -> set[str]:
    """A table locks, pauses or ends with no new revision. One that has ended is watched until it is settled."""
    states = select(Match.id, Match.status, Match.is_sealed, Match.sit_by, Match.paused_for)
    watched = (states.where(Match.status.in_(OPEN), ~Match.is_practice), states.where(Match.is_unsettled))
    marks: Marks = {row.id: repr(row) for query in watched for row in db.session.execute(query)}
    changed = _differing(watch.open_matches, marks)
    seated = select(MatchSeat.person_id).where(MatchSeat.match_id.in_(changed))
    people = set(db.session.scalars(seated)) if changed else set()
    watch.open_matches = marks
    return people


def _in_the_lobby(watch: Watch) -> set[str]:
    at_table: dict[str, set[Hashable]] = defaultdict(set)
    people: dict[str, set[str]] = defaultdict(set)
    for model in (Sitter, KeptSeat):
        for table_id, person_id in db.session.execute(select(model.table_id, model.person_id)):
            at_table[table_id].add((model.__name__, person_id))
            if person_id:
                people[person_id].add(table_id)
    for table_id, number in db.session.execute(select(ComputerSeat.table_id, ComputerSeat.number)):
        at_table[table_id].add(("computer", number))
    marks: Marks = {
        person_id: frozenset((table_id, frozenset(at_table[table_id])) for table_id in tables)
        for person_id, tables in people.items()
    }
    touched, watch.lobby = _differing(watch.lobby, marks), marks
    return touched


def _with_new_notices(watch: Watch, now: datetime) -> set[str]:
    recent = select(Notice.id, Notice.person_id).where(Notice.at > now - _NOTICES_WATCHED_FOR)
    told = dict(db.session.execute(recent.where(Notice.about.in_(ON_THE_CARD))).all())
    fresh, watch.notices = told.keys() - watch.notices, set(told)
    return {told[each] for each in fresh}


def _in_tournaments(watch: Watch, now: datetime) -> set[str]:
    is_recent = (Tournament.status != TournamentStatus.FINISHED) | (
        Tournament.finished_at > now - _CORRECTIONS_WATCHED_FOR
    )
    # A plain result touches only its own four, who hear of it with their table.
    counted = select(Tournament.id, Tournament.revision - Tournament.plain_results)
    revisions = dict(db.session.execute(counted.where(is_recent)).all())
    changed = _differing(watch.revisions, revisions)
    marks = {each: _marks_in(db.session.get_one(Tournament, each)) for each in changed if each in revisions}
    touched = set[str]()
    for each in changed:
        touched |= _differing(watch.tournaments.pop(each, {}), marks.get(each, {}))
    watch.tournaments.update(marks)
    watch.revisions = revisions
    return touched


def _marks_in(tournament: Tournament) -> Marks:
    """Another table's result changes nobody's mark, unless it ends a round or the tournament."""
    spoken = select(func.max(LogLine.id)).where(LogLine.tournament_id == tournament.id, LogLine.code.in_(_SAID_TO_ALL))
    paired = select(func.count()).where(Pairing.tournament_id == tournament.id)
    unfinished = (Match.tournament_id == tournament.id) & Match.ending.is_(None) & ~Pairing.is_void
    current = select(func.min(Pairing.round)).join(Pairing.match).where(unfinished, ~Pairing.is_postponed)
    counts = [db.session.scalar(query) for query in (spoken, paired, current)]
    is_over = tournament.status == TournamentStatus.FINISHED
    shared = (tournament.name, tournament.stored_plan, tournament.paused_at, is_over and tournament.revision, counts)

    own = defaultdict(list)
    entries = select(EntryPlayer.person_id, Entry.invited_id, Entry.id, Entry.status, Entry.is_checked_in)
    for row in rows_in_turns(entries.join(Entry.players).where(Entry.tournament_id == tournament.id)):
        for person_id in filter(None, row[:2]):
            own[person_id].append(tuple(row))
    unanswered = select(func.max(Offer.id)).where(Offer.pairing_id == Pairing.id, Offer.answer.is_(None))
    matches = (
        select(MatchSeat.person_id, Match.id, Match.opens_at, Match.times_moved, Match.ruling, Report.score)
        .add_columns(Pairing.is_overdue, *(unanswered.where(Offer.team == team).scalar_subquery() for team in (0, 1)))
        .select_from(Pairing)
        .join(Pairing.match)
        .join(MatchSeat)
        .outerjoin(Report, Report.pairing_id == Pairing.id)
        .where(unfinished | ((Match.tournament_id == tournament.id) & Match.ruling.is_not(None)))
    )
    for row in rows_in_turns(matches):
        own[row.person_id].append(tuple(row))
    for person_id, *question in _questions_in(tournament):
        own[person_id].append(tuple(question))
    whole = hash(repr((tournament.status, shared)))
    return {person_id: hash((whole, frozenset(map(repr, rows)))) for person_id, rows in own.items()}


def _questions_in(tournament: Tournament) -> list[tuple[Any, ...]]:
    """A league asks people who play in none of its matches. Each gets a row that changes when the question may go."""
    if not tournament.plan.is_league:
        return []
    asked = select(Substitution.coming_id, Substitution.id).join(Pairing).filter_by(tournament_id=tournament.id)
    rows = [tuple(row) for row in db.session.execute(asked.where(Substitution.coming_id.is_not(None)))]
    return rows + [(each, str(tournament.revision)) for each in clubs.organiser_ids(tournament.club_id)]
