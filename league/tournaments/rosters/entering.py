"""Reading a roster, and entering all of its rows or none."""

from datetime import datetime
from typing import Any

from sqlalchemy import insert

from league import runtime
from league.accounts import clubs
from league.accounts.models import Person
from league.db import db, new_id
from league.names import alphabetical, folded
from league.tournaments import entries, journal
from league.tournaments.models import Entry, EntryPlayer, Stage, Tournament
from league.tournaments.rosters import layout, review
from league.tournaments.rosters.faults import Refused, Unreadable
from league.tournaments.rosters.layout import Roster
from league.tournaments.rosters.review import Player, Proposal


class AlreadyEntered(Refused):
    """The same list, sent again."""

    status = 409


def read(data: bytes, tournament: Tournament) -> Roster:
    """Slow, so never inside a transaction."""
    outcome = runtime.off_loop(_roster_or_fault, data, tournament.format.players_per_entry)
    if isinstance(outcome, Unreadable):
        raise Refused([outcome.fault])
    return outcome


def enter(actor: Person, tournament: Tournament, roster: Roster, now: datetime) -> dict[str, Proposal]:
    """Does what ``entries.enter`` would for each row, but in three inserts, as the tables wait meanwhile."""
    clubs.require_organiser(actor, tournament.club_id)
    reviewed = review.of(roster, tournament)
    if reviewed.faults:
        raise (AlreadyEntered if reviewed.is_repeat else Refused)(reviewed.faults)
    for entry_id in reviewed.still_looking:
        entries.remove(db.session.get_one(Entry, entry_id))

    entered = {new_id(): proposal for proposal in reviewed.proposals}
    guests = {player: new_id() for each in entered.values() for player in each.players if player.person_id is None}
    if guests:
        rows = [_guest(person_id, player, tournament, now) for player, person_id in guests.items()]
        db.session.execute(insert(Person), rows)
    own = {"tournament_id": tournament.id}
    numbered = enumerate(entered.items(), entries.next_number(tournament))
    rows = [own | _entry(entry_id, number, proposal) for number, (entry_id, proposal) in numbered]
    db.session.execute(insert(Entry).execution_options(render_nulls=True), rows)
    rows = [
        own | {"entry_id": entry_id, "place": place, "person_id": player.person_id or guests[player]}
        for entry_id, proposal in entered.items()
        for place, player in enumerate(proposal.players)
    ]
    db.session.execute(insert(EntryPlayer), rows)

    if tournament.status != Stage.OPEN:
        for entry_id, proposal in entered.items():
            journal.write(tournament, actor, "entered_late", now, entries=[entry_id], round=proposal.first_round)
        journal.stir(tournament, now)
    journal.show(tournament)
    return entered


def _roster_or_fault(data: bytes, per_entry: int) -> Roster | Unreadable:
    """Returned, not raised: the runtime's threads may print what is raised in them."""
    try:
        return layout.read(data, per_entry)
    except Unreadable as unreadable:
        return unreadable


def _guest(person_id: str, player: Player, tournament: Tournament, now: datetime) -> dict[str, Any]:
    names = {"name": player.name, "folded_name": folded(player.name), "sort_name": alphabetical(player.name)}
    return {"id": person_id, "guest_of": tournament.club_id, "created_at": now, **names}


def _entry(entry_id: str, number: int, proposal: Proposal) -> dict[str, Any]:
    return {
        "id": entry_id,
        "number": number,
        "seed": number,
        "chosen_name": proposal.name or None,
        "folded_name": folded(proposal.name),
        "status": proposal.status,
        "first_round": proposal.first_round,
    }
