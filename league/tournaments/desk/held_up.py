"""Tables that are due but cannot open, because one of their players is still due at a table elsewhere."""

from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import select
from sqlalchemy.orm import aliased

from league.accounts.models import Person
from league.core.db import db
from league.tables.commands.setup import KEEPS_PLAYERS_BUSY
from league.tables.models import Match, MatchSeat
from league.tournaments.models import Pairing, Tournament
from league.tournaments.rounds import scheduling


class Elsewhere(NamedTuple):
    names: list[str]
    pairing: Pairing | None  # None at a casual table


class HeldUp(NamedTuple):
    pairing: Pairing
    reasons: list[Elsewhere]


def tables(tournament: Tournament, now: datetime) -> list[HeldUp]:
    """Of an entry's several matches, only the first."""
    due, _on_time, _later = scheduling.due_matches(tournament, now)
    other_seat = aliased(MatchSeat)
    busy = (
        select(MatchSeat.match_id, Match.id, Person.name)
        .select_from(MatchSeat)
        .join(Person, Person.id == MatchSeat.person_id)
        .join(other_seat, other_seat.person_id == Person.id)
        .join(Match, Match.id == other_seat.match_id)
        .where(KEEPS_PLAYERS_BUSY)
        .where(MatchSeat.match_id.in_([row.id for row in due if row.shuffle_id]))
    )
    names: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for waiting_id, other_id, name in db.session.execute(busy.order_by(Person.sort_name)) if due else ():
        names[waiting_id][other_id].append(name)
    found, shown = [], set[str]()
    for pairing in (db.session.get_one(Pairing, row.id) for row in due if row.id in names):
        if shown.isdisjoint(entries := {entry for side in pairing.sides for entry in side}):
            shown |= entries
            reasons = [Elsewhere(who, db.session.get(Pairing, other)) for other, who in names[pairing.id].items()]
            found.append(HeldUp(pairing, reasons))
    return found
