"""What a roster would do to a tournament. It keeps the rules of ``entries``, in a fixed number of queries."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts.models import Membership, Person
from league.accounts.people import login_of
from league.core.db import db
from league.core.errors import Conflict, Refusal
from league.core.names import checked_name, folded, is_too_long
from league.tournaments import formats, refusals, snapshots
from league.tournaments.models import IN_THE_FIELD, Admission, Entry, EntryPlayer, Tournament, TournamentStatus
from league.tournaments.rosters.faults import MAX_FAULTS, Fault
from league.tournaments.rosters.layout import Listing, Roster
from league.tournaments.values import Entrant, FormatError

_NUMBER_OR_ADDRESS = re.compile(r"\+?\(?\d[\d ().,/:-]*|\S+@\S+\.\w+")
_SPOILT = re.compile(r"#(N/A|YOK|[A-ZĞİŞ/0]+[!?])|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
_LOST_LETTER = re.compile(r"\ufffd|\?\w|\w\?")


class Player(NamedTuple):
    name: str
    kind: Literal["member", "guest", "new", "namesakes"]
    person_id: str | None = None

    @property
    def key(self) -> str:
        return self.person_id or f"new {folded(self.name)}"


class Proposal(NamedTuple):
    row: int
    name: str
    players: tuple[Player, ...]
    status: Admission = Admission.ENTERED
    first_round: int = 1


@dataclass
class Preview:
    proposals: list[Proposal] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    still_looking: set[str] = field(default_factory=set)  # entries at the partner desk whose player is listed
    is_repeat: bool = False  # every row is in the tournament already, just as listed

    def count(self, kind: str) -> int:
        return sum(player.kind == kind for proposal in self.proposals for player in proposal.players)


def of(roster: Roster, tournament: Tournament) -> Preview:
    if tournament.status == TournamentStatus.FINISHED:
        raise Conflict("finished", _("This tournament is over."))
    preview, known = Preview(faults=list(roster.faults)), _Known(tournament)
    places = _places(tournament) if tournament.status == TournamentStatus.OPEN else _late_places(tournament)
    repeats, is_full = 0, False
    for seen, listing in enumerate(roster.listings):
        if len(preview.faults) - len(roster.faults) > MAX_FAULTS and repeats < seen:
            break  # no more would be told, and it is not the same list sent again
        players = tuple(known.player(name) for name in listing.players if name)
        preview.faults += (Fault(listing.row, *fault) for fault in known.faults_in(listing, players))
        entries = {known.entry_of.get(player.key) for player in players}
        repeats += len(entries) == 1 and None not in entries and len(players) == len(listing.players)
        preview.still_looking |= {known.looking[player.key] for player in players if player.key in known.looking}
        try:
            if not is_full:
                with refusals.of_format_errors():
                    preview.proposals.append(Proposal(listing.row, listing.name, players, *next(places)))
        except Refusal as refusal:
            is_full = True
            cause = _("There is no place for this row or those after it.")
            preview.faults.append(Fault(listing.row, refusal.code, f"{cause} {refusal.message}"))
    preview.is_repeat = repeats == len(roster.listings) and not roster.faults
    preview.faults.sort(key=lambda fault: fault.row or 0)
    return preview


class _Known:
    """The club's people, the tournament's entries, and the rows seen so far."""

    def __init__(self, tournament: Tournament) -> None:
        members = select(Person.login, Person.name, Person.id).join(Membership)
        self.members = {
            login: Player(name, "member", person_id)
            for login, name, person_id in db.session.execute(members.where(Membership.club_id == tournament.club_id))
        }
        guests = select(Person.folded_name, Person.name, Person.id).where(Person.guest_of == tournament.club_id)
        self.guests: dict[str, Player] = {}
        for key, name, person_id in db.session.execute(guests):
            self.guests[key] = Player(name, "namesakes") if key in self.guests else Player(name, "guest", person_id)
        same_event = Tournament.id == tournament.id
        if tournament.division:
            same_event = (Tournament.season_id == tournament.season_id) & Tournament.division.is_not(None)
        placed = select(EntryPlayer.person_id, Entry.id, Entry.status, Entry.tournament_id).select_from(Entry)
        self.entry_of: dict[str, str] = {}
        self.looking: dict[str, str] = {}
        for row in db.session.execute(placed.join(Entry.players).join(Entry.tournament).where(same_event)):
            is_looking = row.status == Admission.INCOMPLETE and row.tournament_id == tournament.id
            (self.looking if is_looking else self.entry_of)[row.person_id] = row.id
        self.names = set(db.session.scalars(select(Entry.folded_name).filter_by(tournament_id=tournament.id)))
        self.row_of_player: dict[str, int] = {}
        self.row_of_name: dict[str, int] = {}

    def player(self, name: str) -> Player:
        return self.members.get(login_of(name)) or self.guests.get(folded(name)) or Player(name, "new")

    def faults_in(self, listing: Listing, players: tuple[Player, ...]) -> Iterator[tuple[str, str]]:
        if listing.name:
            yield from _spelling_faults(listing.name)
            name = folded(listing.name)
            if name in self.names:
                yield "name_taken", _("Another entry is already called %(name)s.", name=listing.name)
            elif (earlier := self.row_of_name.setdefault(name, listing.row)) != listing.row:
                yield "name_twice", _("Row %(row)d is also called %(name)s.", row=earlier, name=listing.name)
        if not players:
            yield "player_missing", _("%(name)s has no players.", name=listing.name)
        elif len(players) < len(listing.players):
            yield "partner_missing", _("The partner of %(name)s is missing.", name=players[0].name)
        for player in players:
            if player.kind == "new":
                yield from _new_guests_faults(player.name)
            elif player.kind == "namesakes":
                cause = _(
                    "More than one of the club's guests is called %(name)s. Rename or merge them in the guest list.",
                    name=player.name,
                )
                yield "ambiguous_guest", cause
            key = player.key
            if key in self.entry_of:
                yield "already_entered", _("%(name)s is already entered.", name=player.name)
            elif earlier := self.row_of_player.get(key, 0):
                cause = _("%(name)s is listed twice: see row %(row)d.", name=player.name, row=earlier)
                yield "player_twice", cause
            self.row_of_player.setdefault(key, listing.row)


def _new_guests_faults(name: str) -> Iterator[tuple[str, str]]:
    if is_too_long(name):  # before any pattern is tried on it
        yield from _spelling_faults(name)
    elif _LOST_LETTER.search(name):
        yield "letters_lost", _("“%(name)s” has lost letters. Save the list as .xlsx or “CSV UTF-8”.", name=name)
    elif _NUMBER_OR_ADDRESS.fullmatch(name):
        yield "not_a_name", _("“%(name)s” is not a person's name. Check the columns' headings.", name=name)
    else:
        yield from _spelling_faults(name)


def _spelling_faults(name: str) -> Iterator[tuple[str, str]]:
    if _SPOILT.fullmatch(name):
        yield "not_a_name", _("The spreadsheet has turned a name into “%(name)s”. Type it again as text.", name=name)
    try:
        checked_name(name)
    except Refusal as refusal:
        yield refusal.code, f"“{name[:20]}…”: {refusal.message}"


def _places(tournament: Tournament) -> Iterator[tuple[Admission, int]]:
    statuses = db.session.scalars(select(Entry.status).filter_by(tournament_id=tournament.id)).all()
    most, capacity = tournament.format.max_entries, tournament.plan.capacity
    for _place in range(sum(status in IN_THE_FIELD for status in statuses), min(capacity or most, most)):
        yield Admission.ENTERED, 1
    for _place in range(statuses.count(Admission.WAITING), most if capacity else 0):
        yield Admission.WAITING, 1
    raise FormatError("too_many_entries", most=most)


def _late_places(tournament: Tournament) -> Iterator[tuple[Admission, int]]:
    snapshot = snapshots.of(tournament)
    while True:
        first_round = formats.check_late_entry(snapshot)
        yield Admission.ENTERED, first_round
        snapshot = replace(snapshot, entrants=(*snapshot.entrants, Entrant(str(len(snapshot.entrants)), first_round)))
