from datetime import datetime
from itertools import zip_longest
from typing import Any

from flask_babel import gettext as _

from league.accounts import access
from league.accounts.models import Club
from league.core.db import find, transaction
from league.core.errors import Conflict, NotFound
from league.core.times import utc_now
from league.core.web import ApiBlueprint, Created, Document, Done
from league.tournaments import overview, queries, snapshots
from league.tournaments.about import details
from league.tournaments.api import schemas
from league.tournaments.entries import lineup, reinstating
from league.tournaments.entries import operations as entries
from league.tournaments.models import Entry, Pairing, Tournament
from league.tournaments.overview import Overview
from league.tournaments.plan import MAX_ROUNDS, Plan
from league.tournaments.results import operations as results
from league.tournaments.rounds import offers, scheduling, windows
from league.tournaments.setup import operations as setup
from league.tournaments.setup import undoing
from league.tournaments.stages import chain
from league.verify import publishing

api = ApiBlueprint("tournaments", __name__, "Tournaments, their entries, results and archives")


@api.post("/tournaments")
@access.needs_token
@api.arguments(schemas.NewTournament)
@api.response(201, Created)
def create(body: dict[str, Any]) -> Tournament:
    """Open a tournament in a club that the caller organises."""
    with transaction():
        tournament = setup.create(access.bearer(), find(Club, body["club"]), body["name"], Plan.of(body), utc_now())
        details.change(access.bearer(), tournament, body)
        return tournament


@api.post("/tournaments/<tournament_id>/entries")
@access.needs_token
@api.arguments(schemas.NewEntry, as_kwargs=True)
@api.response(201, Created)
def enter(tournament_id: str, name: str | None, players: list[str]) -> Entry:
    """Enter a pair. A club member's username means that member, and any other name a guest."""
    with transaction():
        return entries.enter(access.bearer(), find(Tournament, tournament_id), name or "", players, utc_now())


@api.delete("/tournaments/<tournament_id>/entries/<entry_id>")
@access.needs_token
@api.response(200, Done)
def withdraw(tournament_id: str, entry_id: str) -> dict[str, bool]:
    """Withdraw an entry. Before the start, this removes it."""
    with transaction():
        lineup.withdraw(access.bearer(), entries.in_tournament(tournament_id, entry_id), utc_now())
    return {}


@api.post("/tournaments/<tournament_id>/start")
@access.needs_token
@api.response(200, Done)
def start(tournament_id: str) -> dict[str, bool]:
    """Close the entries and publish the first pairings."""
    with transaction():
        setup.start(access.bearer(), find(Tournament, tournament_id), utc_now())
    return {}


@api.patch("/tournaments/<tournament_id>")
@access.needs_token
@api.arguments(schemas.TournamentChanges)
@api.response(200, Done)
def revise(body: dict[str, Any], tournament_id: str) -> dict[str, bool]:
    """Change settings. After the start, only `name`, `rounds`, `own_substitutes` and the texts can change."""
    with transaction():
        tournament = find(Tournament, tournament_id)
        plan = tournament.plan.changed(body)
        setup.revise(access.bearer(), tournament, body.get("name", tournament.name), plan, tournament.season, utc_now())
        details.change(access.bearer(), tournament, body)
    return {}


@api.delete("/tournaments/<tournament_id>")
@access.needs_token
@api.response(200, Done)
def delete(tournament_id: str) -> dict[str, bool]:
    """Delete a tournament that has no result and no locked shuffle."""
    with transaction():
        undoing.delete_tournament(access.bearer(), find(Tournament, tournament_id), utc_now())
    return {}


@api.post("/tournaments/<tournament_id>/unstart")
@access.needs_token
@api.response(200, Done)
def unstart(tournament_id: str) -> dict[str, bool]:
    """Take the start back, before any result."""
    with transaction():
        undoing.take_back_start(access.bearer(), find(Tournament, tournament_id), utc_now())
    return {}


