"""The field: who is in, who waits for a place, and who is entered late."""

from collections.abc import Sequence
from datetime import datetime

from flask_babel import gettext as _
from sqlalchemy import func, select
from sqlalchemy.orm import lazyload

from league.accounts import clubs
from league.accounts.eligibility import require_eligible
from league.accounts.models import Person
from league.core.db import db, find, not_found
from league.core.errors import Conflict, Forbidden, Refusal
from league.core.names import checked_name, folded
from league.tournaments import public_log, revisions
from league.tournaments.entries import rules
from league.tournaments.models import Admission, Entry, EntryPlayer, Tournament, TournamentStatus


def of(tournament: Tournament, *statuses: Admission) -> list[Entry]:
    """In the order entered."""
    query = select(Entry).where(Entry.tournament_id == tournament.id, Entry.status.in_(statuses or list(Admission)))
    return list(db.session.scalars(query.order_by(Entry.number)).unique())


def in_tournament(tournament_id: str, entry_id: str) -> Entry:
    if (entry := find(Entry, entry_id)).tournament_id != tournament_id:
        raise not_found()
    return entry


def entry_of(person: Person | None, tournament: Tournament) -> Entry | None:
    if person is None:
        return None
    own = select(EntryPlayer.entry_id).where(EntryPlayer.person_id == person.id)
    entry_id = db.session.scalar(own.where(EntryPlayer.tournament_id == tournament.id))
    return db.session.get(Entry, entry_id) if entry_id else None


def enter(actor: Person, tournament: Tournament, name: str, player_names: Sequence[str], now: datetime) -> Entry:
    """An organiser's entry, which needs no approval. After the start it is a late entry."""
    clubs.require_organiser(actor, tournament.club_id)
    wanted = tournament.format.players_per_entry
    if len(player_names) != wanted:
        raise Refusal("player_count", _("An entry here has %(count)d player(s).", count=wanted))
    people = [clubs.player_named(tournament.club_id, player_name, now) for player_name in player_names]
    return enter_people(actor, tournament, name, people, now)


def enter_people(actor: Person, tournament: Tournament, name: str, people: Sequence[Person], now: datetime) -> Entry:
    clubs.require_organiser(actor, tournament.club_id)
    entry = begin(tournament, name, people)
    admit(actor, entry, now)
    return entry


def begin(tournament: Tournament, name: str, people: Sequence[Person]) -> Entry:
    """An entry that has no place in the field yet."""
    rules.require_not_over(tournament)
    number = next_number(tournament)
    entry = Entry(
        tournament=tournament,
        number=number,
        seed=number,
        chosen_name=_unused_name(tournament, name),
        folded_name=folded(name),
        status=Admission.INCOMPLETE,
    )
    db.session.add(entry)
    for person in people:
        add_player(entry, person)
    revisions.bump(tournament)
    return entry


def add_player(entry: Entry, person: Person) -> None:
    """Someone who was still looking for a partner stops looking."""
    held = rules.entries_held(entry.tournament, [person.id]).get(person.id)
    rules.require_unentered(person.name, held)
    if held and held.entry_id == entry.id:
        raise rules.already_entered(person.name)
    if held:
        remove(db.session.get_one(Entry, held.entry_id))
    entry.players.append(EntryPlayer(place=len(entry.players), tournament_id=entry.tournament.id, person=person))
    db.session.flush()


def require_unentered(person: Person, tournament: Tournament) -> None:
    """Not even at the partner desk."""
    if rules.entries_held(tournament, [person.id]):
        raise rules.already_entered(person.name)


def admit(actor: Person, entry: Entry, now: datetime) -> None:
    """Gives a complete entry a place, or puts it on the waiting list."""
    tournament = entry.tournament
    require_eligible(*entry.people)
    entry.status, entry.first_round = next(rules.places(tournament))
    if tournament.status != TournamentStatus.OPEN:
        entry.number = entry.seed = next_number(tournament)
        note_late_entry(actor, tournament, entry.id, entry.first_round, now)
    end_lapsed_invitations(tournament, now)
    revisions.bump(tournament)


