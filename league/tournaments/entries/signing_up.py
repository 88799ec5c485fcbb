"""Players entering themselves: alone, by inviting a partner, or at the partner desk."""

from datetime import datetime

from flask_babel import gettext as _

from league.accounts import clubs, people
from league.accounts.eligibility import require_eligible
from league.accounts.models import Person
from league.core.errors import Conflict, Forbidden, Refusal
from league.tournaments import public_log, revisions
from league.tournaments.entries import operations as entries
from league.tournaments.models import Admission, Entry, Tournament
from league.tournaments.setup import operations as setup


def sign_up(actor: Person, tournament: Tournament, name: str, partner_name: str, now: datetime) -> Entry:
    """With no partner named, the player waits at the partner desk. Signing up is joining the club."""
    _require_entries_open(tournament, now)
    clubs.join(actor, tournament.club, now)
    entry = entries.begin(tournament, name, [actor])
    if tournament.format.players_per_entry == 1:
        _apply(actor, entry, now)
    elif partner_name.strip():
        entry.invited = _partner(actor, tournament, partner_name)
    return entry


def accept(actor: Person, entry: Entry, now: datetime) -> None:
    """Takes up an invitation, or a player's call at the partner desk."""
    tournament = entry.tournament
    if actor in entry.people:
        return
    _require_entries_open(tournament, now)
    if entry.status != Admission.INCOMPLETE:
        raise Conflict("partner_found", _("That player has already found a partner."))
    if entry.invited not in (None, actor):
        raise Forbidden("forbidden", _("This invitation is for someone else."))
    clubs.join(actor, tournament.club, now)
    entries.add_player(entry, actor)
    entry.invited = None
    entry.number = entry.seed = entries.next_number(tournament)  # a place is earned when the pair is whole
    _apply(actor, entry, now)


def decline(actor: Person, entry: Entry, now: datetime | None = None) -> None:
    """The player who invited goes to the partner desk. Without ``now``, as in an erasure, nobody is told."""
    if entry.invited == actor:
        if now:
            public_log.write(entry.tournament, actor, "invitation_declined", now, people=[entry.people[0].id, actor.id])
        entry.invited = None
        revisions.bump(entry.tournament)


def is_closed(tournament: Tournament, now: datetime) -> bool:
    """To players. A later stage is reached by playing the one before it."""
    deadline = tournament.plan.entries_close_at
    return tournament.origin is not None or (deadline is not None and deadline <= now)


def _require_entries_open(tournament: Tournament, now: datetime) -> None:
    setup.require_open(tournament)
    if is_closed(tournament, now):
        raise Conflict("entries_closed", _("Only the organiser can enter anyone now."))


def _partner(actor: Person, tournament: Tournament, name: str) -> Person:
    partner = people.account_named(name)
    if partner is None:
        raise Refusal("no_such_player", _("Nobody has that username. Ask your partner to open an account first."))
    require_eligible(partner)
    if partner == actor:
        raise Refusal("own_partner", _("You cannot be your own partner."))
    if (theirs := entries.entry_of(partner, tournament)) and theirs.status != Admission.INCOMPLETE:
        entries.require_unentered(partner, tournament)
    return partner


def _apply(actor: Person, entry: Entry, now: datetime) -> None:
    if entry.tournament.plan.needs_approval:
        entry.status = Admission.APPLIED
        entries.end_lapsed_invitations(entry.tournament, now)
        revisions.bump(entry.tournament)
    else:
        entries.admit(actor, entry, now)
