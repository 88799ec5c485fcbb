"""The rounds' times, and pairings that wait to be published."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access
from league.core.db import find, transaction
from league.core.locks import Scope
from league.core.times import utc_now
from league.core.web import options, refusals_shown_on
from league.tournaments import overview
from league.tournaments.models import Entry, Tournament
from league.tournaments.pages import frame
from league.tournaments.pages.confirming import confirmed_transaction
from league.tournaments.rounds import drafts, pairings, scheduling
from league.tournaments.rounds.forms import RoundTimeForm, SwapForm

pages = Blueprint("rounds", __name__)


@pages.route("/tournaments/<tournament_id>/times", methods=["GET", "POST"])
def times(tournament_id: str) -> ResponseReturnValue:
    tournament, form = frame.organised(tournament_id), RoundTimeForm()
    if form.validate_on_submit():
        with refusals_shown_on(form), confirmed_transaction(tournament, _("Move the round?"), _("Move it")):
            scheduling.set_round_time(access.signed_in(), tournament, form.data["round"], form.data["time"], utc_now())
            return frame.go_to("rounds.times", tournament_id)
    last = scheduling.last_round(tournament)
    return frame.render(
        "tournaments/rounds/times.html",
        tournament,
        form=form,
        times=pairings.round_times(tournament, range(1, last + 1)),
    )


@pages.route("/tournaments/<tournament_id>/draft", methods=["GET", "POST"])
def draft(tournament_id: str) -> ResponseReturnValue:
    tournament, form = frame.organised(tournament_id), SwapForm()
    form.one.choices = form.other.choices = options(
        {each.id: each.name for each in overview.of(tournament).entries.values()}
    )
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction(Scope(tournament_id)):
            drafts.swap(access.signed_in(), tournament, find(Entry, form.one.data), find(Entry, form.other.data))
            return frame.go_to("rounds.draft", tournament_id)
    return frame.render(
        "tournaments/rounds/draft.html",
        tournament,
        form=form,
        fixtures=drafts.drafted(tournament),
        mark=drafts.mark(tournament),
    )


@pages.post("/tournaments/<tournament_id>/draft/publish")
def publish(tournament_id: str) -> ResponseReturnValue:
    with transaction(Scope(tournament_id)):
        drafts.publish(access.signed_in(), find(Tournament, tournament_id), request.form.get("mark", ""), utc_now())
    return frame.go_to("tournaments.show", tournament_id)
