from dataclasses import replace

from flask import Blueprint
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import RadioField, StringField
from wtforms.validators import InputRequired, Length, NumberRange

from league.accounts import access
from league.core.db import transaction
from league.core.names import NAME_LENGTH
from league.core.times import utc_now
from league.core.web import WholeNumberField, options, refusals_shown_on
from league.tournaments import formats, overview, words
from league.tournaments.models import Tournament
from league.tournaments.pages import frame
from league.tournaments.setup.forms import choice
from league.tournaments.stages import chain
from league.tournaments.stages import operations as stages

pages = Blueprint("stages", __name__)


class StageForm(FlaskForm):
    purpose = choice(_l("What is it for?"), {"title": _l("The title"), "side": _l("A side competition")}, RadioField)
    name = StringField(_l("The stage's name"), [InputRequired(), Length(max=NAME_LENGTH // 2)])
    first = WholeNumberField(_l("From place"), [InputRequired(), NumberRange(1, 1024)])
    last = WholeNumberField(_l("To place"), [InputRequired(), NumberRange(2, 1024)])
    format = choice(_l("Format"), words.FORMATS, default="knockout")


@pages.route("/tournaments/<tournament_id>/stages", methods=["GET", "POST"])
def add(tournament_id: str) -> ResponseReturnValue:
    earlier = frame.organised(tournament_id)
    form = _form(earlier)
    if form.validate_on_submit():
        plan, places = (
            replace(stages.plan_after(earlier), format=form.format.data),
            (form.data["first"], form.data["last"]),
        )
        for_title = form.purpose.data == "title"
        with refusals_shown_on(form), transaction():
            stage = stages.add(
                access.signed_in(), earlier, form.data["name"], plan, places, utc_now(), for_title=for_title
            )
            return frame.go_to("tournaments.show", stage.id)
    return frame.render("tournaments/stages/add.html", earlier, form=form)


def _form(earlier: Tournament) -> StageForm:
    """It suggests the top half for the title, and then a consolation cup for the others."""
    count = len(overview.of(earlier).entries)
    taken = max((stage.origin["places"][1] for stage in chain.drawn_from(earlier) if stage.origin), default=0)
    if earlier.gives_title and not earlier.division:
        suggested = {"name": _("Finals"), "first": 1, "last": max(1 << max(count // 2, 1).bit_length() - 1, 2)}
    else:
        suggested = {"purpose": "side", "name": _("Consolation cup"), "first": taken + 1, "last": count}
    form, per_entry = StageForm(data=suggested), earlier.format.players_per_entry
    fitting = [name for name, format in formats.FORMATS.items() if format.players_per_entry == per_entry]
    form.format.choices = options({name: words.FORMATS[name] for name in fitting})
    return form
