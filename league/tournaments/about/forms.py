from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import StringField, TextAreaField
from wtforms.validators import Length

from league.core.limits import MAX_LONG_TEXT_LENGTH
from league.tournaments.about.details import LINE_LENGTH


def _line(label: str, description: str = "") -> StringField:
    return StringField(label, [Length(max=LINE_LENGTH)], description=description)


def _text(label: str, description: str) -> TextAreaField:
    """A browser counts a line break once and sends it as two characters, so the operation measures it."""
    return TextAreaField(label, description=description, render_kw={"rows": 7, "maxlength": MAX_LONG_TEXT_LENGTH})


class DetailsForm(FlaskForm):
    description = _text(
        _l("Description"), _l("You can write **bold**, lists that begin with - or 1. and [links](https://…).")
    )
    venue = _line(_l("Venue"))
    fee = _line(_l("Fee"), _l("The site takes no payment."))
    prizes = _line(_l("Prizes"))
    contact = _line(_l("Contact"), _l("Everyone can see this."))
    clauses = _text(
        _l("Your own clauses"), _l("They follow the part of the regulation that is written from the settings.")
    )
