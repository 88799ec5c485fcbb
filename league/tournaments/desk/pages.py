"""The director's one screen."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import StringField
from wtforms.validators import InputRequired, Length

from league.accounts import access
from league.core.db import find, transaction
from league.core.locks import Scope
from league.core.times import utc_now
from league.core.web import page_number, page_slice, refusals_shown_on
from league.tables.jobs import downtime
from league.tournaments.desk import board, held_up, open_windows, pauses
from league.tournaments.desk import operations as desk
from league.tournaments.models import Tournament
from league.tournaments.pages import frame
from league.tournaments.public_log import REASON_LENGTH

pages = Blueprint("desk", __name__, url_prefix="/tournaments/<tournament_id>/desk")


@pages.route("", methods=["GET", "POST"])
def show(tournament_id: str) -> ResponseReturnValue:
    tournament, form, page = frame.organised(tournament_id), AnnouncementForm(), page_number()
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction(Scope(tournament_id)):
            desk.make_announcement(access.signed_in(), tournament, form.data["text"], utc_now())
            return frame.go_to("desk.show", tournament_id)
    cards, week = board.cards(tournament, utc_now()), open_windows.of(tournament, utc_now())
    return frame.render(
        "tournaments/desk/page.html",
        tournament,
        form=form,
        cards=cards[page_slice()],
        held_up=held_up.tables(tournament, utc_now()) if page == 1 else [],
        week=week,
        efforts=open_windows.efforts(week.all),
        now=utc_now(),
        page=page,
        has_more=len(cards) > page_slice().stop,
        announcement=desk.latest_announcement(tournament),
        added_minutes=desk.ADDED_MINUTES,
        waiting_minutes=desk.WAITING_MINUTES,
    )


@pages.post("/<any(pause, resume):verb>")
def press(tournament_id: str, verb: str) -> ResponseReturnValue:
    actor, now = access.signed_in(), utc_now()
    downtime.keep_up(now)
    with transaction(Scope(tournament_id)):
        operation = pauses.pause_round if verb == "pause" else pauses.resume_round
        operation(actor, find(Tournament, tournament_id), now)
    return frame.go_to("desk.show", tournament_id)


@pages.post("/clear")
def clear_announcement(tournament_id: str) -> ResponseReturnValue:
    actor, seen = access.signed_in(), request.form.get("line", type=int)
    with transaction(Scope(tournament_id)):
        desk.clear_announcement(actor, find(Tournament, tournament_id), seen, utc_now())
    return frame.go_to("desk.show", tournament_id)


class AnnouncementForm(FlaskForm):
    text = StringField(_l("Announcement"), [InputRequired(), Length(max=REASON_LENGTH)])
