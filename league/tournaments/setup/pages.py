"""Creating a tournament, and running it as a whole."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from league.accounts import access, clubs
from league.accounts.models import Club
from league.core.config import config
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import refusals_shown_on
from league.tournaments.models import Season, Tournament
from league.tournaments.pages import frame
from league.tournaments.seasons import operations as seasons
from league.tournaments.setup import estimates
from league.tournaments.setup import operations as setup
from league.tournaments.setup.forms import EveningForm, PlanForm, values_of

pages = Blueprint("setup", __name__)

_SUGGESTED = ("format", "deals", "rounds", "double")


@pages.route("/clubs/<club_id>/tournaments/new", methods=["GET", "POST"])
def create(club_id: str) -> ResponseReturnValue:
    club, actor = find(Club, club_id), access.signed_in()
    clubs.require_organiser(actor, club.id)
    evening = EveningForm(request.args)
    suggested = estimates.suggest(evening.data["pairs"], 60 * evening.data["hours"]) if evening.is_filled() else None
    form = PlanForm.showing(
        seasons.of_club(club.id), {name: suggested.as_json()[name] for name in _SUGGESTED} if suggested else {}
    )
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            tournament = setup.create(actor, club, form.data["name"], form.plan(), utc_now(), _season(form))
            return frame.go_to("tournaments.show", tournament.id)
    return render_template(
        "tournaments/setup/plan.html",
        form=form,
        club=club,
        tournament=None,
        evening=evening,
        estimate=suggested and estimates.of(suggested, evening.data["pairs"], utc_now(), config().zone),
    )


@pages.route("/tournaments/<tournament_id>/settings", methods=["GET", "POST"])
def revise(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    form = PlanForm.showing(seasons.of_club(tournament.club_id), values_of(tournament))
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            setup.revise(access.signed_in(), tournament, form.data["name"], form.plan(), _season(form))
            return frame.go_to("tournaments.show", tournament_id)
    return render_template("tournaments/setup/plan.html", form=form, club=tournament.club, tournament=tournament)


@pages.post("/tournaments/<tournament_id>/start")
def start(tournament_id: str) -> ResponseReturnValue:
    with transaction():
        tournament = find(Tournament, tournament_id)
        setup.start(access.signed_in(), tournament, utc_now())
    return frame.go_to("rounds.draft" if tournament.draft else "tournaments.show", tournament_id)


def _season(form: PlanForm) -> Season | None:
    return find(Season, form.season.data) if form.season.data else None
