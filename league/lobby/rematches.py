"""What may follow a casual match: a rematch, or its annulment.

A rematch is a waiting room like any other, and has no state besides. Who sits there wants it, who has a kept seat has
not answered, and who has neither has declined.
"""

from datetime import datetime
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import select

from engine.cards import SEATS
from league.accounts import people
from league.accounts.models import Person
from league.core.db import db, not_found
from league.core.errors import Conflict
from league.lobby import seating, stakes
from league.lobby.models import CasualTable, ComputerSeat, KeptSeat
from league.tables import event_store
from league.tables.commands import director, fair_shuffle
from league.tables.models import OPEN, Match


def ask_for_rematch(actor: Person, match: Match, now: datetime, *, expects_rated: bool) -> CasualTable:
    """The first to ask lays a table on the same terms, with each seat kept for whoever came to the last one."""
    own = _own_seat(actor, match)
    match, table = _latest(match)
    if table is None or not (table.sitters or table.match):
        table = _lay_again(actor, match, table, now)
    kept = table.kept_at(own)
    is_still_theirs = kept.person_id == actor.id if kept else own in table.free_seats
    if is_still_theirs and table.match is None and table.seat_of(actor) is None:
        seating.sit(actor, table, own, now, table.key, expects_rated=expects_rated)
    return table


def answer(actor: Person, match: Match, now: datetime, *, wants: bool, was_told_unrated: bool) -> None:
    if wants:
        ask_for_rematch(actor, match, now, expects_rated=_table_of(match).was_opened_rated and not was_told_unrated)
        return
    own = _own_seat(actor, match)
    if (table := _latest(match)[1]) is None:
        return
    if table.match:
        raise Conflict("already_begun", _("The match has already begun."))
    if table.seat_of(actor) is not None:
        seating.leave(actor, now)
    elif (kept := table.kept_at(own)) and kept.person_id == actor.id:
        seating.release(actor, table, own, now)


def has_played(person_id: str | None, match: Match) -> bool:
    """Whether it is a finished casual match of theirs."""
    is_casual = match.tournament_id is None and not match.is_practice
    return is_casual and match.status not in OPEN and person_id in match.players


def as_seen_by(person_id: str | None, match: Match, now: datetime) -> dict[str, Any] | None:
    """For static/lobby/rematch.js, which describes the fields."""
    if not has_played(person_id, match):
        return None
    own, players = match.players.index(person_id), [db.session.get_one(Person, each) for each in match.players]
    table = _latest(match)[1]
    begun = table.match if table else None
    seen: dict[str, Any] = {
        "seat": own,
        "answers": None,
        "computers": [number for number in SEATS if players[number].computer_level],
        "unready": [],
        "unrated": _table_of(match).was_opened_rated and stakes.why_unrated_among(players, now) is not None,
        "room": None,
        "match": begun.id if begun and person_id in begun.players else None,
        "began_without": begun is not None and person_id not in begun.players,
    }
    return seen | _while_waiting(table, players, own, now) if table and table.sitters else seen


def annul(actor: Person, match: Match) -> None:
    people.require_administrator(actor)
    if not _table_of(match).is_rated:
        raise Conflict("not_rated", _("This match was not rated."))
    director.annul(match)


def _while_waiting(table: CasualTable, players: list[Person], own: int, now: datetime) -> dict[str, Any]:
    sitters, asked = {each.person: each for each in table.sitters}, [kept.person for kept in table.kept_seats]
    answers = ["yes" if player in sitters else "asked" if player in asked else "no" for player in players]
    if sitter := sitters.get(players[own]):
        needs_the_room = bool(table.free_seats) or not sitter.has_agreed or table.is_full
    else:
        needs_the_room = answers[own] == "no" and own not in table.free_seats
    others = [(number, sitters.get(players[number])) for number in SEATS if number != own]
    return {
        "answers": answers,
        "unready": [number for number, other in others if other and not other.is_ready],
        "unrated": stakes.why_unrated(table, now, players[own]) is not None,
        "room": table.id if needs_the_room else None,
    }


def _own_seat(actor: Person, match: Match) -> int:
    _table_of(match)
    own = fair_shuffle.seat_at(event_store.load(match.id), actor.id)
    if match.status in OPEN:
        raise Conflict("not_over", _("Finish this match first."))
    return own


def _latest(match: Match) -> tuple[Match, CasualTable | None]:
    """The last match of a run of rematches, and its own rematch, so that an older page leads to the same table."""
    while (table := _rematch_of(match)) and table.match and table.match.status not in OPEN:
        if table.match.players != match.players:
            return match, None
        match = table.match
    return match, table


def _lay_again(actor: Person, match: Match, emptied: CasualTable | None, now: datetime) -> CasualTable:
    """When all who asked have withdrawn, the earlier answers lapse, and the table's link goes on working."""
    table = emptied or seating.lay_table(actor, seating.Terms.of(_table_of(match)), now)
    if (played_by_others := _rematch_of(match)) and played_by_others != table:
        played_by_others.rematch_of = None
    table.kept_seats, table.computers = [], []
    db.session.flush()
    table.rematch_of = match.id
    pledges, until = event_store.load(match.id).pledges, seating.kept_until(table, now)
    for number, player in enumerate(db.session.get_one(Person, each) for each in match.players):
        if player.computer_level:
            table.computers.append(ComputerSeat(number=number, level=player.computer_level))
        elif player == actor or (pledges[number] and player.may_sign_in):
            table.kept_seats.append(KeptSeat(number=number, person=player, until=until))
    db.session.flush()
    return table


def _table_of(match: Match) -> CasualTable:
    table = db.session.scalar(select(CasualTable).filter_by(match_id=match.id))
    if table is None:
        raise not_found()
    return table


def _rematch_of(match: Match) -> CasualTable | None:
    return db.session.scalar(select(CasualTable).filter_by(rematch_of=match.id))
