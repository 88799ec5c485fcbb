"""The director's one screen."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from league.accounts import access
from league.db import find, transaction
from league.tables import downtime
from league.times import utc_now
from league.tournaments import desk, desk_board, pauses
from league.tournaments.forms import AnnouncementForm
from league.tournaments.models import Tournament
from league.tournaments.pages import frame
from league.web import page_number, page_slice, refusals_shown_on

pages = Blueprint("desk", __name__, url_prefix="/tournaments/<tournament_id>/desk")


@pages.route("", methods=["GET", "POST"])
def show(tournament_id: str) -> ResponseReturnValue:
    tournament, form, page = frame.organised(tournament_id), AnnouncementForm(), page_number()
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            desk.make_announcement(access.signed_in(), tournament, form.data["text"], utc_now())
            return frame.go_to("desk.show", tournament_id)
    cards = desk_board.cards(tournament, utc_now())
    return frame.render(
        "desk",
        tournament,
        form=form,
        cards=cards[page_slice()],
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
    with transaction():
        operation = pauses.pause_round if verb == "pause" else pauses.resume_round
        operation(actor, find(Tournament, tournament_id), now)
    return frame.go_to("desk.show", tournament_id)