@api.post("/tournaments/<tournament_id>/finish")
@access.needs_token
@api.arguments(schemas.Reason, as_kwargs=True)
@api.response(200, Done)
def finish(tournament_id: str, reason: str) -> dict[str, bool]:
    """End it on the results so far. The other matches are void."""
    with transaction():
        undoing.end_early(access.bearer(), find(Tournament, tournament_id), utc_now(), reason=reason)
    return {}


@api.post("/tournaments/<tournament_id>/cancel")
@access.needs_token
@api.arguments(schemas.Reason, as_kwargs=True)
@api.response(200, Done)
def cancel(tournament_id: str, reason: str) -> dict[str, bool]:
    """End it with no champion. Its archives stay."""
    with transaction():
        undoing.cancel(access.bearer(), find(Tournament, tournament_id), utc_now(), reason=reason)
    return {}


@api.post("/tournaments/<tournament_id>/reopen")
@access.needs_token
@api.response(200, Done)
def reopen(tournament_id: str) -> dict[str, bool]:
    """Undo `finish` or `cancel`."""
    with transaction():
        undoing.reopen(access.bearer(), find(Tournament, tournament_id), utc_now())
    return {}


@api.put("/tournaments/<tournament_id>/rounds/<int:number>/time")
@access.needs_token
@api.arguments(schemas.RoundTime, as_kwargs=True)
@api.response(200, Done)
def set_round_time(tournament_id: str, number: int, opens_at: datetime) -> dict[str, bool]:
    """Move a round. Later rounds move if they must."""
    with transaction():
        scheduling.set_round_time(access.bearer(), find(Tournament, tournament_id), number, opens_at, utc_now())
    return {}


@api.patch("/tournaments/<tournament_id>/entries/<entry_id>")
@access.needs_token
@api.arguments(schemas.EntryName, as_kwargs=True)
@api.response(200, Done)
def rename_entry(tournament_id: str, entry_id: str, name: str | None) -> dict[str, bool]:
    """Rename an entry. With an empty name it goes by its players'."""
    with transaction():
        entries.rename(access.bearer(), entries.in_tournament(tournament_id, entry_id), name or "", utc_now())
    return {}


@api.post("/tournaments/<tournament_id>/entries/<entry_id>/reinstate")
@access.needs_token
@api.arguments(schemas.ConfirmedReason, as_kwargs=True)
@api.response(200, Done)
def reinstate(tournament_id: str, entry_id: str, reason: str, confirm: bool) -> dict[str, bool]:
    """Undo a withdrawal or disqualification, and its forfeits. 409 lists what it would void, until `confirm`."""
    with transaction():
        reinstating.reinstate(
            access.bearer(), entries.in_tournament(tournament_id, entry_id), utc_now(), reason=reason, confirm=confirm
        )
    return {}


@api.get("/tournaments/<tournament_id>")
@api.arguments(schemas.Moment, location="query", as_kwargs=True)
@api.response(200, schemas.TournamentState)
def state(tournament_id: str, after_round: int | None) -> dict[str, Any]:
    """Entries, matches with their commitments, and standings: as they stand, or as they stood `after_round`."""
    tournament = find(Tournament, tournament_id)
    seen = overview.of(tournament)
    return {
        "id": tournament.id,
        "name": tournament.name,
        "format": tournament.plan.format,
        "status": tournament.status,
        "champion": tournament.champion_id,
        **details.of(tournament),
        "rules": tournament.plan.rules.as_json(),
        "first_round_at": tournament.plan.first_round_at,
        "entries_close_at": tournament.plan.entries_close_at,
        "stages": chain.stages(tournament),
        "cut_short": tournament.cut_short and ("cancelled" if tournament.is_cancelled else "ended_early"),
        "entries": sorted(seen.entries.values(), key=lambda entry: entry.number),
        "matches": [_listed_match(pairing) for pairing in queries.pairings(tournament)],
        "standings": _standings(seen.after_round(after_round)),
    }


