"""iCalendar feeds. An entry stands for a slot, since moving, replaying or substituting may replace its match."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from flask import url_for
from flask_babel import gettext as _
from icalendar import Alarm, Calendar, Event, vDuration
from sqlalchemy import ColumnElement, func, select, tuple_

from engine.match import Ending
from engine.scoring import likely_deals_left
from league.accounts.models import Person
from league.core import runtime
from league.core.config import config
from league.core.db import db
from league.core.web import public_url
from league.tables.models import Match, StoredEvent
from league.tables.state import EventKind
from league.tournaments import involvement, overview
from league.tournaments.models import Pairing, Tournament

MINUTES_A_DEAL = 6
SHORTEST_MINUTES = 30
_REFRESH = timedelta(hours=1)
ALARM_BEFORE = timedelta(minutes=30)
_ALARM_BEFORE_A_WINDOW_ENDS = timedelta(hours=30)  # at 18:00 on its last day but one


class Appointment(NamedTuple):
    """All fields but the last are named after their iCalendar properties."""

    uid: str
    sequence: int
    status: str
    dtstart: date  # whole days for a window with no time yet
    dtend: date
    summary: str
    description: str
    url: str
    is_over: bool


def of_tournament(tournament: Tournament, now: datetime) -> bytes:
    slots = _slots(Pairing.tournament_id == tournament.id)
    appointments = [_appointment(history, is_off=False) for history in slots]
    return runtime.off_loop(_feed, tournament.name, appointments, now)


def of_player(person: Person, now: datetime) -> bytes:
    their_matches = involvement.matches_of(person)
    their_slots = select(Pairing.tournament_id, Pairing.slot).where(Pairing.id.in_(their_matches))
    own = set(db.session.scalars(their_matches))
    slots = _slots(tuple_(Pairing.tournament_id, Pairing.slot).in_(their_slots))
    appointments = [_appointment(history, is_off=history[-1].id not in own) for history in slots]
    return runtime.off_loop(_feed, f"Batak · {person.name}", appointments, now)


def _slots(which: ColumnElement[bool]) -> Iterator[list[Any]]:
    """For each slot that has had a time, the matches that have stood in it, oldest first."""
    closings = (StoredEvent.match_id == Match.id) & StoredEvent.kind.in_((EventKind.RESULT, EventKind.VOID))
    times_closed = select(func.count()).where(closings).scalar_subquery().label("times_closed")
    closed_at = select(func.max(StoredEvent.at_ms)).where(closings).scalar_subquery()
    rows = (
        select(Pairing.id, Pairing.tournament_id, Pairing.slot, Pairing.round, Pairing.table, Pairing.sides)
        .add_columns(Pairing.is_void, Match.opens_at, Match.times_moved, Match.ending, Match.rules, Match.limit_minutes)
        .add_columns(times_closed, Match.play_by, Pairing.agreed_at)
        .join(Pairing.match)
        .where(which)
        .order_by(Pairing.is_void.desc(), closed_at.nulls_first(), Match.successor_id.is_(None))
    )
    histories = defaultdict(list)
    for row in db.session.execute(rows):
        histories[row.tournament_id, row.slot].append(row)
    return (history for history in histories.values() if any(row.opens_at for row in history))


def _appointment(history: Sequence[Any], *, is_off: bool) -> Appointment:
    latest = history[-1]
    tournament = db.session.get_one(Tournament, latest.tournament_id)
    starts_at = latest.agreed_at or next(row.opens_at for row in reversed(history) if row.opens_at)
    minutes = latest.limit_minutes or max(MINUTES_A_DEAL * likely_deals_left(latest.rules), SHORTEST_MINUTES)
    place = (_("Round %(number)d", number=latest.round), _("Table %(number)d", number=latest.table))
    span: tuple[date, date] = starts_at, starts_at + timedelta(minutes=minutes)
    status, zone = "CONFIRMED", config().zone
    if latest.play_by and not latest.agreed_at and tournament.plan.timing == "window":
        span = starts_at.astimezone(zone).date(), latest.play_by.astimezone(zone).date() + timedelta(days=1)
        status = "TENTATIVE"
    return Appointment(
        uid=f"{tournament.id}.{latest.slot}@batak-league",
        # Both counts only ever rise, and every change of time or status raises one of them.
        sequence=sum(row.times_moved + row.times_closed for row in history),
        status="CANCELLED" if is_off or latest.is_void or latest.ending == Ending.FORFEIT else status,
        dtstart=span[0],
        dtend=span[1],
        summary=" – ".join(map(overview.of(tournament).side_name, latest.sides)),
        description=" · ".join((tournament.name, *place)),
        url=public_url(url_for("match.show", match_id=latest.id)),
        is_over=is_off or latest.is_void or latest.ending is not None,
    )


def _feed(name: str, appointments: list[Appointment], now: datetime) -> bytes:
    calendar = Calendar()
    calendar.add("prodid", "-//Batak League//EN")
    calendar.add("version", "2.0")
    calendar.add("name", name)
    calendar.add("x-wr-calname", name)
    calendar.add("refresh-interval", vDuration(_REFRESH), {"VALUE": "DURATION"})
    for appointment in sorted(appointments, key=lambda each: (each.dtstart.isoformat(), each.uid)):
        event, properties = Event(), appointment._asdict() | {"dtstamp": now}
        if not properties.pop("is_over"):
            event.add_component(_alarm(appointment))
        for key, value in properties.items():
            event.add(key, value)
        calendar.add_component(event)
    return calendar.to_ical()


def _alarm(appointment: Appointment) -> Alarm:
    """Counted from the start, since some calendars ignore one that is counted from the end."""
    alarm, trigger = Alarm(), -ALARM_BEFORE
    if not isinstance(appointment.dtstart, datetime):
        trigger = appointment.dtend - appointment.dtstart - _ALARM_BEFORE_A_WINDOW_ENDS
    for key, value in {"action": "DISPLAY", "description": appointment.summary, "trigger": trigger}.items():
        alarm.add(key, value)
    return alarm
