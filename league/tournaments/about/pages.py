"""Describing an event, and printing its regulation."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from league.accounts import access
from league.core.db import find, transaction
from league.core.web import refusals_shown_on
from league.tournaments.about import details
from league.tournaments.about.formatting import formatted
from league.tournaments.about.forms import DetailsForm
from league.tournaments.hall.pages import frame as hall_frame
from league.tournaments.models import Tournament
from league.tournaments.pages import frame
from league.tournaments.standings import places

pages = Blueprint("about", __name__, url_prefix="/tournaments/<tournament_id>")
pages.add_app_template_filter(formatted)


@pages.route("/about", methods=["GET", "POST"])
def edit(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    form = DetailsForm(data=details.of(tournament))
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            details.change(access.signed_in(), tournament, form.data)
            return frame.go_to("tournaments.show", tournament_id)
    return frame.render("tournaments/about/edit.html", tournament, form=form)


@pages.get("/print/regulation")
def regulation(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    tiebreaks = places.tiebreaks_of(tournament.plan.settings())
    return hall_frame.render("tournaments/about/regulation.html", tournament, tiebreaks=tiebreaks)
