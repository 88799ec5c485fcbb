"""The routes for running an event by a club's own regulation."""

from typing import Any

from league.accounts import access, clubs
from league.accounts.models import Club
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import ApiBlueprint, Created, Done
from league.tournaments.api import schemas
from league.tournaments.entries import operations as entries
from league.tournaments.models import RuleSet, Tournament
from league.tournaments.private_list import operations as private_list
from league.tournaments.private_list.operations import Private
from league.tournaments.results import adjustments
from league.tournaments.setup import reusing
from league.tournaments.stages import operations as stages

api = ApiBlueprint("regulations", __name__, "Stages, penalties, saved rule sets and the organiser's private list")


@api.post("/tournaments/<tournament_id>/adjustments")
@access.needs_token
@api.arguments(schemas.Adjustment, as_kwargs=True)
@api.response(200, Done)
def adjust(tournament_id: str, entry: str, points: float, reason: str, confirm: bool) -> dict[str, bool]:
    """Give a bonus, or with negative `points` a penalty. 409 lists what it would void, until `confirm`."""
    with transaction():
        adjusted = entries.in_tournament(tournament_id, entry)
        adjustments.adjust(access.bearer(), adjusted, points, utc_now(), reason=reason, confirm=confirm)
    return {}


@api.post("/tournaments/<tournament_id>/stages")
@access.needs_token
@api.arguments(schemas.NewStage)
@api.response(201, Created)
def add_stage(body: dict[str, Any], tournament_id: str) -> Tournament:
    """Send places of a finished stage into a new tournament, which waits to be started."""
    with transaction():
        earlier, places = find(Tournament, tournament_id), tuple(body["places"])
        plan = stages.plan_after(earlier).changed(body)
        return stages.add(access.bearer(), earlier, body["name"], plan, places, utc_now(), for_title=body["for_title"])


@api.post("/tournaments/<tournament_id>/copy")
@access.needs_token
@api.response(201, Created)
def copy(tournament_id: str) -> Tournament:
    """Open a tournament with this one's settings and description, in the coming week."""
    with transaction():
        return reusing.copy(access.bearer(), find(Tournament, tournament_id), utc_now())


@api.post("/tournaments/<tournament_id>/rule-set")
@access.needs_token
@api.arguments(schemas.NewRuleSet, as_kwargs=True)
@api.response(201, Created)
def save_rule_set(tournament_id: str, name: str) -> RuleSet:
    """Save its settings and clauses for the club's later events."""
    with transaction():
        return reusing.save_rule_set(access.bearer(), find(Tournament, tournament_id), name)


@api.get("/clubs/<club_id>/rule-sets")
@access.needs_token
@api.response(200, schemas.RuleSets)
def rule_sets(club_id: str) -> dict[str, Any]:
    """A club's saved rule sets."""
    clubs.require_organiser(access.bearer(), find(Club, club_id).id)
    return {
        "rule_sets": [
            {"id": each.id, "name": each.name, "settings": each.stored_plan | {"clauses": each.clauses}}
            for each in reusing.rule_sets(club_id)
        ]
    }


@api.delete("/clubs/<club_id>/rule-sets/<rule_set_id>")
@access.needs_token
@api.response(200, Done)
def delete_rule_set(club_id: str, rule_set_id: str) -> dict[str, bool]:
    """Delete a saved rule set."""
    with transaction():
        reusing.delete_rule_set(access.bearer(), reusing.rule_set_of(club_id, rule_set_id))
    return {}


@api.get("/tournaments/<tournament_id>/private")
@access.needs_token
@api.response(200, schemas.PrivateList)
def show_private_list(tournament_id: str) -> dict[str, Any]:
    """The organiser's private list."""
    known = private_list.of(access.bearer(), tournament := find(Tournament, tournament_id))
    return {"entries": [{"entry": each.id, **vars(known.get(each.id, Private()))} for each in entries.of(tournament)]}


@api.patch("/tournaments/<tournament_id>/private/<entry_id>")
@access.needs_token
@api.arguments(schemas.PrivateChanges)
@api.response(200, Done)
def change_private_list(body: dict[str, Any], tournament_id: str, entry_id: str) -> dict[str, bool]:
    """Change an entry's row of the private list."""
    with transaction():
        private_list.change(access.bearer(), entries.in_tournament(tournament_id, entry_id), **body)
    return {}
