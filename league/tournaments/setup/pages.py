"""Creating a tournament, and running it as a whole."""

from dataclasses import replace
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access, clubs
from league.accounts.models import Club
from league.core.config import config
from league.core.confirming import require_confirmation
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import refusals_shown_on
from league.tournaments import overview
from league.tournaments.about import details
from league.tournaments.entries import operations as entries
from league.tournaments.forms import ReasonForm
from league.tournaments.models import Season, Tournament, TournamentStatus
from league.tournaments.pages import frame
from league.tournaments.pages.confirming import confirmed_transaction
from league.tournaments.rounds import scheduling
from league.tournaments.seasons import operations as seasons
from league.tournaments.setup import estimates, reusing, undoing
from league.tournaments.setup import operations as setup
from league.tournaments.setup.forms import EveningForm, PlanForm, RuleSetForm, RunningForm, values_of

pages = Blueprint("setup", __name__)

_SUGGESTED = ("format", "deals", "rounds", "double")


@pages.route("/clubs/<club_id>/tournaments/new", methods=["GET", "POST"])
def create(club_id: str) -> ResponseReturnValue:
    club, actor = find(Club, club_id), access.signed_in()
    clubs.require_organiser(actor, club.id)
    evening = EveningForm(request.args)
    suggested = estimates.suggest(evening.data["pairs"], 60 * evening.data["hours"]) if evening.is_filled() else None
    saved = reusing.rule_sets(club.id)
    chosen = next((each for each in saved if each.id == request.args.get("rule_set")), None)
    shown = {name: suggested.as_json()[name] for name in _SUGGESTED} if suggested else {}
    form = PlanForm.showing(seasons.of_club(club.id), values_of(chosen.plan) if chosen else shown)
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            tournament = setup.create(actor, club, form.data["name"], form.plan(), utc_now(), _season(form))
            details.change(actor, tournament, {"clauses": chosen.clauses if chosen else ""})
            return frame.go_to("tournaments.show", tournament.id)
    return render_template(
        "tournaments/setup/plan.html",
        form=form,
        club=club,
        tournament=None,
        rule_sets=saved,
        chosen=chosen,
        last_event=reusing.last_event(club.id),
        evening=evening,
        estimate=suggested and estimates.of(suggested, evening.data["pairs"], utc_now(), config().zone),
    )


