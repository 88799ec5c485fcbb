"""The telephone numbers that a league's players choose to show to their opponents of the week."""

import re
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import select

from league.accounts.models import Person
from league.core.db import db
from league.tables.models import OPEN, MatchStatus
from league.tournaments.models import Pairing

_A_WEEK = timedelta(days=7)


class Telephone(NamedTuple):
    name: str
    written: str

    @property
    def dialled(self) -> str:
        return re.sub(r"[^+0-9]", "", self.written)

    @property
    def international(self) -> str | None:
        """As WhatsApp wants it. Without a country, only a Turkish mobile number is known for what it is."""
        if turkish := re.fullmatch(r"0?(5[0-9]{9})", self.dialled):
            return f"90{turkish[1]}"
        return (abroad := re.fullmatch(r"(?:\+|00)([0-9]+)", self.dialled)) and abroad[1]


def shown_to(viewer: Person | None, pairing: Pairing, now: datetime) -> list[Telephone]:
    match = pairing.match
    if not (viewer and match and viewer.id in match.players and _is_this_weeks(pairing, now)):
        return []
    opponents = match.players[1 - pairing.seat_of(viewer) % 2 :: 2]
    listed = select(Person.name, Person.telephone).where(Person.id.in_(opponents), Person.telephone.is_not(None))
    return [Telephone(row.name, row.telephone) for row in db.session.execute(listed.order_by(Person.sort_name))]


def _is_this_weeks(pairing: Pairing, now: datetime) -> bool:
    """A window while it is open; an appointment from a week before, or from the round before if that is later."""
    plan, match = pairing.tournament.plan, pairing.match
    if not (match and plan.is_league):
        return False
    ahead = min(_A_WEEK, timedelta(minutes=plan.round_every_minutes or 0))
    is_near = match.play_by is None and match.opens_at is not None and match.opens_at <= now + ahead
    return pairing.status in OPEN or (pairing.status == MatchStatus.PENDING and is_near)
