"""Importing a list: upload or paste, preview, confirm."""

import binascii
from base64 import urlsafe_b64decode, urlsafe_b64encode

from flask import Blueprint, abort, flash, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import FileField, TextAreaField

from league.accounts import access
from league.core.db import transaction
from league.core.times import utc_now
from league.tournaments.models import Tournament
from league.tournaments.pages import frame
from league.tournaments.rosters import operations as rosters
from league.tournaments.rosters import preview
from league.tournaments.rosters.faults import Refused

pages = Blueprint("roster", __name__)


class RosterForm(FlaskForm):
    file = FileField(_l("An Excel or CSV file"), render_kw={"accept": ".xlsx,.csv,.tsv,.txt"})
    text = TextAreaField(_l("Or paste the rows here"), render_kw={"rows": 7, "spellcheck": "false", "wrap": "off"})


@pages.route("/tournaments/<tournament_id>/roster", methods=["GET", "POST"])
def upload(tournament_id: str) -> str:
    tournament, form = frame.organised(tournament_id), RosterForm()
    if not form.validate_on_submit():
        return _page(tournament, form)
    file = request.files.get("file")
    data = file.read() if file else (form.text.data or "").encode()
    try:
        roster = rosters.read(data, tournament)
    except Refused as refused:
        return _page(tournament, form, refused)
    previewed = preview.of(roster, tournament)
    if previewed.faults:
        return _page(tournament, form, Refused(previewed.faults))
    # The list travels with the confirmation, so the server keeps nothing between the two steps.
    carried = urlsafe_b64encode(data).decode()
    return frame.render(
        "tournaments/rosters/preview.html",
        tournament,
        preview=previewed,
        passed_over=roster.passed_over,
        carried=carried,
    )


@pages.post("/tournaments/<tournament_id>/roster/confirm")
def confirm(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    try:
        roster = rosters.read(urlsafe_b64decode(request.form["list"].encode()), tournament)
        with transaction():
            entered = rosters.enter(access.signed_in(), tournament, roster, utc_now())
        flash(_("Entries added from the list: %(count)d.", count=len(entered)), "good")
    except binascii.Error:
        abort(400)
    except rosters.AlreadyEntered:
        flash(_("Everyone on that list is entered."), "good")
    except Refused as refused:
        return _page(tournament, RosterForm(), refused)
    return frame.go_to("field.show", tournament_id)


def _page(tournament: Tournament, form: RosterForm, refused: Refused | None = None) -> str:
    return frame.render("tournaments/rosters/upload.html", tournament, form=form, refused=refused)
