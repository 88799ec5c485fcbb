"""Changes to who plays, once a tournament runs: leaving, coming back, a round off, a substitute."""

from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import func, select
from sqlalchemy.orm import joinedload

from league.accounts import clubs
from league.accounts.models import Person
from league.db import db
from league.errors import Conflict, Refusal
from league.tables import arranging, directing, log, playing
from league.tables.models import OPEN, UNFINISHED, Match, Seat
from league.tournaments import entries, formats, journal, listing, pairings, results
from league.tournaments.models import IN_THE_FIELD, Admission, Entry, Pairing, Stage, Tournament

MAX_OWN_BYES = 1


def withdraw(actor: Person, entry: Entry, now: datetime, reason: str = "") -> None:
    entries.require_player_or_organiser(actor, entry)
    tournament = entry.tournament
    if tournament.status == Stage.OPEN or entry.status not in IN_THE_FIELD:
        entries.remove(entry)
    elif entry.status == Admission.ENTERED:
        _require_running(tournament)
        if actor in entry.people:
            _resign_if_playing(actor, tournament, now)
        entry.status = Admission.WITHDRAWN
        journal.write(tournament, actor, "withdrew", now, reason, entries=[entry.id])
        journal.stir(tournament, now)


def disqualify(actor: Person, entry: Entry, now: datetime, *, reason: str, confirm: bool = False) -> None:
    tournament = entry.tournament
    clubs.require_organiser(actor, tournament.club_id)
    journal.require_reason(reason)
    if tournament.status == Stage.OPEN or entry.status not in IN_THE_FIELD:
        raise Conflict("not_in_the_field", _("This entry is not playing. Remove it instead."))
    if entry.status != Admission.DISQUALIFIED:
        entry.status = Admission.DISQUALIFIED
        journal.write(tournament, actor, "disqualified", now, reason, entries=[entry.id])
        results.repair(actor, tournament, now, confirm=confirm)


def reinstate(actor: Person, entry: Entry, now: datetime) -> None:
    """The rounds that it missed earn nothing."""
    tournament = entry.tournament
    clubs.require_organiser(actor, tournament.club_id)
    _require_paired_by_round(tournament)
    _require_running(tournament)
    if entry.status in (Admission.WITHDRAWN, Admission.DISQUALIFIED):
        entry.status = Admission.ENTERED
        journal.write(tournament, actor, "reinstated", now, entries=[entry.id])
        journal.stir(tournament, now)


def request_bye(actor: Person, entry: Entry, number: int, now: datetime) -> None:
    """A round off, worth a draw. Players may ask for one, but not in the last round; organisers may give more."""
    tournament = entry.tournament
    entries.require_player_or_organiser(actor, entry)
    _require_paired_by_round(tournament)
    if number in entry.requested_byes:
        return
    paired = db.session.scalar(select(func.max(Pairing.round)).where(Pairing.tournament_id == tournament.id)) or 0
    last = formats.planned_rounds(tournament.plan.settings(), len(entries.of(tournament, *IN_THE_FIELD)))
    if not paired < number <= last:
        raise Conflict("round_not_open", _("Choose a round that has not been paired yet."))
    if not clubs.organises(actor, tournament.club_id) and (len(entry.requested_byes) >= MAX_OWN_BYES or number == last):
        raise Conflict("ask_the_organiser", _("Only an organiser can give a second round off, or the last round."))
    entry.requested_byes = [*entry.requested_byes, number]
    journal.write(tournament, actor, "bye_requested", now, entries=[entry.id], round=number)
    journal.stir(tournament, now)


