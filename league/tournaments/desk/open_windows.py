"""A league's week at a glance: the matches that are questions, those with no time yet, and those that have one."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import contains_eager, selectinload

from league.accounts.people import names_of
from league.core.db import db
from league.core.times import from_ms
from league.tables.commands.setup import IS_AN_OPEN_WINDOW
from league.tables.models import Match, StoredEvent
from league.tables.state import EventKind
from league.tournaments.models import Pairing, Tournament


class Week(NamedTuple):
    overdue: list[Pairing]
    without_a_time: list[Pairing]
    arranged: list[Pairing]

    @property
    def all(self) -> list[Pairing]:
        return [*self.overdue, *self.without_a_time, *self.arranged]


class Efforts(NamedTuple):
    """What the players of some matches did to get them played, beside their offers."""

    names: dict[str, str]
    visits: dict[str, list[tuple[int, datetime]]]  # by match: each seat that came to the table, and when it last did


def of(tournament: Tournament, now: datetime) -> Week:
    week = Week([], [], [])
    if not tournament.plan.is_league:
        return week
    windows = select(Pairing).join(Pairing.match).where(Match.tournament_id == tournament.id, IS_AN_OPEN_WINDOW)
    parts = (
        contains_eager(Pairing.match).selectinload(Match.seats),
        *map(selectinload, (Pairing.offers, Pairing.reports)),
    )
    for pairing in db.session.scalars(windows.options(*parts).order_by(Pairing.round, Pairing.table)):
        has_a_time = pairing.reports or (pairing.agreed_at and pairing.agreed_at > now)
        (week.overdue if pairing.is_overdue else week.arranged if has_a_time else week.without_a_time).append(pairing)
    return week


def efforts(pairings: Sequence[Pairing]) -> Efforts:
    if not pairings:
        return Efforts({}, {})
    people = [each.person_id for pairing in pairings for each in pairing.offers if each.person_id]
    people += [player for pairing in pairings if pairing.match for player in pairing.match.players]
    sat_down = (StoredEvent.kind == EventKind.PLEDGE) & StoredEvent.value.is_not(None)
    came = select(StoredEvent.match_id, StoredEvent.seat, func.max(StoredEvent.at_ms)).where(sat_down)
    latest = came.where(StoredEvent.match_id.in_([each.id for each in pairings]))
    visits = defaultdict(list)
    for match_id, seat, at_ms in db.session.execute(latest.group_by(StoredEvent.match_id, StoredEvent.seat)):
        visits[match_id].append((seat or 0, from_ms(at_ms)))
    return Efforts(names_of(people), visits)
