"""Reading a roster, and entering all of its rows or none."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from flask_babel import gettext as _
from sqlalchemy import insert

from league.accounts import clubs
from league.accounts.clubs import Named
from league.accounts.models import Person
from league.core import runtime
from league.core.db import db, new_id
from league.core.errors import Conflict
from league.core.names import alphabetical, folded
from league.tournaments import revisions
from league.tournaments.entries import operations as entries
from league.tournaments.models import Entry, EntryPlayer, PrivateNote, Tournament, TournamentStatus
from league.tournaments.rosters import guess, listings, preview
from league.tournaments.rosters.draft import Draft
from league.tournaments.rosters.faults import Refused, Unreadable
from league.tournaments.rosters.listings import Roster
from league.tournaments.rosters.preview import Proposal


class AlreadyEntered(Refused):
    """The same list, sent again."""

    status = 409


def read(data: bytes, tournament: Tournament, correct: Callable[[Draft], None] | None = None) -> Roster:
    """Our best guess, after the organiser's corrections. Slow, so never inside a transaction."""
    outcome = runtime.off_loop(_roster_or_fault, data, tournament.format.players_per_entry, correct)
    if isinstance(outcome, Unreadable):
        raise Refused([outcome.fault])
    return outcome


def enter(
    actor: Person, tournament: Tournament, roster: Roster, now: datetime, seen: str | None = None
) -> dict[str, Proposal]:
    """Does what ``entries.enter`` would for each row, but in four inserts, as the tables wait meanwhile.

    ``seen`` is the fingerprint of the preview that the organiser confirmed. Without one, a doubt refuses the list.
    """
    clubs.require_organiser(actor, tournament.club_id)
    previewed = preview.of(roster, tournament)
    if faults := previewed.faults if seen else previewed.faults_and_doubts:
        raise (AlreadyEntered if previewed.is_repeat else Refused)(faults)
    if seen and seen != previewed.fingerprint:
        raise Conflict(
            "changed", _("Nobody was entered yet, because the list has changed. Check it and confirm again.")
        )
    for entry_id in previewed.still_looking:
        entries.remove(db.session.get_one(Entry, entry_id))

    entered = {new_id(): proposal for proposal in previewed.proposals}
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
    if rows := [{"entry_id": entry_id, **vars(each.private)} for entry_id, each in entered.items() if each.private]:
        db.session.execute(insert(PrivateNote), rows)

    if tournament.status != TournamentStatus.OPEN:
        for entry_id, proposal in entered.items():
            entries.note_late_entry(actor, tournament, entry_id, proposal.first_round, now)
    entries.end_lapsed_invitations(tournament, now)
    revisions.bump(tournament)
    return entered


def _roster_or_fault(data: bytes, per_entry: int, correct: Callable[[Draft], None] | None) -> Roster | Unreadable:
    """Returned, not raised: the runtime's threads may print what is raised in them."""
    try:
        draft = guess.of(data, per_entry)
    except Unreadable as unreadable:
        return unreadable
    if correct:
        correct(draft)
    return listings.of(draft)


def _guest(person_id: str, player: Named, tournament: Tournament, now: datetime) -> dict[str, Any]:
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
