"""The list of entries, and getting on it."""

from flask import Blueprint, redirect, url_for
from flask.typing import ResponseReturnValue

from league.accounts import access, clubs
from league.core.config import config
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import page_number, page_slice, refusals_shown_on
from league.tournaments.entries import operations as entries
from league.tournaments.entries import signing_up
from league.tournaments.entries.forms import EntryForm, JoinForm
from league.tournaments.entries.pages import namesakes
from league.tournaments.models import IN_THE_FIELD, Admission, Tournament, TournamentStatus
from league.tournaments.pages import frame
from league.tournaments.setup import estimates
from league.tournaments.setup import operations as setup

pages = Blueprint("field", __name__)


@pages.get("/tournaments/<tournament_id>/entries")
def show(tournament_id: str) -> str:
    return page(find(Tournament, tournament_id))


@pages.post("/tournaments/<tournament_id>/entries")
def enter(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    form = _entry_form(tournament)
    if form.validate_on_submit():
        players = [form.data[name] for name in ("first", "second") if name in form]
        with refusals_shown_on(form), transaction(), namesakes.warned_of(tournament.club_id, players):
            entries.enter(access.signed_in(), tournament, form.data.get("name") or "", players, utc_now())
            return redirect(url_for("field.show", tournament_id=tournament_id, _anchor="enter"))
    return page(tournament, entry_form=form)


@pages.post("/tournaments/<tournament_id>/join")
def join(tournament_id: str) -> ResponseReturnValue:
    tournament, actor, form = find(Tournament, tournament_id), access.signed_in(), JoinForm(prefix="join")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            signing_up.sign_up(actor, tournament, form.name.data or "", form.partner.data or "", utc_now())
            return frame.go_to("tournaments.show", tournament_id)
    return page(tournament, join_form=form)


def page(tournament: Tournament, entry_form: EntryForm | None = None, join_form: JoinForm | None = None) -> str:
    listed, plan = entries.of(tournament), tournament.plan
    field = [entry for entry in listed if entry.status in IN_THE_FIELD]
    is_seeded = tournament.status != TournamentStatus.OPEN or plan.seeding == "hand"
    return frame.render(
        "tournaments/entries/field.html",
        tournament,
        field=setup.in_seeding_order(field) if is_seeded else field,
        page=page_number(),
        shown=page_slice(),
        outside={status: [entry for entry in listed if entry.status == status] for status in Admission},
        entry_form=entry_form or _entry_form(tournament),
        join_form=join_form or JoinForm(prefix="join"),
        is_check_in_open=plan.check_in_opens_at is not None and plan.check_in_opens_at <= utc_now(),
        are_entries_closed=signing_up.is_closed(tournament, utc_now()),
        estimate=estimates.of(plan, len(field), utc_now(), config().zone),
        club_names=clubs.player_names(tournament.club_id),
        insiders=clubs.insiders(tournament.club_id, {person.id for entry in field for person in entry.people}),
    )


def _entry_form(tournament: Tournament) -> EntryForm:
    form = EntryForm(prefix="entry")
    if tournament.format.players_per_entry == 1:
        del form.second, form.name
    return form
