"""The lists of a profile."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Select, func, select
from sqlalchemy.orm import aliased, joinedload, selectinload

from league.accounts.models import Club, Membership, Person
from league.accounts.people import ids_of
from league.core.db import db
from league.ratings.models import SITE, CareerLine, LedgerLine, Rating
from league.tables.models import Match
from league.tournaments.models import EntryPlayer, Tournament


def matches(person: Person) -> Select[Any]:
    """Ended matches, the latest first. Each row has Match, seat, its tournament, and any change in the site's Elo."""
    rated = (LedgerLine.scope == SITE) & (LedgerLine.sequence == Match.sequence) & (LedgerLine.seat == CareerLine.seat)
    columns: list[Any] = [Match, CareerLine.seat, Tournament.name.label("event"), LedgerLine.change]
    return (
        select(*columns)
        .select_from(CareerLine)
        .join(Match, Match.id == CareerLine.match_id)
        .outerjoin(Tournament, Tournament.id == Match.tournament_id)
        .outerjoin(LedgerLine, rated)
        .where(CareerLine.person_id.in_(ids_of(person)))
        .options(joinedload(Match.shuffle), selectinload(Match.seats))
        .order_by(CareerLine.ended_at.desc(), Match.sequence.desc())
    )


def seated_at(tables: Iterable[Match]) -> dict[str, Person]:
    """By the id on the seat: a merged guest's gives whoever they were merged into."""
    seated, ids = aliased(Person), {player for match in tables for player in match.players}
    today = select(seated.id, Person).join(Person, Person.id == func.coalesce(seated.merged_into, seated.id))
    return dict(db.session.execute(today.where(seated.id.in_(ids))).all())


def titles(person: Person) -> Select[Any]:
    """Tournaments and divisions won, the latest first."""
    won = (Tournament.id == EntryPlayer.tournament_id) & (Tournament.champion_id == EntryPlayer.entry_id)
    theirs = select(Tournament).join(EntryPlayer, won).where(EntryPlayer.person_id == person.id)
    return theirs.options(joinedload(Tournament.club)).order_by(Tournament.finished_at.desc(), Tournament.id)


def clubs(person: Person) -> Select[Any]:
    """Where the person is a member or a guest, the most played first. Each row has Club, and Rating or None."""
    joined = select(Membership.club_id).where(Membership.person_id == person.id)
    rated = (Rating.scope == Club.id) & (Rating.person_id == person.id) & (Rating.matches > 0)
    columns: list[Any] = [Club, Rating]
    theirs = select(*columns).outerjoin(Rating, rated).where(Club.id.in_(joined) | (Club.id == (person.guest_of or "")))
    return theirs.order_by(Rating.matches.desc().nulls_last(), Club.sort_name, Club.id)
