"""The forms that say who plays."""

from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import FloatField, RadioField, SelectField, StringField
from wtforms.validators import InputRequired, Length, NumberRange
from wtforms.widgets import NumberInput

from league.core.names import NAME_LENGTH
from league.core.web import options
from league.tournaments.forms import ReasonForm
from league.tournaments.results.adjustments import MAX_POINTS

_FROM_THE_CLUB = {"list": "club-names", "autocomplete": "off"}


def _pair_name() -> StringField:
    return StringField(_l("Pair's name (optional)"), [Length(max=NAME_LENGTH)], default="")


def _player(label: str) -> StringField:
    return StringField(label, [InputRequired(), Length(max=NAME_LENGTH)], render_kw=_FROM_THE_CLUB)


class EntryForm(FlaskForm):
    first = _player(_l("Player"))
    second = _player(_l("Partner"))
    name = _pair_name()


class NameForm(FlaskForm):
    name = _pair_name()


class JoinForm(FlaskForm):
    partner = StringField(
        _l("Your partner's username"),
        [Length(max=NAME_LENGTH)],
        default="",
        description=_l("Leave it empty to ask for a partner at the partner desk."),
        render_kw=_FROM_THE_CLUB,
    )
    name = _pair_name()


class SubstituteForm(FlaskForm):
    leaving = SelectField(_l("Who steps out"))
    coming = _player(_l("Who comes in"))


class OwnSubstituteForm(FlaskForm):
    leaving = SelectField(_l("Who steps out"))
    coming = StringField(
        _l("Your reserve's name"),
        [Length(max=NAME_LENGTH)],
        default="",
        description=_l("Leave it empty to get a “play for me” link, which you can send to anyone."),
        render_kw=_FROM_THE_CLUB,
    )


class AdjustmentForm(ReasonForm):
    kind = RadioField(
        _l("Penalty or bonus"), choices=options({"penalty": _l("Penalty"), "bonus": _l("Bonus")}), default="penalty"
    )
    points = FloatField(_l("Points"), [InputRequired(), NumberRange(0.01, MAX_POINTS)], widget=NumberInput(step="0.01"))

    @property
    def signed_points(self) -> float:
        return self.data["points"] * (-1 if self.kind.data == "penalty" else 1)
