"""Who may enter, and which place they get. One entry and a whole roster ask the same questions."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from flask_babel import gettext as _
from sqlalchemy import ColumnElement, func, select

from league.core.db import db
from league.core.errors import Conflict
from league.core.names import folded
from league.tournaments import formats, refusals, snapshots
from league.tournaments.models import IN_THE_FIELD, Admission, Entry, EntryPlayer, Tournament, TournamentStatus
from league.tournaments.values import Entrant, FormatError


class Place(NamedTuple):
    status: Admission
    first_round: int = 1


class Held(NamedTuple):
    """The entry that a person is in already."""

    entry_id: str
    is_looking: bool  # for a partner, in this tournament; a whole entry takes the place of such a one


def require_not_over(tournament: Tournament) -> None:
    if tournament.status == TournamentStatus.FINISHED:
        raise Conflict("finished", _("This tournament is over."))


def places(tournament: Tournament) -> Iterator[Place]:
    """What each further entry would get, in turn. Asked for one more than there are, it refuses."""
    with refusals.of_format_errors():
        if tournament.status != TournamentStatus.OPEN:
            yield from _late_places(tournament)
        most, entered = tournament.format.max_entries, _counts(tournament)
        yield from (Place(Admission.ENTERED) for _place in range(free_places(tournament)))
        if tournament.plan.capacity:
            yield from (Place(Admission.WAITING) for _place in range(entered[Admission.WAITING], most))
        raise FormatError("too_many_entries", most=most)


def free_places(tournament: Tournament) -> int:
    most, entered = tournament.format.max_entries, _counts(tournament)
    return max(min(tournament.plan.capacity or most, most) - sum(entered[status] for status in IN_THE_FIELD), 0)


def counts_as(tournament: Tournament) -> ColumnElement[bool]:
    """A season's divisions count as one tournament."""
    if tournament.division:
        return (Tournament.season_id == tournament.season_id) & Tournament.division.is_not(None)
    return Tournament.id == tournament.id


def entries_held(tournament: Tournament, person_ids: Collection[str]) -> dict[str, Held]:
    """By person."""
    is_the_same = counts_as(tournament)
    held = select(EntryPlayer.person_id, Entry.id, Entry.status, Entry.tournament_id).select_from(Entry)
    theirs = held.join(Entry.players).join(Entry.tournament).where(is_the_same, EntryPlayer.person_id.in_(person_ids))
    return {
        row.person_id: Held(row.id, row.status == Admission.INCOMPLETE and row.tournament_id == tournament.id)
        for row in db.session.execute(theirs)
    }


def require_unentered(name: str, held: Held | None) -> None:
    if held and not held.is_looking:
        raise already_entered(name)


def already_entered(name: str) -> Conflict:
    return Conflict("already_entered", _("%(name)s is already entered.", name=name))


def names_in_use(tournament: Tournament) -> set[str]:
    named = select(Entry.folded_name).where(Entry.tournament_id == tournament.id)
    return set(db.session.scalars(named))


def require_unused(name: str, in_use: Collection[str]) -> None:
    if folded(name) in in_use:
        raise Conflict("name_taken", _("Another entry is already called %(name)s.", name=name))


def _late_places(tournament: Tournament) -> Iterator[Place]:
    snapshot = snapshots.of(tournament)
    while True:
        first_round = formats.check_late_entry(snapshot)
        yield Place(Admission.ENTERED, first_round)
        snapshot = replace(snapshot, entrants=(*snapshot.entrants, Entrant(str(len(snapshot.entrants)), first_round)))


def _counts(tournament: Tournament) -> Counter[str]:
    by_status = select(Entry.status, func.count()).filter_by(tournament_id=tournament.id).group_by(Entry.status)
    return Counter(dict(db.session.execute(by_status).all()))
