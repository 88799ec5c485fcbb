from flask import Blueprint, Response, flash, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access, clubs, logos
from league.accounts.models import Club
from league.core.confirming import require_confirmation
from league.core.db import find, not_found, transaction
from league.core.errors import Refusal

pages = Blueprint("logo", __name__, url_prefix="/clubs/<club_id>")


@pages.get("/logo.png")
def show(club_id: str) -> Response:
    if (club := find(Club, club_id)).logo is None:
        raise not_found()
    is_current = request.args.get("mark") == club.logo_mark
    kept = "public, max-age=31536000, immutable" if is_current else "no-cache"
    return Response(club.logo, mimetype="image/png", headers={"Cache-Control": kept})


@pages.post("/settings/logo")
def change(club_id: str) -> ResponseReturnValue:
    actor, upload = access.signed_in(), request.files.get("file")
    clubs.require_organiser(actor, find(Club, club_id).id)
    try:
        logo = logos.drawn_from(upload.read() if upload else b"")
    except Refusal as refusal:
        flash(refusal.message, "bad")
    else:
        with transaction():
            logos.change(actor, find(Club, club_id), logo)
    return redirect(url_for("clubs.settings", club_id=club_id))


@pages.post("/settings/logo/remove")
def remove(club_id: str) -> ResponseReturnValue:
    with transaction():
        logos.change(access.signed_in(), find(Club, club_id), None)
        require_confirmation(_("Remove the logo?"), [_("This cannot be undone.")], _("Remove the logo"))
    return redirect(url_for("clubs.settings", club_id=club_id))
