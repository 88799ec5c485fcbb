"""Changes to who plays, once a tournament runs: leaving, coming back, a round off, a substitute."""

from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import delete, func, select
from sqlalchemy.orm import joinedload

from league.accounts import clubs, inbox
from league.accounts.eligibility import require_eligible
from league.accounts.inbox import About, News
from league.accounts.models import Person
from league.core.db import db
from league.core.errors import Conflict, Refusal
from league.tables import event_store
from league.tables.commands import director, moves
from league.tables.commands import setup as table_setup
from league.tables.models import OPEN, UNFINISHED, Match, MatchSeat
from league.tournaments import formats, public_log, queries, revisions
from league.tournaments.entries import operations as entries
from league.tournaments.entries import rules
from league.tournaments.models import (
    IN_THE_FIELD,
    Admission,
    Entry,
    Pairing,
    Substitution,
    Tournament,
    TournamentStatus,
)
from league.tournaments.results import operations as results
from league.tournaments.rounds import pairings

MAX_OWN_BYES = 1


def withdraw(actor: Person, entry: Entry, now: datetime, reason: str = "") -> None:
    entries.require_player_or_organiser(actor, entry)
    tournament = entry.tournament
    if tournament.status == TournamentStatus.OPEN or entry.status not in IN_THE_FIELD:
        # The line tells the others. Guests whom an organiser typed in by mistake need none.
        if any(person != actor and (actor in entry.people or not person.is_guest) for person in entry.people):
            public_log.write(tournament, actor, "taken_off", now, people=[person.id for person in entry.people])
        entries.remove(entry)
    elif entry.status == Admission.ENTERED:
        rules.require_not_over(tournament)
        if actor in entry.people:
            _resign_if_playing(actor, tournament, now)
        entry.status = Admission.WITHDRAWN
        public_log.write(tournament, actor, "withdrew", now, reason, entries=[entry.id])
        revisions.replan(tournament, now)


def disqualify(actor: Person, entry: Entry, now: datetime, *, reason: str, confirm: bool = False) -> None:
    tournament = entry.tournament
    clubs.require_organiser(actor, tournament.club_id)
    public_log.require_reason(reason)
    if tournament.status == TournamentStatus.OPEN or entry.status not in IN_THE_FIELD:
        raise Conflict("not_in_the_field", _("This entry is not playing. Remove it instead."))
    if entry.status != Admission.DISQUALIFIED:
        entry.status = Admission.DISQUALIFIED
        public_log.write(tournament, actor, "disqualified", now, reason, entries=[entry.id])
        results.repair(actor, tournament, now, confirm=confirm)


def come_back(actor: Person, entry: Entry, now: datetime) -> None:
    """For an entry that really was away. The rounds that it missed earn nothing."""
    tournament = entry.tournament
    clubs.require_organiser(actor, tournament.club_id)
    _require_paired_by_round(tournament)
    rules.require_not_over(tournament)
    if entry.status in (Admission.WITHDRAWN, Admission.DISQUALIFIED):
        require_eligible(*entry.people)
        entry.status = Admission.ENTERED
        public_log.write(tournament, actor, "reinstated", now, entries=[entry.id])
        revisions.replan(tournament, now)


def request_bye(actor: Person, entry: Entry, number: int, now: datetime) -> None:
    """A round off, worth a draw. Players may ask for one, but not in the last round; organisers may give more."""
    tournament = entry.tournament
    entries.require_player_or_organiser(actor, entry)
    _require_paired_by_round(tournament)
    if number in entry.requested_byes:
        return
    paired = (
        db.session.scalar(select(func.max(Pairing.round)).filter_by(tournament_id=tournament.id, is_void=False)) or 0
    )
    last = formats.planned_rounds(tournament.plan.settings(), len(entries.of(tournament, *IN_THE_FIELD)))
    if not paired < number <= last:
        raise Conflict("round_not_open", _("Choose a round that has not been paired yet."))
    if not clubs.organises(actor, tournament.club_id) and (len(entry.requested_byes) >= MAX_OWN_BYES or number == last):
        raise Conflict("ask_the_organiser", _("Only an organiser can give a second round off, or the last round."))
    entry.requested_byes = [*entry.requested_byes, number]
    public_log.write(tournament, actor, "bye_requested", now, entries=[entry.id], round=number)
    revisions.replan(tournament, now)


def substitute_for_match(actor: Person, pairing: Pairing, leaving: Person, name: str, now: datetime) -> Pairing:
    """The entry keeps its points, and the Elo goes to whoever plays. After the lock, this is a new match."""
    match = results.directed_match(actor, pairing)
    if match.status not in UNFINISHED or match.is_sealed:
        raise Conflict("over", _("This match is over."))
    if leaving.id not in match.players:
        raise Conflict("not_seated", _("%(name)s does not play in this match.", name=leaving.name))
    coming = _substitute(pairing.tournament, name, now)
    return seat_in_place_of(actor, pairing, leaving, coming, now)


def seat_in_place_of(actor: Person, pairing: Pairing, leaving: Person, coming: Person, now: datetime) -> Pairing:
    people = [leaving.id, coming.id]
    public_log.write(pairing.tournament, actor, "substituted", now, **pairing.facts, people=people)
    db.session.execute(delete(Substitution).filter_by(pairing_id=pairing.id, leaving_id=leaving.id, is_taken=False))
    pairing = _reseat(pairing, leaving, coming, now)
    assert pairing.match
    told = {leaving.id, *pairing.match.players} - {actor.id}
    inbox.tell(now, News(About.SUBSTITUTE, told, pairing.id, {"people": people}))
    return pairing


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
    public_log.write(tournament, actor, "replaced", now, entries=[entry.id], people=[leaving.id, coming.id])
    entries.end_lapsed_invitations(tournament, now)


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
    revisions.advance_soon(tournament, now)


def _resign_if_playing(player: Person, tournament: Tournament, now: datetime) -> None:
    """Walking out of a match is resigning it, or it would be a way to dodge a rated loss."""
    for pairing in queries.next_matches(player, 1, tournament):
        if (table := event_store.load(pairing.id)).clock:
            moves.resign(table, player.id, now)


def _substitute(tournament: Tournament, name: str, now: datetime) -> Person:
    coming = clubs.player_named(tournament.club_id, name, now)
    if (theirs := entries.entry_of(coming, tournament)) and theirs.status == Admission.ENTERED:
        entries.require_unentered(coming, tournament)
    return coming


def _reseat(pairing: Pairing, leaving: Person, coming: Person, now: datetime) -> Pairing:
    match = pairing.match
    assert match
    is_due_now = match.status in OPEN and not pairing.is_in_a_window
    if coming.id in match.players or (is_due_now and table_setup.busy_players([coming.id])):
        raise Refusal("already_seated", _("%(name)s is already due at a table.", name=coming.name))
    players = tuple(coming.id if player == leaving.id else player for player in match.players)
    if match.was_locked:
        return pairings.replace(pairing, players, None, now, is_live=True)
    director.reseat(match, players, now)
    return pairing


def _matches_to_come(tournament: Tournament, person: Person) -> Sequence[Pairing]:
    theirs = select(Pairing).join(Pairing.match).join(MatchSeat).where(MatchSeat.person_id == person.id)
    not_begun = theirs.where(Match.tournament_id == tournament.id, Match.status.in_(("pending", "ready")))
    return db.session.scalars(not_begun.options(joinedload(Pairing.match))).all()


def _require_paired_by_round(tournament: Tournament) -> None:
    if not tournament.format.pairs_by_round:
        raise Conflict("fixed_schedule", _("That is possible only in a Swiss or an individual tournament."))
