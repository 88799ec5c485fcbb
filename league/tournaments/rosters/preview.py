"""What a roster would do to a tournament. It asks ``entries.rules``, in a fixed number of queries."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import NamedTuple

from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import clubs, people
from league.accounts.clubs import Named
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Refusal
from league.core.names import checked_name, folded, is_storable, is_too_long
from league.tournaments.entries import rules
from league.tournaments.models import Admission, Tournament
from league.tournaments.private_list.operations import Private
from league.tournaments.rosters import cells, contacts, remarks
from league.tournaments.rosters.faults import MAX_FAULTS, Fault
from league.tournaments.rosters.listings import Listing, Roster

_NUMBER = re.compile(r"\+?\(?\d[\d ().,/:-]*")
_SPOILT = re.compile(r"#(N/A|YOK|[A-ZĞİŞ/0]+[!?])|\d{4}-\d\d-\d\d \d\d:\d\d:\d\d")
_LOST_LETTER = re.compile(r"\ufffd|\?\w|\w\?")


class Proposal(NamedTuple):
    row: int
    name: str
    players: tuple[Named, ...]
    warnings: tuple[Fault, ...]
    private: Private
    status: Admission = Admission.ENTERED
    first_round: int = 1


@dataclass
class Preview:
    proposals: list[Proposal] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    doubts: list[Fault] = field(default_factory=list)  # which an organiser may overrule, and a program may not
    first_without_a_place: int | None = None  # a row
    still_looking: set[str] = field(default_factory=set)  # entries at the partner desk whose player is listed
    is_repeat: bool = False  # every row is in the tournament already, just as listed

    @property
    def faults_and_doubts(self) -> list[Fault]:
        """A row's faults mean little while the columns, or the row itself, may be misread."""
        if self.doubts and self.doubts[0].code == "ambiguous_columns":
            return self.doubts[:1]
        doubted = {doubt.row for doubt in self.doubts if doubt.code == "extra_cells"}
        return _by_row([fault for fault in self.faults if fault.row not in doubted] + self.doubts)

    @property
    def fingerprint(self) -> str:
        entries = [(each.name, each.players, each.status, each.private) for each in self.proposals]
        return sha256(repr(entries).encode()).hexdigest()

    def count(self, kind: str) -> int:
        return sum(player.kind == kind for proposal in self.proposals for player in proposal.players)


def of(roster: Roster, tournament: Tournament) -> Preview:
    rules.require_not_over(tournament)
    preview = Preview(faults=list(roster.faults), doubts=list(roster.draft.doubts))
    known, places, repeats = _Known(roster, tournament), rules.places(tournament), 0
    for seen, listing in enumerate(roster.listings):
        if len(preview.faults) - len(roster.faults) > MAX_FAULTS and repeats < seen:
            break  # no more would be told, and it is not the same list sent again
        players = tuple(known.people[name] for name in listing.players if name)
        faults = list(known.faults_in(listing, players))
        preview.faults += faults
        if not faults and len(preview.doubts) <= MAX_FAULTS:
            preview.doubts += _doubts_of_names(listing, players, roster.draft.is_typed)
        held = [known.held.get(player.person_id or "") for player in players]
        entries = {each.entry_id if each and not each.is_looking else None for each in held}
        repeats += len(entries) == 1 and None not in entries and len(players) == len(listing.players)
        preview.still_looking |= {each.entry_id for each in held if each and each.is_looking}
        try:
            if not preview.first_without_a_place:
                warnings = tuple(known.warnings_of(listing, players))
                preview.proposals.append(
                    Proposal(listing.row, listing.name, players, warnings, listing.private, *next(places))
                )
        except Refusal as refusal:
            preview.first_without_a_place = listing.row
            cause = _("There is no place for this row or those after it.")
            preview.faults.append(Fault(listing.row, refusal.code, f"{cause} {refusal.message}"))
    preview.is_repeat = repeats == len(roster.listings) and not roster.faults
    preview.faults = _by_row(preview.faults)
    return preview


def _by_row(faults: list[Fault]) -> list[Fault]:
    return sorted(faults, key=lambda fault: fault.row or 0)


