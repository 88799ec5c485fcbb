"""The review of a finished match. The page steps through the deals by itself, and fetches the analysis as it comes."""

from flask import Blueprint, render_template, request, url_for
from flask.typing import ResponseReturnValue

from league.accounts import access
from league.accounts.people import names_of
from league.analysis import queue, replaying, views
from league.core.db import find, transaction
from league.core.errors import Conflict, Refusal
from league.core.limits import too_many_requests, within
from league.core.times import utc_now
from league.tables import secrecy
from league.tables.computer import driver as computer
from league.tables.models import Match

pages = Blueprint("review", __name__)
_analysis = Blueprint("analysis", __name__, url_prefix="/matches/<match_id>/review/analysis")
pages.register_blueprint(_analysis)

# A whole club shares one address, so only a request that adds work counts.
NEW_ANALYSES_FROM_ONE_ADDRESS = "60 per 5 minutes"
MOVES_TRIED_FROM_ONE_ADDRESS = "3000 per 5 minutes"


@pages.get("/matches/<match_id>/review")
def show(match_id: str) -> ResponseReturnValue:
    match, visitor = find(Match, match_id), access.visitor()
    if not secrecy.is_public(match):
        return render_template("analysis/not_yet.html", match=match), Conflict.status
    deals, names = views.deals(match), names_of(match.players)
    return render_template(
        "analysis/page.html",
        match=match,
        names_by_id=names,
        review={
            "names": [names[player] for player in match.players],
            "seat": match.players.index(visitor.id) if visitor and visitor.id in match.players else 0,
            "deals": deals,
        },
        analysis_url=url_for(".analysis.progress", match_id=match.id),
    )


@pages.get("/matches/<match_id>/review/again/<int:number>/<int:at>")
def again(match_id: str, number: int, at: int) -> str:
    match = find(Match, match_id)
    moment, names = replaying.Moment.of(match, number, at), names_of(match.players)
    computer.warm_up()
    return render_template(
        "analysis/again.html",
        match=match,
        number=number,
        name=names[match.players[moment.seat]],
        review={"names": [names[player] for player in match.players], "seat": moment.seat, "deals": []},
        moment=moment,
        cards_played=max(at - len(moment.played.auction.calls), 0),
        step_url=url_for(".analysis.step", match_id=match.id, number=number, at=at),
    )


@_analysis.post("/again/<int:number>/<int:at>")
def step(match_id: str, number: int, at: int) -> views.View:
    moment, moves = replaying.Moment.of(find(Match, match_id), number, at), request.form.get("moves", "").split()
    if not within(MOVES_TRIED_FROM_ONE_ADDRESS, "moves tried", request.remote_addr or ""):
        raise too_many_requests()
    return replaying.step(moment, moves, lets_the_computer_move="go_on" in request.form)


@_analysis.get("")
def progress(match_id: str) -> views.View:
    return views.analysis(find(Match, match_id))


@_analysis.post("")
def ask(match_id: str) -> views.View:
    match = find(Match, match_id)
    if queue.not_asked_for(match):
        if not within(NEW_ANALYSES_FROM_ONE_ADDRESS, "analyses", request.remote_addr or ""):
            raise too_many_requests()
        with transaction(queue.SCOPE):
            queue.ask(match, utc_now())
    return views.analysis(match)


@_analysis.errorhandler(Refusal)
def _refused(refusal: Refusal) -> ResponseReturnValue:
    return refusal.as_json(), refusal.status
