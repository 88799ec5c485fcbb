"""Who is still waiting. A seat is freed when its sitter has gone, and an empty table expires."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import select

from league.core.db import db, transaction
from league.core.isolation import isolated
from league.core.process import process
from league.lobby import availability, seating
from league.lobby.models import CasualTable, Sitter
from league.tables import presence

GRACE_IN_PUBLIC = timedelta(minutes=3)
GRACE_AMONG_FRIENDS = timedelta(minutes=15)  # the host is in another app, passing the link around
LONGEST_WAIT = timedelta(hours=1)  # a forgotten tab must not be dealt into a rated match
EMPTY_TABLE_LASTS = timedelta(minutes=30)
DOWNTIME = timedelta(seconds=30)  # a longer gap between two sweeps means that the site was not serving


def mark_present(person_id: str, now: datetime) -> None:
    if sitter := seating.sitter_of(person_id):
        _set_away_since(sitter, None)
        seating.review(sitter.table, now)


def sweep(now: datetime) -> None:
    """To be run every few seconds. It is safe to run twice, or late."""
    last_sweep, waiting = process().last_lobby_sweep, select(CasualTable).where(CasualTable.match_id.is_(None))
    if db.session.scalar(waiting.limit(1)) is None:
        process().last_lobby_sweep = now
        return
    with transaction():
        tables = db.session.scalars(waiting).all()
        if last_sweep is None or now - last_sweep > DOWNTIME:
            _begin_graces_again(tables, now)
        _free_seats([sitter for table in tables for sitter in table.sitters], now)
        for table in tables:
            with isolated(f"expire casual table {table.id}"):
                _expire(table, now)
    process().last_lobby_sweep = now


def _begin_graces_again(tables: Sequence[CasualTable], now: datetime) -> None:
    """Nobody could have come back while the site was down."""
    for table in tables:
        table.empty_since = table.empty_since and now
        for sitter in table.sitters:
            sitter.away_since = sitter.away_since and now
        for kept in table.kept_seats:
            kept.until = seating.kept_until(table, now)


def _free_seats(sitters: Sequence[Sitter], now: datetime) -> None:
    here, engaged = set(presence.people_at(presence.LOBBY)), set()
    for deals in {sitter.table.rules.deals for sitter in sitters}:
        waiting = [sitter.person_id for sitter in sitters if sitter.table.rules.deals == deals]
        engaged |= availability.engaged(waiting, deals, now)
    for sitter in sitters:
        with isolated(f"look for sitter {sitter.person_id}"):
            _set_away_since(sitter, None if sitter.person_id in here else sitter.away_since or now)
            if sitter.person_id in engaged or not sitter.person.may_sign_in or _has_gone(sitter, now):
                seating.unseat(sitter, now)


def _has_gone(sitter: Sitter, now: datetime) -> bool:
    grace = GRACE_IN_PUBLIC if sitter.table.is_listed else GRACE_AMONG_FRIENDS
    return now - (sitter.away_since or now) >= grace or now - sitter.sat_at >= LONGEST_WAIT


def _set_away_since(sitter: Sitter, moment: datetime | None) -> None:
    if sitter.away_since != moment:
        sitter.away_since = moment
        seating.refresh_pages(sitter.table)


def _expire(table: CasualTable, now: datetime) -> None:
    for lapsed in [kept for kept in table.kept_seats if kept.until and kept.until <= now]:
        table.kept_seats.remove(lapsed)
        seating.refresh_pages(table)
    if table.empty_since and now - table.empty_since >= EMPTY_TABLE_LASTS:
        seating.close(table)
    else:
        seating.review(table, now)
