"""A club of computer players, whose every match is really played, through the operations that people use."""

import secrets
import time
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import chain, count

from sqlalchemy import select

from engine import view as game_view
from engine.bots import levels
from engine.rules import Rules
from league import settlement
from league.accounts import clubs, people
from league.accounts.models import Club, Person
from league.core.config import config
from league.core.db import db, transaction
from league.core.times import utc_now
from league.ratings import boards
from league.tables import event_store
from league.tables.commands import fair_shuffle, moves
from league.tables.models import Match, MatchStatus
from league.tables.state import Table
from league.tournaments import revisions
from league.tournaments.entries import operations as entries
from league.tournaments.models import Season, Tournament, TournamentStatus
from league.tournaments.plan import WEEK_MINUTES, Plan
from league.tournaments.seasons import operations as seasons
from league.tournaments.setup import operations as setup

CLUB = "Demo: bilgisayar oyuncuları / computer players"
ORGANISER = "Bot Hakem"
MEDIUM = ("Çınar", "Ihlamur", "Meşe", "Zeytin", "Söğüt", "Sedir", "Ladin", "Ceviz")  # the others are easy
PAIRS = (
    ("Çınar", "Ihlamur"),
    ("Meşe", "Kestane"),
    ("Defne", "Zeytin"),
    ("Ardıç", "Servi"),
    ("Kavak", "Söğüt"),
    ("Sedir", "Ladin"),
    ("İncir", "Dut"),
    ("Ceviz", "Badem"),
)
LEAGUE_SIZE = 6
_A_MOVE = timedelta(seconds=5)


def build(now: datetime) -> Iterator[str]:
    """A season that ended this week, its duplicate evening, and a cup at its semi-finals. Yields each stage's name."""
    evening = now.astimezone(config().zone).replace(hour=20, minute=0, second=0, microsecond=0).astimezone(UTC)
    first_night = evening - timedelta(days=1, weeks=LEAGUE_SIZE - 2)
    # The settler is told what time it is, where it would read the wall clock.
    with event_store.awaits_settling.muted(), revisions.awaits_advancing.muted():
        with transaction():
            season = _found_the_club(first_night, now)
        yield "the season"
        _play(seasons.divisions(season)[0], first_night)
        yield "a duplicate evening"
        plan = Plan(format="swiss", rounds=2, duplicate=True, ranked_by="matchpoints")
        _play(_open("Duplike akşamı (demo)", plan, now - timedelta(hours=4), season), now - timedelta(hours=4))
        yield "the cup's first round"
        _play(_open_a_cup(now - timedelta(hours=1)), now - timedelta(hours=1), matches=len(PAIRS) // 2)
    settlement.settle(now)
    with transaction():
        boards.close_past_weeks(now)


def keep_playing() -> None:
    """There are always tables to watch: when a cup is won, another begins."""
    revisions.bumped.connect(_open_a_cup_if_none_is_on)
    _open_a_cup_if_none_is_on()


def _open_a_cup_if_none_is_on(_changed: str | None = None) -> None:
    running = select(Tournament.id).where(
        Tournament.club_id == _club().id, Tournament.status == TournamentStatus.RUNNING
    )
    if db.session.scalar(running.limit(1)) is None:
        _open_a_cup(utc_now())


def _found_the_club(first_night: datetime, now: datetime) -> Season:
    founded = first_night - timedelta(days=1)
    organiser = _account(ORGANISER, None, founded)
    club = clubs.found(organiser, CLUB, founded)
    for name in chain(*PAIRS):
        clubs.join(_account(f"Bot {name}", "medium" if name in MEDIUM else "easy", founded), club, founded)
    outline = seasons.Outline("Sezon (demo)", founded.date(), now.date(), divisions=1, movers=0)
    plan = Plan(first_round_at=first_night, round_every_minutes=WEEK_MINUTES)
    season = seasons.create(organiser, club, outline, plan, founded)
    _enter(seasons.divisions(season)[0], PAIRS[:LEAGUE_SIZE], founded)
    seasons.start(organiser, season, founded)
    return season


def _account(name: str, level: str | None, now: datetime) -> Person:
    """With no password, so that nobody can sign in as it."""
    person = Person(name=name, login=people.login_of(name), computer_level=level, created_at=now)
    db.session.add(person)
    db.session.flush()
    return person


def _open_a_cup(now: datetime) -> Tournament:
    return _open("Kupa (demo)", Plan(format="knockout", rules=Rules(5), third_place=True, seeding="elo"), now)


def _open(name: str, plan: Plan, now: datetime, season: Season | None = None) -> Tournament:
    with transaction():
        tournament = setup.create(_organiser(), _club(), name, plan, now, season)
        _enter(tournament, PAIRS, now)
        setup.start(_organiser(), tournament, now)
    return tournament


def _enter(tournament: Tournament, pairs: Sequence[tuple[str, str]], now: datetime) -> None:
    for first, second in pairs:
        entries.enter(_organiser(), tournament, "", [f"Bot {first}", f"Bot {second}"], now)


def _play(tournament: Tournament, now: datetime, matches: int | None = None) -> None:
    """Round after round, until the tournament is over or that many matches have been played."""
    ready = select(Match.id).where(Match.tournament_id == tournament.id, Match.status == MatchStatus.READY)
    while matches is None or matches > 0:
        settlement.settle(now)
        if not (match_ids := db.session.scalars(ready).all()):
            if tournament.due_at is None:
                return
            now = tournament.due_at
            continue
        with transaction():
            for match_id in match_ids:
                fair_shuffle.contribute_for_computers(event_store.load(match_id), now)
            now = max(_play_out(event_store.load(match_id), now) for match_id in match_ids)
        matches = matches and matches - len(match_ids)


def _play_out(table: Table, began: datetime) -> datetime:
    for number in count(1):
        now = began + number * _A_MOVE
        if table.game is None or (seat := table.game.actor) is None:
            break
        level, view = table.terms.levels[seat] or "", game_view.view(table.game, seat)
        action = levels.choose(level, view, seed=secrets.randbits(32), clock=time.process_time)
        table = moves.act(table, table.terms.players[seat], table.version, action, now)
    return now


def _club() -> Club:
    return clubs.memberships_of(_organiser())[0].club


def _organiser() -> Person:
    organiser = people.account_named(ORGANISER)
    assert organiser
    return organiser