@pages.route("/tournaments/<tournament_id>/settings", methods=["GET", "POST"])
def revise(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    if tournament.status != TournamentStatus.OPEN:
        return _revise_once_started(tournament)
    shown = values_of(tournament.plan) | {"name": tournament.name, "season": tournament.season_id or ""}
    form = PlanForm.showing(seasons.of_club(tournament.club_id), shown)
    if form.validate_on_submit():
        with refusals_shown_on(form), confirmed_transaction(tournament, _("Change the settings?"), _("Save")):
            setup.revise(access.signed_in(), tournament, form.data["name"], form.plan(), _season(form), utc_now())
            return frame.go_to("tournaments.show", tournament_id)
    return render_template(
        "tournaments/setup/plan.html",
        form=form,
        club=tournament.club,
        tournament=tournament,
        cancel_form=ReasonForm(formdata=None, prefix="cancel"),
    )


@pages.post("/tournaments/<tournament_id>/start")
def start(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    with confirmed_transaction(
        tournament, _("Start without those who have not checked in?"), _("Start the tournament")
    ):
        setup.start(access.signed_in(), tournament, utc_now())
    return frame.go_to("rounds.draft" if tournament.draft else "tournaments.show", tournament_id)


@pages.post("/tournaments/<tournament_id>/<any(finish, cancel):verb>")
def cut_short(tournament_id: str, verb: str) -> ResponseReturnValue:
    tournament, form = frame.organised(tournament_id), ReasonForm(prefix=verb)
    operation, *asking = {
        "finish": (undoing.end_early, _("End it now?"), _("End it early"), _("The standings are final as they are.")),
        "cancel": (undoing.cancel, _("Cancel it?"), _("Cancel the tournament"), _("There will be no champion.")),
    }[verb]
    if form.validate_on_submit():
        with refusals_shown_on(form), confirmed_transaction(tournament, *asking):
            operation(access.signed_in(), tournament, utc_now(), reason=form.reason.data or "")
            return frame.go_to("tournaments.show", tournament_id)
    return _manage_page(tournament, **{verb: form})


@pages.post("/tournaments/<tournament_id>/<any(unstart, reopen):verb>")
def undo(tournament_id: str, verb: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    operation, *asking = {
        "unstart": (undoing.take_back_start, _("Take the start back?"), _("Take it back"), _("Entries open again.")),
        "reopen": (undoing.reopen, _("Reopen it?"), _("Reopen"), _("It goes on from where it was.")),
    }[verb]
    with confirmed_transaction(tournament, *asking):
        operation(access.signed_in(), tournament, utc_now())
    return frame.go_to("tournaments.show", tournament_id)


@pages.post("/tournaments/<tournament_id>/copy")
def copy(tournament_id: str) -> ResponseReturnValue:
    with transaction():
        copied = reusing.copy(access.signed_in(), find(Tournament, tournament_id), utc_now())
    flash(_("This is a copy, with the same settings and description, and no entries. Check its name and date."), "good")
    return frame.go_to("tournaments.show", copied.id)


@pages.route("/tournaments/<tournament_id>/rule-set", methods=["GET", "POST"])
def save_rule_set(tournament_id: str) -> ResponseReturnValue:
    tournament, form = frame.organised(tournament_id), RuleSetForm()
    if form.validate_on_submit():
        with refusals_shown_on(form):
            with transaction():
                name = reusing.save_rule_set(access.signed_in(), tournament, form.data["name"]).name
            flash(_("%(name)s is saved. You will find it when you open a new tournament.", name=name), "good")
            return frame.go_to("tournaments.show", tournament_id)
    return frame.render("tournaments/setup/rule_set.html", tournament, form=form)


@pages.post("/clubs/<club_id>/rule-sets/<rule_set_id>/delete")
def delete_rule_set(club_id: str, rule_set_id: str) -> ResponseReturnValue:
    with transaction():
        reusing.delete_rule_set(access.signed_in(), rule_set := reusing.rule_set_of(club_id, rule_set_id))
        told = [_("This cannot be undone."), _("Tournaments that were set up from it do not change.")]
        require_confirmation(_("Delete %(name)s?", name=rule_set.name), told, _("Delete the rule set"))
    return redirect(url_for(".create", club_id=club_id))


@pages.post("/tournaments/<tournament_id>/delete")
def delete(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    name, club_id = tournament.name, tournament.club_id
    with transaction():
        names = ", ".join(entry.name for entry in entries.of(tournament))
        undoing.delete_tournament(access.signed_in(), tournament, utc_now())
        told = [_("This cannot be undone."), *[_("These entries go with it: %(names)s.", names=names)] * bool(names)]
        require_confirmation(_("Delete %(name)s?", name=name), told, _("Delete the tournament"))
    flash(_("%(name)s is deleted.", name=name), "good")
    return redirect(url_for("clubs.show", club_id=club_id))


def _revise_once_started(tournament: Tournament) -> ResponseReturnValue:
    form = _running_form(tournament)
    if form.validate_on_submit():
        is_changed = "rounds" in form and form.rounds.data != form.rounds.object_data
        plan = replace(tournament.plan, rounds=form.rounds.data) if is_changed else tournament.plan
        plan = replace(plan, own_substitutes=form.own_substitutes.data or 0)
        with refusals_shown_on(form), confirmed_transaction(tournament, _("Change the settings?"), _("Save")):
            setup.revise(access.signed_in(), tournament, form.data["name"], plan, tournament.season, utc_now())
            return frame.go_to("tournaments.show", tournament.id)
    return _manage_page(tournament, settings=form)


def _running_form(tournament: Tournament, **options: Any) -> RunningForm:
    shown = {"rounds": scheduling.last_round(tournament), "own_substitutes": tournament.plan.own_substitutes}
    form = RunningForm(data={"name": tournament.name, **shown}, **options)
    if not tournament.format.pairs_by_round or tournament.cut_short:
        del form.rounds
    return form


def _manage_page(tournament: Tournament, **submitted: Any) -> str:
    blank = {
        "settings": _running_form(tournament, formdata=None),
        **{verb: ReasonForm(formdata=None, prefix=verb) for verb in ("finish", "cancel")},
    }
    has_results = any(fixture.outcome for fixture in overview.of(tournament).snapshot.fixtures)
    return frame.render(
        "tournaments/setup/manage.html",
        tournament,
        forms=blank | submitted,
        has_results=has_results,
        can_be_deleted=not (has_results or tournament.division) and undoing.can_be_deleted(tournament),
    )


def _season(form: PlanForm) -> Season | None:
    return find(Season, form.season.data) if form.season.data else None
