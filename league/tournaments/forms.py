"""The small forms on a tournament's, an entry's and a match's page."""

from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import StringField
from wtforms.validators import InputRequired, Length, NumberRange

from league.core.web import WholeNumberField
from league.tournaments.plan import MAX_ROUNDS
from league.tournaments.public_log import REASON_LENGTH


class ReasonForm(FlaskForm):
    reason = StringField(
        _l("Reason"), [Length(max=REASON_LENGTH)], default="", description=_l("It goes in the public log.")
    )


class RoundForm(FlaskForm):
    round = WholeNumberField(_l("Round"), [InputRequired(), NumberRange(1, MAX_ROUNDS)])