def end_lapsed_invitations(tournament: Tournament, now: datetime) -> None:
    """Whoever invited a player who is now entered with someone else goes to the partner desk, and is told."""
    inviting = select(Entry).join(Entry.tournament).where(rules.counts_as(tournament), Entry.invited_id.is_not(None))
    waiting = db.session.scalars(inviting.where(Tournament.status == TournamentStatus.OPEN)).unique().all()
    held = rules.entries_held(tournament, [str(entry.invited_id) for entry in waiting]) if waiting else {}
    for entry in waiting:
        if (theirs := held.get(str(entry.invited_id))) and not theirs.is_looking:
            people = [entry.people[0].id, entry.invited_id]
            public_log.write(entry.tournament, None, "invitation_lapsed", now, people=people)
            entry.invited = None


def note_late_entry(actor: Person, tournament: Tournament, entry_id: str, first_round: int, now: datetime) -> None:
    public_log.write(tournament, actor, "entered_late", now, entries=[entry_id], round=first_round)
    revisions.replan(tournament, now)


def approve(actor: Person, entry: Entry, now: datetime) -> None:
    """Lets in an entry that applied or, once play has begun, one that was left waiting."""
    clubs.require_organiser(actor, entry.tournament.club_id)
    if entry.status in (Admission.APPLIED, Admission.WAITING):
        admit(actor, entry, now)


def remove(entry: Entry) -> None:
    """For an entry that never played. Its place goes to the first on the waiting list."""
    tournament = entry.tournament
    db.session.delete(entry)
    db.session.flush()
    fill_places(tournament)
    revisions.bump(tournament)


def fill_places(tournament: Tournament) -> None:
    """The first to wait take free places, and the last to enter give up any that are no longer there."""
    if tournament.status == TournamentStatus.OPEN:
        for entry in of(tournament, Admission.WAITING)[: rules.free_places(tournament)]:
            entry.status = Admission.ENTERED
        for entry in of(tournament, Admission.ENTERED)[tournament.plan.capacity :] if tournament.plan.capacity else ():
            entry.status = Admission.WAITING


def rename(actor: Person, entry: Entry, name: str, now: datetime) -> None:
    """With no name, it goes by its players'. The log keeps no name, since one may hold a person's."""
    require_player_or_organiser(actor, entry)
    tournament = entry.tournament
    if tournament.status != TournamentStatus.OPEN:
        clubs.require_organiser(actor, tournament.club_id)
    name = checked_name(name) if name.strip() else ""
    if name and folded(name) != entry.folded_name:
        rules.require_unused(name, rules.names_in_use(tournament))
    if name != (entry.chosen_name or ""):
        entry.chosen_name, entry.folded_name = name or None, folded(name)
        if tournament.status != TournamentStatus.OPEN:
            public_log.write(tournament, actor, "entry_renamed", now, entries=[entry.id])
        revisions.bump(tournament)


def check_in(actor: Person, entry: Entry, now: datetime) -> None:
    require_player_or_organiser(actor, entry)
    opens_at = entry.tournament.plan.check_in_opens_at
    if not clubs.organises(actor, entry.tournament.club_id) and (opens_at is None or now < opens_at):
        raise Conflict("check_in_closed", _("Check-in has not opened yet."))
    entry.is_checked_in = True
    revisions.bump(entry.tournament)


def close_the_field(tournament: Tournament) -> list[Entry]:
    """Where there is a check-in, those who are here take the places of those who are not."""
    if tournament.plan.check_in_opens_at:
        listed = of(tournament, Admission.ENTERED, Admission.WAITING)
        here = [entry for entry in listed if entry.is_checked_in][: tournament.plan.capacity]
        for entry in listed:
            entry.status = Admission.ENTERED if entry in here else Admission.WAITING
    # Without their players, who would take most of the time in a large field.
    entered = select(Entry).filter_by(tournament_id=tournament.id, status=Admission.ENTERED)
    return list(db.session.scalars(entered.options(lazyload(Entry.players)).order_by(Entry.number)))


def require_player_or_organiser(actor: Person, entry: Entry) -> None:
    if actor not in entry.people and not clubs.organises(actor, entry.tournament.club_id):
        raise Forbidden("forbidden", _("Only this entry's players and the club's organisers can do that."))


def next_number(tournament: Tournament) -> int:
    highest = select(func.max(Entry.number), func.max(Entry.seed)).where(Entry.tournament_id == tournament.id)
    return 1 + max(value or 0 for value in db.session.execute(highest).one())


def _unused_name(tournament: Tournament, name: str) -> str | None:
    if not name.strip():
        return None
    name = checked_name(name)
    rules.require_unused(name, rules.names_in_use(tournament))
    return name
