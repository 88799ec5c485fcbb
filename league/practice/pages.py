"""Practice against the computer, with or without an account."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import lazy_gettext as _l
from wtforms import RadioField

from engine.rules import STANDARD
from league.accounts import access, visitors
from league.accounts.models import Person
from league.core.db import db, transaction
from league.core.limits import new_practice
from league.core.process import process
from league.core.times import utc_now
from league.core.web import options, refusals_shown_on
from league.practice import operations as practice
from league.tables.computer import driver as computer
from league.tables.models import Match, MatchStatus
from league.tables.rules_form import RulesForm, as_posted

pages = Blueprint("practice", __name__, url_prefix="/practice")
pages.add_app_template_global(lambda: as_posted(STANDARD), "standard_rules")

LEVELS = {"easy": _l("Easy"), "medium": _l("Medium"), "hard": _l("Hard")}
_RECENT_SHOWN = 10


class PracticeForm(RulesForm):
    level = RadioField(_l("Computer players"), choices=options(LEVELS), default="medium")


@pages.route("", methods=["GET", "POST"])
@new_practice
def index() -> ResponseReturnValue:
    form, player_id = PracticeForm(), access.player_id()
    unfinished = practice.in_progress(player_id)
    if form.validate_on_submit():
        if unfinished and unfinished.status == MatchStatus.PLAYING and request.form.get("stops") != unfinished.id:
            choices = {"level": form.level.data, **as_posted(form.rules)}
            return render_template("practice/stop_first.html", unfinished=unfinished, choices=choices)
        with refusals_shown_on(form):
            process().computer_pool.require_room()
            with transaction():
                now = utc_now()
                player = (player_id and db.session.get(Person, player_id)) or visitors.newcomer(now)
                match_id = practice.begin(player, form.level.data, form.rules, now)
            access.keep_seat_for(player)
            computer.warm_up()
            return redirect(url_for("tables.show", match_id=match_id))
    played = practice.matches_of(player_id or "").where(Match.ending.is_not(None)).limit(_RECENT_SHOWN)
    recent = [match for match in db.session.scalars(played) if match.was_locked]
    return render_template(
        "practice/index.html",
        form=form,
        recent=recent,
        unfinished_practice=unfinished,
        days_kept=practice.VISITORS_KEPT.days,
    )