class _Known:
    """The club's people, the tournament's entries, and the rows seen so far."""

    def __init__(self, roster: Roster, tournament: Tournament) -> None:
        self.people = clubs.look_up(tournament.club_id, {name for each in roster.listings for name in each.players})
        self.held = rules.entries_held(tournament, [each.person_id for each in self.people.values() if each.person_id])
        self.names = rules.names_in_use(tournament)
        guests = (people.login_of(each.name) for each in self.people.values() if each.kind != "member")
        accounts = select(Person.login).where(Person.login.in_(set(filter(is_storable, guests))))
        self.outsiders = set(db.session.scalars(accounts))
        self.row_of_player: dict[str, int] = {}
        self.row_of_name: dict[str, int] = {}

    def faults_in(self, listing: Listing, players: tuple[Named, ...]) -> Iterator[Fault]:
        yield from (Fault(listing.row, *fault) for fault in self._faults_of_the_pair(listing, players))
        for row, player in _with_rows(listing, players):
            yield from (Fault(row, *fault) for fault in self._faults_of_a_player(row, player))

    def warnings_of(self, listing: Listing, players: tuple[Named, ...]) -> Iterator[Fault]:
        for row, player in _with_rows(listing, players):
            if self.outsiders and player.kind != "member" and people.login_of(player.name) in self.outsiders:
                cause = _(
                    "Someone called %(name)s has an account, but is no member of this club, so this name means a "
                    "guest. If you mean that person, ask them to join the club first.",
                    name=player.name,
                )
                yield Fault(row, "not_a_member", cause)

    def _faults_of_the_pair(self, listing: Listing, players: tuple[Named, ...]) -> Iterator[tuple[str, str]]:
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

    def _faults_of_a_player(self, row: int, player: Named) -> Iterator[tuple[str, str]]:
        if player.kind == "new":
            yield from _new_guests_faults(player.name)
        yield from _broken(player.require_enterable)
        key = player.person_id or f"new {folded(player.name)}"
        if entered := _broken(rules.require_unentered, player.name, self.held.get(key)):
            yield from entered
        elif earlier := self.row_of_player.get(key, 0):
            yield "player_twice", _("%(name)s is listed twice: see row %(row)d.", name=player.name, row=earlier)
        self.row_of_player.setdefault(key, row)


def _with_rows(listing: Listing, players: tuple[Named, ...]) -> Iterator[tuple[int, Named]]:
    return zip((listing.row, listing.partners_row or listing.row), players, strict=False)


def _doubts_of_names(listing: Listing, players: tuple[Named, ...], is_typed: bool) -> Iterator[Fault]:
    """A name that the club knows is in no doubt."""
    named = [(row, player.name) for row, player in _with_rows(listing, players) if player.kind == "new"]
    doubted = [(row, name) for row, name in named if remarks.may_be_in(name, is_typed)]
    if is_typed and (remarks.is_note(listing.name) or remarks.is_title(listing.name)):
        doubted.append((listing.row, listing.name))
    for row, name in doubted:
        yield Fault(row, "unclear_name", _("“%(name)s” seems to hold a remark, and not only a name.", name=name))


def _new_guests_faults(name: str) -> Iterator[tuple[str, str]]:
    if is_too_long(name) or contacts.found_in(name):
        yield from _spelling_faults(name)
    elif _LOST_LETTER.search(name):
        yield "letters_lost", _("“%(name)s” has lost letters. Save the list as .xlsx or “CSV UTF-8”.", name=name)
    elif _NUMBER.fullmatch(name):
        yield "not_a_name", _("“%(name)s” is not a person's name. Check the columns' headings.", name=name)
    elif cells.holds_two_names(name):
        yield "too_many_players", _("“%(name)s” is more than one player.", name=name)
    else:
        yield from _spelling_faults(name)


def _spelling_faults(name: str) -> Iterator[tuple[str, str]]:
    if _SPOILT.fullmatch(name):
        yield "not_a_name", _("The spreadsheet has turned a name into “%(name)s”. Type it again as text.", name=name)
    elif not is_too_long(name) and contacts.found_in(name):
        yield "not_a_name", str(contacts.refusal(name))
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