def substitute_for_match(actor: Person, pairing: Pairing, leaving: Person, name: str, now: datetime) -> Pairing:
    """The entry keeps its points, and the Elo goes to whoever plays. After the lock, this is a new match."""
    match = results.directed_match(actor, pairing)
    if match.status not in UNFINISHED:
        raise Conflict("over", _("This match is over."))
    if leaving.id not in match.players:
        raise Conflict("not_seated", _("%(name)s does not play in this match.", name=leaving.name))
    coming = _substitute(pairing.tournament, name, now)
    journal.write(pairing.tournament, actor, "substituted", now, **pairing.facts, people=[leaving.id, coming.id])
    return _reseat(pairing, leaving, coming, now)


def substitute_for_good(actor: Person, entry: Entry, leaving: Person, name: str, now: datetime) -> None:
    """Replaces a player in the entry, and in each of its matches that has not begun."""
    tournament = entry.tournament
    clubs.require_organiser(actor, tournament.club_id)
    if leaving not in entry.people:
        raise Conflict("not_seated", _("%(name)s does not play in this entry.", name=leaving.name))
    coming = _substitute(tournament, name, now)
    entries.require_unentered(coming, tournament)
    entry.players[entry.people.index(leaving)].person = coming
    for pairing in _matches_to_come(tournament, leaving):
        _reseat(pairing, leaving, coming, now)
    journal.write(tournament, actor, "replaced", now, entries=[entry.id], people=[leaving.id, coming.id])


def set_has_phones(actor: Person, entry: Entry, has_phones: bool, now: datetime) -> None:
    """A pair without phones plays its matches with real cards, and no timer forfeits it."""
    tournament = entry.tournament
    clubs.require_organiser(actor, tournament.club_id)
    entry.has_phones = has_phones
    for pairing in _matches_to_come(tournament, entry.people[0]):
        assert pairing.match
        at_the_table = [db.session.get_one(Entry, entry_id) for side in pairing.sides for entry_id in side]
        is_live = tournament.plan.play == "live" and all(each.has_phones for each in at_the_table)
        if is_live != (pairing.match.shuffle_id is not None):
            pairings.replace(pairing, pairing.match.players, pairing.match.opens_at, now, is_live=is_live)
    journal.wake(tournament, now)


def _resign_if_playing(player: Person, tournament: Tournament, now: datetime) -> None:
    """Walking out of a match is resigning it, or it would be a way to dodge a rated loss."""
    for pairing in listing.next_matches(player, 1, tournament):
        if (table := log.load(pairing.id)).clock:
            playing.resign(table, player.id, now)


def _substitute(tournament: Tournament, name: str, now: datetime) -> Person:
    coming = clubs.player_named(tournament.club_id, name, now)
    if (theirs := entries.entry_of(coming, tournament)) and theirs.status == Admission.ENTERED:
        entries.require_unentered(coming, tournament)
    return coming


def _reseat(pairing: Pairing, leaving: Person, coming: Person, now: datetime) -> Pairing:
    match = pairing.match
    assert match
    if coming.id in match.players or (match.status in OPEN and coming.id in arranging.busy_players()):
        raise Refusal("already_seated", _("%(name)s is already due at a table.", name=coming.name))
    players = tuple(coming.id if player == leaving.id else player for player in match.players)
    if match.was_locked:
        return pairings.replace(pairing, players, None, now, is_live=True)
    directing.reseat(match, players, now)
    return pairing


def _matches_to_come(tournament: Tournament, person: Person) -> Sequence[Pairing]:
    theirs = select(Pairing).join(Pairing.match).join(Seat).where(Seat.person_id == person.id)
    not_begun = theirs.where(Match.tournament_id == tournament.id, Match.status.in_(("pending", "ready")))
    return db.session.scalars(not_begun.options(joinedload(Pairing.match))).all()


def _require_running(tournament: Tournament) -> None:
    if tournament.status == Stage.FINISHED:
        raise Conflict("finished", _("This tournament is over."))


def _require_paired_by_round(tournament: Tournament) -> None:
    if not tournament.format.pairs_by_round:
        raise Conflict("fixed_schedule", _("That is possible only in a Swiss or an individual tournament."))
