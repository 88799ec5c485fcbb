"""Seasons: divisions that play a weekly fixture list, promotion and relegation, and a points race."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from flask_babel import gettext as _
from sqlalchemy import select
from sqlalchemy.orm import joinedload

from league.accounts import clubs
from league.accounts.models import Club, Person
from league.accounts.people import names_of
from league.core.config import config
from league.core.db import db
from league.core.errors import Conflict, Refusal, refusals_about
from league.core.names import NAME_LENGTH, alphabetical, checked_name
from league.tournaments import overview
from league.tournaments.entries import operations as entries
from league.tournaments.models import Admission, Entry, Season, Tournament, TournamentStatus
from league.tournaments.plan import Plan
from league.tournaments.setup import operations as setup

MAX_DIVISIONS = 12
CHAMPIONS_BONUS = 3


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


@dataclass(frozen=True)
class RaceRow:
    rank: int
    name: str
    points: int
    events: int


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
    if outline.ends_on < outline.starts_on:
        raise Refusal("ends_before_it_starts", _("The season cannot end before it starts."))
    if outline.divisions and not (
        plan.first_round_at
        and outline.starts_on <= plan.first_round_at.astimezone(config().zone).date() <= outline.ends_on
    ):
        raise Refusal("first_round_needed", _("Give the first fixtures a time within the season's dates."))
    name = checked_name(outline.name)
    season = Season(club=club, name=name, starts_on=outline.starts_on, ends_on=outline.ends_on, movers=outline.movers)
    db.session.add(season)
    for tier in range(1, outline.divisions + 1):
        suffix = " · " + _("Division %(number)d", number=tier)
        title = name[: NAME_LENGTH - len(suffix)] + suffix
        league = replace(plan, format="round_robin", pace="free")
        setup.create(actor, club, title, league, now, season).division = tier
    db.session.flush()
    return season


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


def roll_over(
    actor: Person, season: Season, outline: Outline, first_round_at: datetime, chosen: Sequence[Move], now: datetime
) -> Season:
    """Opens the next season with the chosen pairs in their divisions, all or nothing."""
    clubs.require_organiser(actor, season.club_id)
    if already := following(season):
        return already
    tiers = divisions(season)
    if not tiers or any(division.status != TournamentStatus.FINISHED for division in tiers):
        raise Conflict("season_running", _("The next season can be opened once every division has finished."))
    plan = replace(tiers[0].plan, first_round_at=first_round_at, check_in_opens_at=None)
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


def points_race(season: Season) -> list[RaceRow]:
    """By player, since pairs change: 1 for playing, 1 for each entry finished above, and a bonus for the champions."""
    points: Counter[str] = Counter()
    events: Counter[str] = Counter()
    for tournament in one_day_tournaments(season):
        if tournament.status != TournamentStatus.FINISHED or tournament.is_cancelled:
            continue
        seen = overview.of(tournament)
        ranks = sorted(placing.rank for placing in seen.placings)
        for placing in seen.placings:
            entry = seen.entries[placing.entry]
            if entry.status != Admission.DISQUALIFIED:
                beaten = len(ranks) - bisect_right(ranks, placing.rank)
                earned = 1 + beaten + CHAMPIONS_BONUS * (entry.id == tournament.champion_id)
                points.update(dict.fromkeys(entry.person_ids, earned))
                events.update(entry.person_ids)
    names, ranks_by_points = names_of(points), dict[int, int]()
    order = sorted(points, key=lambda person: (-points[person], alphabetical(names[person])))
    return [
        RaceRow(ranks_by_points.setdefault(points[person], place), names[person], points[person], events[person])
        for place, person in enumerate(order, 1)
    ]
