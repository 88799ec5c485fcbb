"""Creating a tournament, changing its plan, and starting it."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from statistics import mean

from flask_babel import gettext as _
from sqlalchemy import func, select

from league.accounts import clubs
from league.accounts.models import Club, Person
from league.core.db import db
from league.core.errors import Conflict, Refusal
from league.core.limits import OPEN_TABLES_OF_A_CLUB
from league.core.names import checked_name
from league.ratings import ledger
from league.ratings.formulas import FIRST_RATING
from league.ratings.models import SITE
from league.tables.models import OPEN, Match
from league.tournaments import formats, public_log, refusals, revisions, snapshots
from league.tournaments.entries import operations as entries
from league.tournaments.models import Admission, Entry, Season, Tournament, TournamentStatus
from league.tournaments.plan import Plan
from league.tournaments.results import operations as results
from league.tournaments.rounds import pairings
from league.tournaments.standings import lots


def create(actor: Person, club: Club, name: str, plan: Plan, now: datetime, season: Season | None = None) -> Tournament:
    clubs.require_organiser(actor, club.id)
    _check(plan, season, club.id)
    tournament = Tournament(
        club=club, season=season, name=checked_name(name), stored_plan=plan.as_json(), created_at=now
    )
    db.session.add(tournament)
    db.session.flush()
    return tournament


def revise(actor: Person, tournament: Tournament, name: str, plan: Plan, season: Season | None, now: datetime) -> None:
    """After the start, only the name, a number of rounds and the limit on substitutes can change."""
    clubs.require_organiser(actor, tournament.club_id)
    if tournament.status != TournamentStatus.OPEN:
        _revise_once_started(actor, tournament, name, plan, now)
        return
    _check(plan, season, tournament.club_id)
    if formats.FORMATS[plan.format].players_per_entry != tournament.format.players_per_entry and entries.of(tournament):
        raise Conflict("has_entries", _("Remove the entries before changing between pairs and single players."))
    tournament.name, tournament.stored_plan = checked_name(name), plan.as_json()
    if tournament.division is None and tournament.origin is None:
        tournament.season = season
    entries.fill_places(tournament)
    revisions.bump(tournament)


def seed_by_hand(actor: Person, entry: Entry, place: int) -> None:
    """Moves an entry to a place in the seeding, from 1."""
    clubs.require_organiser(actor, entry.tournament.club_id)
    require_open(entry.tournament)
    others = [other for other in in_seeding_order(entries.of(entry.tournament, Admission.ENTERED)) if other != entry]
    others.insert(max(place - 1, 0), entry)
    _number_seeds(others)
    revisions.bump(entry.tournament)


def start(actor: Person, tournament: Tournament, now: datetime) -> None:
    """Fixes the field and its seeding. The first pairings follow as the tournament's next step."""
    clubs.require_organiser(actor, tournament.club_id)
    require_open(tournament)
    in_use = select(func.count()).where(Match.status.in_(OPEN), Match.club_id == tournament.club_id)
    if (db.session.scalar(in_use) or 0) >= OPEN_TABLES_OF_A_CLUB:
        raise Conflict("too_many_tables", _("This club has too many open tables. Finish another event first."))
    field, plan = entries.close_the_field(tournament), tournament.plan
    with refusals.of_format_errors():
        formats.check(plan.settings(), len(field))
    tournament.lots = tournament.lots or secrets.token_hex(16)
    _number_seeds(_seeded(tournament, field))
    tournament.status, tournament.rest_of_round = TournamentStatus.RUNNING, None  # of a start that was taken back
    public_log.write(tournament, actor, "started", now, seeding=plan.seeding, lots=tournament.lots)
    revisions.replan(tournament, now)


def require_open(tournament: Tournament) -> None:
    if tournament.status != TournamentStatus.OPEN:
        raise Conflict("already_started", _("This tournament has already started."))


def in_seeding_order(field: Sequence[Entry]) -> list[Entry]:
    return sorted(field, key=lambda entry: entry.seed)


