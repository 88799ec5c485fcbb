"""What a roster would do to a tournament. It asks ``entries.rules``, in a fixed number of queries."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from flask_babel import gettext as _

from league.accounts import clubs
from league.accounts.clubs import Named
from league.core.errors import Refusal
from league.core.names import checked_name, folded, is_too_long
from league.tournaments.entries import rules
from league.tournaments.models import Admission, Tournament
from league.tournaments.rosters.faults import MAX_FAULTS, Fault
from league.tournaments.rosters.layout import Listing, Roster

_NUMBER_OR_ADDRESS = re.compile(r"\+?\(?\d[\d ().,/:-]*|\S+@\S+\.\w+")
_SPOILT = re.compile(r"#(N/A|YOK|[A-ZĞİŞ/0]+[!?])|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
_LOST_LETTER = re.compile(r"\ufffd|\?\w|\w\?")


class Proposal(NamedTuple):
    row: int
    name: str
    players: tuple[Named, ...]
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
    rules.require_not_over(tournament)
    preview, known = Preview(faults=list(roster.faults)), _Known(roster, tournament)
    places = rules.places(tournament)
    repeats, is_full = 0, False
    for seen, listing in enumerate(roster.listings):
        if len(preview.faults) - len(roster.faults) > MAX_FAULTS and repeats < seen:
            break  # no more would be told, and it is not the same list sent again
        players = tuple(known.people[name] for name in listing.players if name)
        preview.faults += (Fault(listing.row, *fault) for fault in known.faults_in(listing, players))
        held = [known.held.get(player.person_id or "") for player in players]
        entries = {each.entry_id if each and not each.is_looking else None for each in held}
        repeats += len(entries) == 1 and None not in entries and len(players) == len(listing.players)
        preview.still_looking |= {each.entry_id for each in held if each and each.is_looking}
        try:
            if not is_full:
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

    def __init__(self, roster: Roster, tournament: Tournament) -> None:
        self.people = clubs.look_up(tournament.club_id, {name for each in roster.listings for name in each.players})
        self.held = rules.entries_held(tournament, [each.person_id for each in self.people.values() if each.person_id])
        self.names = rules.names_in_use(tournament)
        self.row_of_player: dict[str, int] = {}
        self.row_of_name: dict[str, int] = {}

    def faults_in(self, listing: Listing, players: tuple[Named, ...]) -> Iterator[tuple[str, str]]:
        if listing.name:
            yield from _spelling_faults(listing.name)
            earlier = self.row_of_name.setdefault(folded(listing.name), listing.row)
            if taken := _broken(rules.require_unused, listing.name, self.names):
                yield from taken
            elif earlier != listing.row:
                yield "name_twice", _("Row %(row)d is also called %(name)s.", row=earlier, name=listing.name)
        if not players:
            yield "player_missing", _("%(name)s has no players.", name=listing.name)
        elif len(players) < len(listing.players):
            yield "partner_missing", _("The partner of %(name)s is missing.", name=players[0].name)
        for player in players:
            if player.kind == "new":
                yield from _new_guests_faults(player.name)
            yield from _broken(player.require_unambiguous)
            key = player.person_id or f"new {folded(player.name)}"
            if entered := _broken(rules.require_unentered, player.name, self.held.get(key)):
                yield from entered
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


def _broken(rule: Callable[..., None], *arguments: object) -> list[tuple[str, str]]:
    """What would refuse a single entry is one more fault of a list."""
    try:
        rule(*arguments)
    except Refusal as refusal:
        return [(refusal.code, refusal.message)]
    return []
