"""Sending places of a finished stage into a new one."""

from dataclasses import replace
from datetime import datetime

from flask_babel import gettext as _

from league.accounts import clubs
from league.accounts.models import Person
from league.core.db import db, insert_all, new_id
from league.core.errors import Conflict, Refusal
from league.core.names import NAME_LENGTH, checked_name
from league.tournaments import formats, overview, public_log, refusals
from league.tournaments.entries import operations as entries
from league.tournaments.models import Admission, Entry, EntryPlayer, Tournament, TournamentStatus
from league.tournaments.plan import Plan
from league.tournaments.setup import operations as setup
from league.tournaments.stages import chain

MAX_STAGES = 12
_OF_ONE_STAGE = (
    *("rounds", "double", "groups", "qualifiers", "best_of_the_rest", "third_place", "every_place", "tiebreaks"),
    *("duplicate", "ranked_by", "final_deals", "final_target", "capacity", "needs_approval"),
)


def plan_after(tournament: Tournament) -> Plan:
    """Its game, clocks and points, without what belonged to its format, its times or its entries."""
    plan, blank = tournament.plan, Plan()
    plan = replace(plan.without_times(), seeding="hand", **{name: getattr(blank, name) for name in _OF_ONE_STAGE})
    if tournament.played_at(None):
        return replace(plan, first_round_at=tournament.finished_at)
    return plan


def add(
    actor: Person,
    earlier: Tournament,
    name: str,
    plan: Plan,
    places: tuple[int, int],
    now: datetime,
    *,
    for_title: bool,
) -> Tournament:
    """It is left open, seeded by the places, for the organiser to look at and start."""
    clubs.require_organiser(actor, earlier.club_id)
    _check(earlier, plan, for_title)
    sent = chain.in_places(overview.of(earlier), *places)
    if len(sent) < 2:
        raise Refusal("too_few_entries", _("Those places hold fewer than two entries."))
    with refusals.of_format_errors():
        formats.check(plan.settings(), len(sent))
    first, suffix = chain.first_stage(earlier), f" · {checked_name(name, NAME_LENGTH // 2)}"
    stage = setup.create(actor, earlier.club, first.name[: NAME_LENGTH - len(suffix)] + suffix, plan, now)
    stage.first_stage_id = first.id
    stage.origin = {"after": earlier.id, "places": places, "for_title": for_title, "sent": _send(earlier, sent, stage)}
    public_log.write(earlier, actor, "stage_added", now, called=stage.name, best=places[0], worst=places[1])
    chain.move_the_title(stage, now)
    return stage


def _check(earlier: Tournament, plan: Plan, for_title: bool) -> None:
    if earlier.status != TournamentStatus.FINISHED or earlier.is_cancelled:
        raise Conflict("not_finished", _("A stage can be added once this one has been played to its end."))
    if len(chain.stages(earlier)) >= MAX_STAGES:
        raise Conflict("too_many_stages", _("An event has at most %(most)d stages.", most=MAX_STAGES))
    if formats.FORMATS[plan.format].players_per_entry != earlier.format.players_per_entry:
        raise Refusal("player_count", _("Pairs go on as pairs, and single players as single players."))
    if for_title and earlier.division:
        raise Conflict("division", _("A division's own table decides its title. Add a side competition instead."))
    if for_title and not earlier.gives_title:
        message = _("%(name)s decides the title already.", name=chain.title_stage(earlier).name)
        raise Conflict("title_taken", message)


def _send(earlier: Tournament, entry_ids: list[str], stage: Tournament) -> dict[str, str]:
    """Gives each new entry's id, with the earlier one's."""
    by_id = {entry.id: entry for entry in entries.of(earlier)}
    sent = {new_id(): by_id[entry_id] for entry_id in entry_ids}
    db.session.flush()
    rows = [
        {"id": own_id, "tournament_id": stage.id, "number": place, "seed": place, "status": Admission.ENTERED}
        | {name: getattr(entry, name) for name in ("chosen_name", "folded_name", "has_phones")}
        for place, (own_id, entry) in enumerate(sent.items(), 1)
    ]
    insert_all(Entry, rows)
    players = [
        {"entry_id": own_id, "place": player.place, "tournament_id": stage.id, "person_id": player.person_id}
        for own_id, entry in sent.items()
        for player in entry.players
    ]
    insert_all(EntryPlayer, players)
    return {own_id: entry.id for own_id, entry in sent.items()}
