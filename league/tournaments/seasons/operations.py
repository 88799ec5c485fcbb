"""Seasons: divisions that play a weekly fixture list, with promotion and relegation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from flask_babel import gettext as _
from sqlalchemy import select
from sqlalchemy.orm import joinedload

from league.accounts import clubs
from league.accounts.models import Club, Person
from league.core.config import config
from league.core.db import db
from league.core.errors import Conflict, Refusal, refusals_about
from league.core.names import NAME_LENGTH, checked_name
from league.tournaments import overview, public_log, revisions
from league.tournaments.entries import operations as entries
from league.tournaments.models import Admission, Entry, Season, Tournament, TournamentStatus
from league.tournaments.plan import Plan
from league.tournaments.rounds import pairings, scheduling
from league.tournaments.setup import operations as setup
from league.tournaments.setup import undoing

MAX_DIVISIONS, MAX_MOVERS = 12, 16
CHANGEABLE = ("name", "starts_on", "ends_on", "movers")


@dataclass(frozen=True)
class Outline:
    name: str
    starts_on: date
    ends_on: date
    divisions: int
    movers: int


@dataclass(frozen=True)
class Move:
    """Where a pair plays next season; a ``division`` of ``None`` leaves it out."""

    name: str
    players: tuple[str, ...]
    division: int | None
    entry_id: str | None = None
    came_from: int | None = None
    rank: int | None = None


def of_club(club_id: str) -> list[Season]:
    return list(db.session.scalars(select(Season).filter_by(club_id=club_id).order_by(Season.starts_on.desc())))


def with_champions(club_id: str) -> list[tuple[Season, Entry | None]]:
    """The club's seasons, each with the winner of its top division."""
    top = select(Tournament).filter_by(club_id=club_id, division=1).options(joinedload(Tournament.champion))
    champions = {division.season_id: division.champion for division in db.session.scalars(top).unique()}
    return [(season, champions.get(season.id)) for season in of_club(club_id)]


def divisions(season: Season) -> Sequence[Tournament]:
    tiers = select(Tournament).where(Tournament.season_id == season.id, Tournament.division.is_not(None))
    return db.session.scalars(tiers.order_by(Tournament.division)).all()


def one_day_tournaments(season: Season) -> Sequence[Tournament]:
    others = select(Tournament).filter_by(season_id=season.id, division=None)
    return db.session.scalars(others.order_by(Tournament.created_at)).all()


def following(season: Season) -> Season | None:
    return db.session.scalar(select(Season).filter_by(previous_id=season.id))


def create(actor: Person, club: Club, outline: Outline, plan: Plan, now: datetime) -> Season:
    """Each division is a round robin on the plan's times, in which a late match holds up no other."""
    clubs.require_organiser(actor, club.id)
    _check_dates(outline.starts_on, outline.ends_on)
    if outline.divisions and not (
        plan.first_round_at
        and outline.starts_on <= plan.first_round_at.astimezone(config().zone).date() <= outline.ends_on
    ):
        raise Refusal("first_round_needed", _("Give the first fixtures a time within the season's dates."))
    name = checked_name(outline.name)
    season = Season(club=club, name=name, starts_on=outline.starts_on, ends_on=outline.ends_on, movers=outline.movers)
    db.session.add(season)
    for tier in range(1, outline.divisions + 1):
        title = _with_suffix(name, " · " + _("Division %(number)d", number=tier))
        league = replace(plan, format="round_robin", pace="free")
        setup.create(actor, club, title, league, now, season).division = tier
    db.session.flush()
    return season


def revise(
    actor: Person, season: Season, now: datetime, *, name: str, starts_on: date, ends_on: date, movers: int
) -> None:
    """Divisions that bear the season's name follow it."""
    clubs.require_organiser(actor, season.club_id)
    _check_dates(starts_on, ends_on)
    name = checked_name(name)
    for division in divisions(season):
        stem, dot, tier = division.name.rpartition(" · ")
        if stem and season.name.startswith(stem):
            setup.revise(actor, division, _with_suffix(name, dot + tier), division.plan, season, now)
        if movers != season.movers and division.status != TournamentStatus.OPEN:
            public_log.write(division, actor, "movers_changed", now, count=movers)
    season.name, season.starts_on, season.ends_on, season.movers = name, starts_on, ends_on, movers


def delete(actor: Person, season: Season, now: datetime) -> None:
    """With its divisions, if none has been played in. Its one-day tournaments stay, outside any season."""
    clubs.require_organiser(actor, season.club_id)
    for division in divisions(season):
        with refusals_about(division.name):
            undoing.delete_tournament(actor, division, now, with_its_season=True)
    for tournament in one_day_tournaments(season):
        tournament.season = None
        revisions.bump(tournament)
    if successor := following(season):
        successor.previous_id = None
    db.session.flush()
    db.session.delete(season)


