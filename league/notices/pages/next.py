"""The card of what is next."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from league.accounts import access
from league.core.db import transaction
from league.core.times import utc_now
from league.core.web import next_page
from league.lobby import by_name
from league.notices import card

pages = Blueprint("next", __name__, url_prefix="/next")


@pages.get("")
def show() -> str:
    """The card alone, for the open page at ``next``. Only a page that someone was signed in at asks for it."""
    visitor, page = by_name.asker(), next_page()
    shown = card.for_page(visitor, page, utc_now()) if visitor else card.signed_out(page)
    return render_template("notices/card.html", card=shown)


@pages.post("/dismiss")
def dismiss() -> ResponseReturnValue:
    with transaction():
        card.dismiss(by_name.asker() or access.signed_in(), request.form.get("key", ""), utc_now())
    return redirect(next_page())
