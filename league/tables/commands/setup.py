"""Setting tables up and opening them. A round may have hundreds, so these work on many at once."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from typing import Any

from blinker import Signal
from sqlalchemy import BigInteger, cast, func, select, update

from engine import shuffle
from engine.rules import Rules
from league.accounts.models import Person
from league.core.db import db, insert_all, is_changing, new_id, send_after_commit
from league.core.times import to_ms
from league.tables.models import OPEN, Match, MatchSeat, MatchStatus, OnTimeout, Shuffle, StoredEvent
from league.tables.state import EventKind

rearranged = Signal("Tables were opened, moved or reseated; the subject is their matches' ids.")

IS_AN_OPEN_WINDOW = (Match.status == MatchStatus.READY) & Match.play_by.is_not(None)
# Practice and an open window keep nobody from anything.
KEEPS_PLAYERS_BUSY = Match.status.in_(OPEN) & Match.shuffle_id.is_not(None) & ~Match.is_practice & ~IS_AN_OPEN_WINDOW


@dataclass(frozen=True)
class NewMatch:
    id: str
    players: tuple[str, ...]
    rules: Rules
    move_seconds: int
    reserve_seconds: int
    on_timeout: str = OnTimeout.LOSE
    is_live: bool = True
    is_rated: bool = True
    forfeits_latecomers: bool = True
    limit_minutes: int | None = None
    opens_at: datetime | None = None
    play_by: datetime | None = None
    tournament_id: str | None = None
    club_id: str | None = None
    is_practice: bool = False
    shared_shuffle_id: str | None = None  # from ``draw_shuffle``, for a table of a duplicate round


def set_up(matches: Sequence[NewMatch]) -> None:
    """Stores the matches, and commits each live one that shares no shuffle to a seed of its own."""
    shuffles = {match.id: _drawn_shuffle() for match in matches if match.is_live and not match.shared_shuffle_id}
    shared = {match.shared_shuffle_id for match in matches if match.shared_shuffle_id}
    places = {shuffle_id: count(_tables_sharing(shuffle_id)) for shuffle_id in shared}
    seats = [
        {"match_id": match.id, "number": number, "person_id": person_id}
        for match in matches
        for number, person_id in enumerate(match.players)
    ]
    rows = [
        _row(match, match.shared_shuffle_id, next(places[match.shared_shuffle_id]))
        if match.shared_shuffle_id
        else _row(match, shuffles[match.id]["id"] if match.is_live else None, 0)
        for match in matches
    ]
    insert_all(Shuffle, list(shuffles.values()))
    insert_all(Match, rows)
    insert_all(MatchSeat, seats)


def draw_shuffle() -> str:
    drawn = _drawn_shuffle()
    insert_all(Shuffle, [drawn])
    return drawn["id"]


def open_tables(match_ids: Sequence[str], sit_by: datetime | None, now: datetime) -> None:
    """Opens pending tables. A window has no deadline for sitting down."""
    if not match_ids:
        return
    # A table that was closed again has a log already.
    logged = select(func.count()).where(StoredEvent.match_id == Match.id).scalar_subquery()
    openings = [
        {
            "match_id": match_id,
            "number": length + 1,
            "at_ms": to_ms(now),
            "kind": EventKind.WINDOW if play_by else EventKind.OPEN,
            "value": to_ms(deadline) if (deadline := play_by or sit_by) else None,
        }
        for match_id, play_by, length in db.session.execute(
            select(Match.id, Match.play_by, logged).where(Match.id.in_(match_ids))
        )
    ]
    insert_all(StoredEvent, openings)
    opened = update(Match).where(Match.id.in_(match_ids))
    appointed = opened.where(Match.play_by.is_(None))
    last_deal_at_ms = to_ms(now) + 60_000 * cast(Match.limit_minutes, BigInteger)
    db.session.execute(opened.values(status=MatchStatus.READY))
    db.session.execute(appointed.values(sit_by=sit_by, last_deal_at_ms=last_deal_at_ms))
    db.session.execute(appointed.where(Match.forfeits_latecomers).values(due_at=sit_by))
    send_after_commit(rearranged, match_ids)


def move(match_ids: Sequence[str], opens_at: datetime | None) -> None:
    """Gives another time to those of the tables that have not opened."""
    unopened = update(Match).where(Match.id.in_(match_ids), Match.status == MatchStatus.PENDING)
    db.session.execute(unopened.values(opens_at=opens_at, times_moved=Match.times_moved + 1))
    send_after_commit(rearranged, match_ids)


def busy_players(among: Sequence[str] | None = None) -> set[str]:
    """Everyone who is due at a live table now. Within a transaction, nobody else seats those ``among`` meanwhile."""
    if among and is_changing() and db.engine.name != "sqlite":
        people = select(Person.id).where(Person.id.in_(among)).order_by(Person.id)
        db.session.execute(people.with_for_update(key_share=True))
    seated = select(MatchSeat.person_id).join(Match).where(KEEPS_PLAYERS_BUSY)
    return set(db.session.scalars(seated if among is None else seated.where(MatchSeat.person_id.in_(among))))


def _tables_sharing(shuffle_id: str) -> int:
    return db.session.scalar(select(func.count()).where(Match.shuffle_id == shuffle_id)) or 0


def _drawn_shuffle() -> dict[str, str]:
    shuffle_id, seed = new_id(), secrets.token_hex(32)
    return {"id": shuffle_id, "seed": seed, "commitment": shuffle.commitment(shuffle_id, seed)}


def _row(match: NewMatch, shuffle_id: str | None, table_index: int) -> dict[str, Any]:
    return {
        "id": match.id,
        "tournament_id": match.tournament_id,
        "club_id": match.club_id,
        "shuffle_id": shuffle_id,
        "table_index": table_index,
        "is_duplicate": match.shared_shuffle_id is not None,
        "is_practice": match.is_practice,
        "rules": match.rules,
        "move_seconds": match.move_seconds,
        "reserve_seconds": match.reserve_seconds,
        "on_timeout": match.on_timeout,
        "forfeits_latecomers": match.forfeits_latecomers,
        "is_rated": match.is_rated and match.rules.is_standard,
        "limit_minutes": match.limit_minutes,
        "opens_at": match.opens_at,
        "play_by": match.play_by,
    }
