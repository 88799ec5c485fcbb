"""The forms that move a round or a match, and that change drafted pairings."""

from datetime import datetime

from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import SelectField
from wtforms.validators import InputRequired

from league.core.web import SiteTimeField
from league.tournaments.forms import RoundForm


class TimeForm(FlaskForm):
    time = SiteTimeField(_l("New time"), [InputRequired()])


class OfferForm(FlaskForm):
    time = SiteTimeField(_l("A time that suits you"), [InputRequired()])
    second = SiteTimeField(_l("Or (optional)"))
    third = SiteTimeField(_l("Or (optional)"))

    @property
    def times(self) -> list[datetime]:
        return [field.data for field in (self.time, self.second, self.third) if field.data]


class RoundTimeForm(RoundForm, TimeForm):
    pass


class SwapForm(FlaskForm):
    one = SelectField(_l("Swap"))
    other = SelectField(_l("with"))
