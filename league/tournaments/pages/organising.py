"""Creating a tournament, and running it as a whole."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from league.accounts import access, clubs
from league.accounts.models import Club
from league.config import config
from league.db import find, transaction
from league.times import utc_now
from league.tournaments import estimates, formats, operations, overview, pairings, review, scheduling, seasons
from league.tournaments.forms import RoundTimeForm, SwapForm
from league.tournaments.models import Entry, Season, Stage, Tournament
from league.tournaments.pages import frame
from league.tournaments.plan_form import EveningForm, PlanForm, values_of
from league.web import options, refusals_shown_on

pages = Blueprint("organising", __name__)

_SUGGESTED = ("format", "deals", "rounds", "double")


@pages.route("/clubs/<club_id>/tournaments/new", methods=["GET", "POST"])
def create(club_id: str) -> ResponseReturnValue:
    club, actor = find(Club, club_id), access.signed_in()
    clubs.require_organiser(actor, club.id)
    evening = EveningForm(request.args)
    suggested = estimates.suggest(evening.data["pairs"], 60 * evening.data["hours"]) if evening.is_filled() else None
    form = PlanForm.showing(
        seasons.of_club(club.id), {name: getattr(suggested, name) for name in _SUGGESTED} if suggested else {}
    )
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            tournament = operations.create(actor, club, form.data["name"], form.plan(), utc_now(), _season(form))
            return frame.go_to("tournaments.show", tournament.id)
    return render_template(
        "tournaments/plan.html",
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
            operations.revise(access.signed_in(), tournament, form.data["name"], form.plan(), _season(form))
            return frame.go_to("tournaments.show", tournament_id)
    return render_template("tournaments/plan.html", form=form, club=tournament.club, tournament=tournament)


@pages.post("/tournaments/<tournament_id>/start")
def start(tournament_id: str) -> ResponseReturnValue:
    with transaction():
        tournament = find(Tournament, tournament_id)
        operations.start(access.signed_in(), tournament, utc_now())
    return frame.go_to("organising.draft" if tournament.draft else "tournaments.show", tournament_id)


@pages.route("/tournaments/<tournament_id>/times", methods=["GET", "POST"])
def times(tournament_id: str) -> ResponseReturnValue:
    tournament, form = frame.organised(tournament_id), RoundTimeForm()
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            scheduling.set_round_time(access.signed_in(), tournament, form.data["round"], form.data["time"], utc_now())
            return frame.go_to("organising.times", tournament_id)
    event = overview.of(tournament).event
    is_playable = tournament.status != Stage.OPEN or len(event.entrants) >= tournament.format.min_entries
    last = formats.planned_rounds(event.settings, len(event.entrants)) if is_playable else 1
    return frame.render("times", tournament, form=form, times=pairings.round_times(tournament, range(1, last + 1)))


@pages.route("/tournaments/<tournament_id>/draft", methods=["GET", "POST"])
def draft(tournament_id: str) -> ResponseReturnValue:
    tournament, form = frame.organised(tournament_id), SwapForm()
    form.one.choices = form.other.choices = options(
        {each.id: each.name for each in overview.of(tournament).entries.values()}
    )
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            review.swap(access.signed_in(), tournament, find(Entry, form.one.data), find(Entry, form.other.data))
            return frame.go_to("organising.draft", tournament_id)
    return frame.render(
        "draft", tournament, form=form, fixtures=review.drafted(tournament), mark=review.mark(tournament)
    )


@pages.post("/tournaments/<tournament_id>/draft/publish")
def publish(tournament_id: str) -> ResponseReturnValue:
    with transaction():
        review.publish(access.signed_in(), find(Tournament, tournament_id), request.form.get("mark", ""), utc_now())
    return frame.go_to("tournaments.show", tournament_id)


def _season(form: PlanForm) -> Season | None:
    return find(Season, form.season.data) if form.season.data else None