def last_fixtures_past_the_end(season: Season) -> datetime | None:
    """When the last fixtures fall, if that is after the season."""
    lasts = [(division, scheduling.last_round(division)) for division in divisions(season)]
    times = [moment for division, last in lasts if (moment := pairings.round_times(division, [last])[last])]
    return max(times) if times and max(times).astimezone(config().zone).date() > season.ends_on else None


def start(actor: Person, season: Season, now: datetime) -> None:
    clubs.require_organiser(actor, season.club_id)
    for division in divisions(season):
        if division.status == TournamentStatus.OPEN:
            with refusals_about(division.name):
                setup.start(actor, division, now)


def moves(season: Season) -> list[Move]:
    """The top of each division goes up and its foot goes down. A pair that left is left out."""
    tiers, proposed = divisions(season), []
    deleted = set(db.session.scalars(select(Person.id).where(Person.is_deleted)))
    for tier, division in enumerate(tiers, 1):
        seen = overview.of(division)
        staying = [each.entry for each in seen.placings if seen.entries[each.entry].status == Admission.ENTERED]
        going_up = staying[: min(season.movers, (len(staying) + 1) // 2)] if tier > 1 else []
        # Those who left have made room already, so that fewer are sent down.
        room_needed = max(season.movers - (len(seen.placings) - len(staying)), 0) if tier < len(tiers) else 0
        going_down = [entry for entry in staying[::-1][:room_needed] if entry not in going_up and entry != staying[0]]
        for placing in seen.placings:
            entry = seen.entries[placing.entry]
            target = tier - (entry.id in going_up) + (entry.id in going_down) if entry.id in staying else None
            players = tuple(
                "" if each in deleted else name for each, name in zip(entry.person_ids, entry.players, strict=True)
            )
            name = entry.name if entry.byline else ""
            proposed.append(Move(name, players, target, entry.id, tier, placing.rank))
    return proposed


def marks(season: Season) -> dict[str, str]:
    """By entry: "promoted" or "relegated". Once the next season is open, it is where the pairs really went."""
    if (successor := following(season)) is None:
        went = {move.entry_id or "": (move.came_from or 0, move.division) for move in moves(season)}
    else:
        tier_of = {person: tier for tier, entry in _entries_by_tier(successor) for person in entry.person_ids}
        went = {
            entry.id: (tier, next((tier_of[each] for each in entry.person_ids if each in tier_of), None))
            for tier, entry in _entries_by_tier(season)
        }
    return {entry: "promoted" if to < was else "relegated" for entry, (was, to) in went.items() if to and to != was}


def roll_over(
    actor: Person,
    season: Season,
    outline: Outline,
    first_round_at: datetime,
    chosen: Sequence[Move],
    now: datetime,
    timing: str | None = None,
) -> Season:
    """Opens the next season with the chosen pairs in their divisions, all or nothing."""
    clubs.require_organiser(actor, season.club_id)
    if already := following(season):
        return already
    tiers = divisions(season)
    if not tiers or any(division.status != TournamentStatus.FINISHED for division in tiers):
        raise Conflict("season_running", _("The next season can be opened once every division has finished."))
    plan = replace(tiers[0].plan, first_round_at=first_round_at, check_in_opens_at=None)
    plan = plan.changed({"timing": timing or plan.timing})
    successor = create(actor, season.club, outline, plan, now)
    successor.previous_id = season.id
    new_tiers = divisions(successor)
    # By name alone, a guest would be taken for a member of the same name who has joined since.
    known = {
        each.name: each for tier in tiers for entry in entries.of(tier) for each in entry.people if not each.is_deleted
    }
    for row, move in enumerate(chosen, 1):
        if move.division is None:
            continue
        with refusals_about(_("Row %(number)d", number=row)):
            if move.division > len(new_tiers):
                raise Refusal("no_such_division", _("The new season has no such division."))
            people = [known.get(name) or clubs.player_named(season.club_id, name, now) for name in move.players]
            entries.enter_people(actor, new_tiers[move.division - 1], move.name, people, now)
    return successor


def _entries_by_tier(season: Season) -> list[tuple[int, overview.Listed]]:
    tiers = enumerate(divisions(season), 1)
    return [(tier, entry) for tier, division in tiers for entry in overview.of(division).entries.values()]


def _check_dates(starts_on: date, ends_on: date) -> None:
    if ends_on < starts_on:
        raise Refusal("ends_before_it_starts", _("The season cannot end before it starts."))


def _with_suffix(name: str, suffix: str) -> str:
    return name[: NAME_LENGTH - len(suffix)] + suffix
