"""What the desk shows of each table. It is built from a watcher's view, so it can hold no hidden card."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import contains_eager, selectinload

from engine.view import View
from league.accounts.models import Person
from league.accounts.people import names_of
from league.core.db import db
from league.core.times import to_ms
from league.tables import event_store, presence, views
from league.tables.commands.setup import IS_AN_OPEN_WINDOW
from league.tables.models import OPEN, Match, MatchStatus
from league.tables.state import PauseReason
from league.tournaments.models import Pairing, Tournament


@dataclass(frozen=True)
class SeatLine:
    name: str
    is_missing: bool
    is_offline: bool
    is_on_the_move: bool
    seconds_left: int | None
    has_stand_in: bool = False
    is_guest: bool = False


@dataclass(frozen=True)
class TableCard:
    pairing: Pairing
    view: View | None  # None with real cards
    seats: list[SeatLine]
    is_late: bool

    @property
    def is_disputed(self) -> bool:
        return self.pairing.takes_reports and len(self.pairing.reports) == 2

    @property
    def pause_reasons(self) -> list[str]:
        return self.view["pause"]["reasons"] if self.view and self.view["pause"] else []

    @property
    def is_set_aside(self) -> bool:
        return PauseReason.SET_ASIDE in self.pause_reasons

    @property
    def needs_the_director(self) -> bool:
        return self.is_late or self.is_disputed or self.is_set_aside or self.pairing.director_called_by is not None


def cards(tournament: Tournament, now: datetime) -> list[TableCard]:
    """Those that need the director come first. Open windows have a list of their own."""
    is_reported = Pairing.reports.any() & (Match.status == MatchStatus.PENDING)
    shown = (Match.status.in_(OPEN) & ~IS_AN_OPEN_WINDOW) | is_reported | Pairing.director_called_by.is_not(None)
    query = select(Pairing).join(Pairing.match).where(Pairing.tournament_id == tournament.id, shown)
    whole = query.options(contains_eager(Pairing.match).selectinload(Match.seats), selectinload(Pairing.reports))
    pairings = db.session.scalars(whole.order_by(Pairing.round, Pairing.table)).all()
    names = names_of(player for pairing in pairings if pairing.match for player in pairing.match.players)
    guests = set(db.session.scalars(select(Person.id).where(Person.id.in_(names), Person.guest_of.is_not(None))))
    found = (_card(pairing, names, guests, now) for pairing in pairings)
    return sorted(found, key=lambda card: not card.needs_the_director)


def _card(pairing: Pairing, names: dict[str, str], guests: set[str], now: datetime) -> TableCard:
    match = pairing.match
    assert match
    if match.shuffle_id is None or match.status not in OPEN:
        seats = [SeatLine(names[each], False, False, False, None, is_guest=each in guests) for each in match.players]
        return TableCard(pairing, None, seats, False)
    table = event_store.load(match.id)
    view, devices = views.view(table, None, to_ms(now)), presence.devices(table)
    seats = [
        SeatLine(
            name=names[player],
            is_missing=not view["seated"][seat],
            is_offline=not devices[seat],
            is_on_the_move=bool(view["clock"]) and view["clock"]["seat"] == seat,
            seconds_left=_seconds_left(view, seat),
            has_stand_in=seat in view["stand_ins"],
            is_guest=player in guests,
        )
        for seat, player in enumerate(match.players)
    ]
    is_late = (
        match.status == MatchStatus.READY and not view["pause"] and match.sit_by is not None and match.sit_by <= now
    )
    return TableCard(pairing, view, seats, is_late)


def _seconds_left(view: View, seat: int) -> int | None:
    """The reserve, and for the seat on the move what is left of the move's own time as well."""
    if not (clock := view["clock"]) or seat in view["stand_ins"]:
        return None
    spent = max((clock["paused_at"] or view["now"]) - clock["starts_at"], 0)
    return max(clock["reserves"][seat] + (clock["move_ms"] - spent if clock["seat"] == seat else 0), 0) // 1000
