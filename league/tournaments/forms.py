"""The small forms on a tournament's, an entry's and a match's page."""

from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, IntegerField, SelectField, StringField
from wtforms.validators import InputRequired, Length, NumberRange, Optional

from league.errors import Refusal
from league.names import NAME_LENGTH
from league.tournaments import results
from league.tournaments.formats.model import Outcome
from league.tournaments.journal import REASON_LENGTH
from league.tournaments.plan import MAX_ROUNDS
from league.web import SiteTimeField

_FROM_THE_CLUB = {"list": "club-names", "autocomplete": "off"}
_ABSENT = {"first": [0], "second": [1], "both": [0, 1]}


def _pair_name() -> StringField:
    return StringField(_l("Pair's name (optional)"), [Length(max=NAME_LENGTH)], default="")


def _player(label: str) -> StringField:
    return StringField(label, [InputRequired(), Length(max=NAME_LENGTH)], render_kw=_FROM_THE_CLUB)


def _total() -> IntegerField:
    return IntegerField(validators=[Optional(), NumberRange(-results.MAX_TOTAL, results.MAX_TOTAL)])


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


class ResultForm(ReasonForm):
    first = _total()
    second = _total()
    absent = SelectField(_l("Or a forfeit"), default="")

    def name_the_sides(self, first: str, second: str) -> None:
        self.first.label.text, self.second.label.text = first, second
        self.absent.choices = [
            ("", _("No forfeit")),
            ("first", _("%(name)s forfeits", name=first)),
            ("second", _("%(name)s forfeits", name=second)),
            ("both", _("Neither side came")),
        ]

    def outcome(self) -> Outcome:
        if self.absent.data:
            return results.forfeited_by(_ABSENT[self.absent.data])
        if self.first.data is None or self.second.data is None:
            raise Refusal("score_missing", _("Enter both totals, or choose a forfeit."))
        return results.scored((self.first.data, self.second.data))


class SubstituteForm(FlaskForm):
    leaving = SelectField(_l("Who steps out"))
    coming = _player(_l("Who comes in"))


class TimeForm(FlaskForm):
    time = SiteTimeField(_l("New time"), [InputRequired()])


class RoundForm(FlaskForm):
    round = IntegerField(_l("Round"), [InputRequired(), NumberRange(1, MAX_ROUNDS)])


class RoundTimeForm(RoundForm, TimeForm):
    pass


class SwapForm(FlaskForm):
    one = SelectField(_l("Swap"))
    other = SelectField(_l("with"))
