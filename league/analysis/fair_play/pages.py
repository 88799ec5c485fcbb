"""The organisers' private page. It changes no result, and tells nobody else."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from engine.bots.judging.evidence import FEWEST_DEALS
from league.accounts import access, clubs
from league.accounts.models import Club
from league.accounts.people import names_of
from league.analysis import queue
from league.analysis.fair_play import club as clubs_deals
from league.analysis.fair_play import pairs
from league.core import runtime
from league.core.db import db, find, transaction
from league.core.times import utc_now
from league.tables.models import Match
from league.tournaments.models import Pairing, Tournament

pages = Blueprint("fair_play", __name__, url_prefix="/clubs/<club_id>/fair-play")


@pages.get("")
def show(club_id: str) -> str:
    club = _organised(club_id)
    records = runtime.off_loop(pairs.records, list(clubs_deals.weighed(club.id)))
    flagged = {pair: record for pair, record in records.items() if record.is_flagged}
    cited = [match_id for record in flagged.values() for match_id, _deal, _card in record.to_look_at]
    places = select(Match.id, Tournament.name, Pairing.round).select_from(Pairing).join(Pairing.match)
    places = places.join(Tournament, Tournament.id == Pairing.tournament_id).where(Match.id.in_(cited))
    return render_template(
        "analysis/fair_play.html",
        club=club,
        membership=clubs.membership(access.visitor(), club.id),
        backlog=queue.backlog(clubs_deals.latest_matches(club.id)),
        flagged=flagged,
        others={pair: len(record) for pair, record in records.items() if pair not in flagged},
        names=names_of(player for pair in records for player in pair),
        places={row.id: row for row in db.session.execute(places)},
        fewest_deals=FEWEST_DEALS,
        matches_looked_at=clubs_deals.MATCHES_LOOKED_AT,
    )


@pages.post("")
def ask(club_id: str) -> ResponseReturnValue:
    club = _organised(club_id)
    with transaction(queue.SCOPE):
        queue.ask_in_the_background(clubs_deals.latest_matches(club.id), utc_now())
    return redirect(url_for(".show", club_id=club.id))


def _organised(club_id: str) -> Club:
    club = find(Club, club_id)
    clubs.require_organiser(access.signed_in(), club.id)
    return club
