"""Importing a list: upload or paste, put it right in the preview, confirm."""

from functools import partial

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import FileField, TextAreaField

from league.accounts import access
from league.core.db import transaction
from league.core.errors import Conflict
from league.core.times import utc_now
from league.tournaments.models import Tournament
from league.tournaments.pages import frame
from league.tournaments.rosters import corrections, preview, preview_page
from league.tournaments.rosters import operations as rosters
from league.tournaments.rosters.faults import Refused
from league.tournaments.rosters.listings import Roster

pages = Blueprint("roster", __name__)


class RosterForm(FlaskForm):
    file = FileField(_l("An Excel or CSV file"), render_kw={"accept": ".xlsx,.csv,.tsv,.txt"})
    text = TextAreaField(_l("Or paste the rows here"), render_kw={"rows": 7, "spellcheck": "false", "wrap": "off"})


@pages.route("/tournaments/<tournament_id>/roster", methods=["GET", "POST"])
def upload(tournament_id: str) -> str:
    tournament, form = frame.organised(tournament_id), RosterForm()
    if not form.validate_on_submit():
        return _upload_page(tournament, form)
    try:
        if "list" in request.form:
            return _preview_page(tournament, *_corrected(tournament))
        file = request.files.get("file")
        data = file.read() if file else (form.text.data or "").encode()
        return _preview_page(tournament, data, rosters.read(data, tournament), 1)
    except Refused as refused:
        return _upload_page(tournament, form, refused)


@pages.post("/tournaments/<tournament_id>/roster/confirm")
def confirm(tournament_id: str) -> ResponseReturnValue:
    tournament = frame.organised(tournament_id)
    try:
        data, roster, page = _corrected(tournament)
    except Refused as refused:
        return _upload_page(tournament, RosterForm(), refused)
    try:
        with transaction():
            entered = rosters.enter(access.signed_in(), tournament, roster, utc_now(), request.form.get("seen"))
        flash(_("Entries added from the list: %(count)d.", count=len(entered)), "good")
    except rosters.AlreadyEntered:
        flash(_("Everyone on that list is entered."), "good")
    except Refused:
        return _preview_page(tournament, data, roster, page, _("Nobody was entered. Mend the list and try again."))
    except Conflict as conflict:
        return _preview_page(tournament, data, roster, page, conflict.message)
    return frame.go_to("field.show", tournament_id)


def _corrected(tournament: Tournament) -> tuple[bytes, Roster, int]:
    """The list that came back from a preview, and the page of it to show."""
    data, correct, page = corrections.unpacked_file(request.form["list"]), None, 1
    if "choices" in request.form:
        shown, page = corrections.unpacked_choices(request.form["choices"])
        correct = partial(corrections.apply, shown=shown, page=page, form=request.form)
    return data, rosters.read(data, tournament, correct), request.form.get("page", page, int)


def _preview_page(tournament: Tournament, data: bytes, roster: Roster, page: int, refusal: str | None = None) -> str:
    shown = preview_page.of(roster, preview.of(roster, tournament), page)
    file = corrections.packed_file(data)
    return frame.render(
        "tournaments/rosters/preview.html", tournament, form=RosterForm(), file=file, refusal=refusal, **shown
    )


def _upload_page(tournament: Tournament, form: RosterForm, refused: Refused | None = None) -> str:
    return frame.render("tournaments/rosters/upload.html", tournament, form=form, refused=refused)