@api.put("/matches/<match_id>/result")
@access.needs_token
@api.arguments(schemas.NewResult)
@api.response(200, Done)
def put_result(body: dict[str, Any], match_id: str) -> dict[str, bool]:
    """Enter a paper result or a forfeit, or with `reason` correct a result.

    A correction that would void matches that have begun answers 409 and lists them in `matches`, until it is sent
    with `confirm: true`.
    """
    outcome = (
        results.scored(tuple(body["score"]), body["thirteen_by"])
        if "score" in body
        else results.forfeited_by(body["absent"])
    )
    with transaction(queries.scope_of(match_id)):
        pairing, reason = queries.whole_pairing(match_id), body["reason"] or ""
        results.decide(access.bearer(), pairing, outcome, utc_now(), reason=reason, confirm=body["confirm"])
    return {}


@api.put("/matches/<match_id>/time")
@access.needs_token
@api.arguments(schemas.MatchTime, as_kwargs=True)
@api.response(200, Done)
def set_match_time(match_id: str, time: datetime) -> dict[str, bool]:
    """Give a match that has not begun a time of its own."""
    with transaction():
        results.directed_match(access.bearer(), pairing := find(Pairing, match_id))
        offers.set_time(access.bearer(), pairing, time, utc_now())
    return {}


@api.put("/matches/<match_id>/window")
@access.needs_token
@api.arguments(schemas.WindowEnd, as_kwargs=True)
@api.response(200, Done)
def extend_window(match_id: str, play_by: datetime) -> dict[str, bool]:
    """Give a match longer to be played."""
    with transaction():
        windows.extend(access.bearer(), find(Pairing, match_id), play_by, utc_now())
    return {}


@api.get("/tournaments/<tournament_id>/rounds/<int:number>/archive")
@api.response(200, Document)
def round_archive(tournament_id: str, number: int) -> publishing.Archive:
    """The round's newest signed archive; 409 until there is one."""
    tournament = find(Tournament, tournament_id)
    if not 1 <= number <= MAX_ROUNDS:
        raise NotFound("no_such_round", _("There is no such round."))
    archive = publishing.newest_archive(tournament.id, number)
    if archive is None:
        raise Conflict("no_archive", _("The archive is published when the round ends."))
    return publishing.with_names(archive.signed)


@api.get("/tournaments/<tournament_id>/archives")
@api.response(200, schemas.Chain)
def archives(tournament_id: str) -> dict[str, Any]:
    """Every archive of the tournament, in the order published."""
    return {"archives": publishing.chain(find(Tournament, tournament_id).id)}


def _listed_match(pairing: Pairing) -> dict[str, Any]:
    match, (first, second) = pairing.match, pairing.sides
    outcome = snapshots.outcome_of(match) if match and not pairing.is_void else None
    by_seat = [entry for seats in zip_longest(first, second) for entry in seats]
    return {
        "id": pairing.id,
        "round": pairing.round,
        "table": pairing.table,
        "label": pairing.label,
        "entries": by_seat,
        "status": pairing.status,
        "score": outcome and outcome.score,
        "winner": outcome and outcome.winner,
        "rules": match and match.rules.as_json(),
        **{name: match and getattr(match, name) for name in ("ending", "opens_at", "sit_by", "play_by", "shuffle")},
        "agreed_at": pairing.agreed_at,
        "overdue": pairing.awaits_the_organiser,
    }


def _standings(seen: Overview) -> list[dict[str, Any]]:
    rows = {row.entry: row for table in seen.tables for row in table.rows}
    return [
        {
            "entry": placing.entry,
            "rank": placing.rank,
            "points": rows[placing.entry].points if rows else 0,
            "byes": rows[placing.entry].byes if rows else 0,
            "adjustment": rows[placing.entry].adjustment if rows else 0,
            "matchpoints": rows[placing.entry].percentage if rows else None,
            "decided_by": rows[placing.entry].decided_by if rows else None,
        }
        for placing in seen.placings
    ]
