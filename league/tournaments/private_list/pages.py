from typing import Any

from flask import Blueprint, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access
from league.core.db import transaction
from league.core.errors import Refusal, refusals_about
from league.core.web import page_number, page_slice
from league.tournaments.entries import operations as entries
from league.tournaments.models import Admission, Entry
from league.tournaments.pages import frame
from league.tournaments.private_list import operations as private_list
from league.tournaments.private_list.operations import Private

pages = Blueprint("private_list", __name__)


@pages.route("/tournaments/<tournament_id>/private", methods=["GET", "POST"])
def show(tournament_id: str) -> ResponseReturnValue:
    tournament, actor, fault = frame.organised(tournament_id), access.signed_in(), None
    if request.method == "POST":
        try:
            with transaction():
                listed = [entry for entry in entries.of(tournament) if f"was-note-{entry.id}" in request.form]
                for entry in listed:
                    with refusals_about(entry.name):
                        if changes := _changes(entry):
                            private_list.change(actor, entry, **changes)
        except Refusal as refusal:
            fault = refusal.message
        else:
            if len(listed) < sum(name.startswith("was-note-") for name in request.form):
                flash(_("An entry was removed meanwhile, so its row was not saved. The others were."), "warn")
            else:
                flash(_("Saved."), "good")
            return redirect(url_for(".show", tournament_id=tournament_id, **_filters()))
    known, listed = private_list.of(actor, tournament), entries.of(tournament)
    playing = [entry for entry in listed if entry.status == Admission.ENTERED]
    unpaid = [entry for entry in playing if not known.get(entry.id, Private()).is_paid]
    shown = unpaid if request.args.get("unpaid") else listed
    rows = [(entry, known.get(entry.id, Private())) for entry in shown[page_slice()]]
    return frame.render(
        "tournaments/private_list/page.html",
        tournament,
        rows=[
            (entry, _read(entry, "was-"), _read(entry))
            if fault and f"note-{entry.id}" in request.form
            else (entry, stored, stored)
            for entry, stored in rows
        ],
        fault=fault,
        unpaid=unpaid,
        playing_count=len(playing),
        page=page_number(),
        has_more=len(shown) > page_slice().stop,
        lengths=private_list.LENGTHS,
    )


def _read(entry: Entry, prefix: str = "") -> Private:
    is_paid, telephone, note = (request.form.get(f"{prefix}{name}-{entry.id}", "") for name in vars(Private()))
    return Private(bool(is_paid), telephone, note)


def _changes(entry: Entry) -> dict[str, object]:
    """Only what was touched on this page, whatever somebody else has saved since."""
    drawn = vars(_read(entry, "was-"))
    return {name: value for name, value in vars(_read(entry)).items() if value != drawn[name]}


def _filters() -> dict[str, Any]:
    return {name: request.args.get(name) for name in ("unpaid", "page")}
