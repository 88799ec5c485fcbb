"""The small forms on a tournament's, an entry's and a match's page."""

from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, SelectField, StringField
from wtforms.validators import InputRequired, Length, NumberRange

from league.names import NAME_LENGTH
from league.tournaments.journal import REASON_LENGTH
from league.tournaments.plan import MAX_ROUNDS
from league.web import SiteTimeField, WholeNumberField

_FROM_THE_CLUB = {"list": "club-names", "autocomplete": "off"}


def _pair_name() -> StringField:
    return StringField(_l("Pair's name (optional)"), [Length(max=NAME_LENGTH)], default="")


def _player(label: str) -> StringField:
    return StringField(label, [InputRequired(), Length(max=NAME_LENGTH)], render_kw=_FROM_THE_CLUB)


class EntryForm(FlaskForm):
    first = _player(_l("Player"))
    second = _player(_l("Partner"))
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


class ReasonForm(FlaskForm):
    reason = StringField(
        _l("Reason"), [Length(max=REASON_LENGTH)], default="", description=_l("It goes in the public log.")
    )
    confirm = BooleanField()


class SubstituteForm(FlaskForm):
    leaving = SelectField(_l("Who steps out"))
    coming = _player(_l("Who comes in"))


class TimeForm(FlaskForm):
    time = SiteTimeField(_l("New time"), [InputRequired()])


class RoundForm(FlaskForm):
    round = WholeNumberField(_l("Round"), [InputRequired(), NumberRange(1, MAX_ROUNDS)])


class RoundTimeForm(RoundForm, TimeForm):
    pass


class SwapForm(FlaskForm):
    one = SelectField(_l("Swap"))
    other = SelectField(_l("with"))


class AnnouncementForm(FlaskForm):
    text = StringField(_l("Announcement"), [InputRequired(), Length(max=REASON_LENGTH)])