def _revise_once_started(actor: Person, tournament: Tournament, name: str, plan: Plan, now: datetime) -> None:
    was = tournament.plan
    if replace(plan, rounds=was.rounds, own_substitutes=was.own_substitutes) != was:
        message = _(
            "After the start, only the name, the description, the number of rounds and the limit on substitutes "
            "can change."
        )
        raise Conflict("already_started", message)
    if (name := checked_name(name)) != tournament.name:
        public_log.write(tournament, actor, "renamed", now, was_called=tournament.name, called=name)
        tournament.name = name
    if plan.own_substitutes != was.own_substitutes:
        tournament.stored_plan = replace(was, own_substitutes=plan.own_substitutes).as_json()
        public_log.write(tournament, actor, "substitutes_limited", now, count=plan.own_substitutes)
    if plan.rounds != was.rounds:
        _check_rounds(tournament, plan)
        tournament.stored_plan = plan.as_json()
        public_log.write(tournament, actor, "rounds_changed", now, count=plan.rounds)
        revisions.replan(tournament, now)


def _check_rounds(tournament: Tournament, plan: Plan) -> None:
    if not tournament.format.pairs_by_round:
        raise Conflict("fixed_schedule", _("That is possible only in a Swiss or an individual tournament."))
    results.require_not_cut_short(tournament)
    snapshot = snapshots.of(tournament)
    paired = max((fixture.round for fixture in snapshot.fixtures), default=1)
    if plan.rounds is None or plan.rounds < paired:
        message = _("Round %(number)d is paired already. To stop before it, end the tournament early.", number=paired)
        raise Conflict("round_paired", message)
    with refusals.of_format_errors():
        formats.check(plan.settings(), len(snapshot.entrants))


def _check(plan: Plan, season: Season | None, club_id: str) -> None:
    with refusals.of_format_errors():
        formats.check(plan.settings(), None)
    if plan.round_every_minutes and not plan.first_round_at:
        raise Refusal("first_round_needed", _("Rounds at set times need a time for the first round."))
    if plan.timing == "window" and not plan.round_every_minutes:
        raise Refusal("window_needs_times", _("A window lasts until the next round, so the rounds need set times."))
    if plan.duplicate and (plan.timing == "window" or plan.play != "live" or plan.pace != "rounds"):
        raise Refusal("duplicate_terms", _("A duplicate round is played live, and all its tables start together."))
    if plan.duplicate and plan.rules.target:
        message = _("In duplicate every table plays the same deals, so none can stop early at a target.")
        raise Refusal("duplicate_target", message)
    if plan.duplicate and plan.rules.thirteen_wins:
        message = _("Duplicate takes the luck of the cards out, so one deal's 13 cannot win a match outright.")
        raise Refusal("duplicate_thirteen", message)
    _check_the_final(plan)
    if plan.entries_close_at and plan.first_round_at and plan.entries_close_at > plan.first_round_at:
        raise Refusal("deadline_after_start", _("Entries must close before the first round."))
    if season and season.club_id != club_id:
        raise Refusal("other_club", _("That season belongs to another club."))


def _check_the_final(plan: Plan) -> None:
    rules, final = plan.rules, plan.rules_for("final")
    if final != rules and not formats.FORMATS[plan.format].has_bracket:
        raise Refusal("no_final", _("This format has no final, so it cannot have a longer one."))
    if final.target and not rules.target:
        raise Refusal("final_target_alone", _("The final can have a higher target only if the other matches have one."))
    if final.deals < rules.deals or (final.target or 0) < (rules.target or 0):
        raise Refusal("final_shorter", _("The final cannot be shorter than the other matches."))


def _seeded(tournament: Tournament, field: list[Entry]) -> list[Entry]:
    match tournament.plan.seeding:
        case "hand":
            return in_seeding_order(field)
        case "lots":
            by_id = {entry.id: entry for entry in field}
            return [by_id[entry_id] for entry_id in lots.draw_lots(tournament.lots, list(by_id))]
        case "elo":
            # The club's own Elo knows its paper results; the site's serves for someone new to the club.
            players = pairings.players_by_entry(tournament)
            people = [person for entry in field for person in players[entry.id]]
            known = ledger.ratings_of(SITE, people) | ledger.ratings_of(tournament.club_id, people)
            elo = {person: known[person].rating if person in known else FIRST_RATING for person in people}
            return sorted(field, key=lambda entry: -mean(elo[person] for person in players[entry.id]))
    return field


def _number_seeds(field: list[Entry]) -> None:
    for seed, entry in enumerate(field, 1):
        entry.seed = seed
