"""What may follow a casual match: a rematch, or its annulment."""

from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import select

from engine.cards import SEATS
from league.accounts import people
from league.accounts.models import Person
from league.core.db import db, not_found
from league.core.errors import Conflict
from league.lobby import seating
from league.lobby.models import CasualTable, KeptSeat
from league.tables import event_store
from league.tables.commands import director, fair_shuffle
from league.tables.models import Match


def ask_for_rematch(actor: Person, match: Match, now: datetime) -> CasualTable:
    """The first to ask lays a table on the same terms, with each seat kept for whoever came to the last one."""
    terms, played = seating.Terms.of(_table_of(match)), event_store.load(match.id)
    own = fair_shuffle.seat_at(played, actor.id)
    if not played.is_over:
        raise Conflict("not_over", _("Finish this match first."))
    table = _rematch_of(match)
    if table is None:
        table = seating.lay_table(actor, terms, now)
        table.rematch_of = match.id
        table.kept_seats = [
            KeptSeat(number=number, person_id=match.players[number], until=seating.kept_until(table, now))
            for number in SEATS
            if played.pledges[number]
        ]
        db.session.flush()
    kept = table.kept_at(own)
    is_still_theirs = kept.person_id == actor.id if kept else own in table.free_seats
    if is_still_theirs and table.match is None and table.seat_of(actor) is None:
        seating.sit(actor, table, own, now)
    return table


def seats_that_asked(match: Match) -> list[int]:
    table = _rematch_of(match)
    if table is None:
        return []
    came = table.match.players if table.match else [sitter.person_id for sitter in table.sitters]
    return [number for number, player in enumerate(match.players) if player in came]


def annul(actor: Person, match: Match) -> None:
    people.require_administrator(actor)
    if not _table_of(match).is_rated:
        raise Conflict("not_rated", _("This match was not rated."))
    director.annul(match)


def _table_of(match: Match) -> CasualTable:
    table = db.session.scalar(select(CasualTable).filter_by(match_id=match.id))
    if table is None:
        raise not_found()
    return table


def _rematch_of(match: Match) -> CasualTable | None:
    return db.session.scalar(select(CasualTable).filter_by(rematch_of=match.id))
