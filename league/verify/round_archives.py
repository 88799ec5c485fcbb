"""When a round's archive is owed."""

from datetime import datetime

from sqlalchemy import select

from league.core.db import db
from league.tables.models import UNFINISHED, Match
from league.tournaments import revisions
from league.tournaments.models import Pairing, Round, Tournament, TournamentStatus
from league.verify import publishing


def publish_owed(tournament: Tournament, now: datetime) -> bool:
    """A round's first archive waits for its matches, postponed ones apart. Any later change is published at once.

    Says whether a round was owed one.
    """
    in_tournament = select(Pairing.round).join(Pairing.match).where(Match.tournament_id == tournament.id).distinct()
    playing = set(db.session.scalars(in_tournament.where(Match.status.in_(UNFINISHED), ~Pairing.is_postponed)))
    with_matches = set(db.session.scalars(in_tournament))
    published = set(publishing.published_rounds([tournament.id]).get(tournament.id, ()))
    owed = select(Round).where(Round.tournament_id == tournament.id, Round.needs_archive).order_by(Round.number)
    rounds = [row for row in db.session.scalars(owed) if row.number in (with_matches - playing) | published]
    for row in rounds:
        row.needs_archive = False

    is_over = tournament.status == TournamentStatus.FINISHED
    numbers = [row.number for row in rounds] or ([max(published)] if is_over and published else [])
    for number in numbers:
        in_round = select(Pairing.id).filter_by(tournament_id=tournament.id, round=number)
        title, final = f"{tournament.name}, {number}. tur", is_over and number == numbers[-1]
        publishing.publish_round(tournament.id, number, title, db.session.scalars(in_round).all(), now, final=final)
        revisions.bump(tournament)
    return bool(rounds)
