"""The forms that open a season, and the next one."""

from typing import Any

from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import FieldList, Form, FormField, SelectChoice, SelectField, StringField
from wtforms.validators import InputRequired, Length, NumberRange

from league.core.names import NAME_LENGTH
from league.core.web import SiteDateField, SiteTimeField, WholeNumberField, options
from league.tournaments import words
from league.tournaments.plan import DAY_MINUTES, WEEK_MINUTES, Plan
from league.tournaments.seasons.operations import MAX_DIVISIONS, MAX_MOVERS, Move, Outline
from league.tournaments.setup.forms import MatchTermsForm, choice, own_substitutes_limit, timing_choice

_SIT_DOWN_SECONDS = 15 * 60
_OWN_SUBSTITUTES = 3
_FIXTURE_INTERVALS = {minutes: words.INTERVALS[minutes] for minutes in (WEEK_MINUTES, 2 * WEEK_MINUTES, DAY_MINUTES)}


class ChangesForm(FlaskForm):
    """What can change once a season exists."""

    name = StringField(_l("Name"), [InputRequired(), Length(max=NAME_LENGTH)])
    starts_on = SiteDateField(_l("From"), [InputRequired()])
    ends_on = SiteDateField(_l("Until"), [InputRequired()])
    movers = WholeNumberField(_l("Pairs that go up and down"), [InputRequired(), NumberRange(0, MAX_MOVERS)], default=1)


class OutlineForm(ChangesForm):
    divisions = WholeNumberField(
        _l("Divisions"),
        [InputRequired(), NumberRange(0, MAX_DIVISIONS)],
        default=2,
        description=_l("Choose 0 for a season that is only a points race."),
    )
    first_round_at = SiteTimeField(_l("First fixtures at"))
    timing = timing_choice("window")

    def outline(self) -> Outline:
        return Outline(*(self.data[name] for name in ("name", "starts_on", "ends_on", "divisions", "movers")))


class SeasonForm(OutlineForm, MatchTermsForm):
    round_every_minutes = choice(_l("Later fixtures"), _FIXTURE_INTERVALS, coerce=int)
    own_substitutes = own_substitutes_limit(_OWN_SUBSTITUTES)

    def plan(self) -> Plan:
        return Plan.of(self.choices() | {"sit_down_seconds": _SIT_DOWN_SECONDS})


def _division_choices() -> list[SelectChoice]:
    tiers = {tier: _("Division %(number)d", number=tier) for tier in range(1, MAX_DIVISIONS + 1)}
    return options({0: _("Left out")} | tiers)


class MoveForm(Form):
    pair = StringField(_l("Pair's name (optional)"), [Length(max=NAME_LENGTH)], default="")
    first = StringField(_l("Player"), [Length(max=NAME_LENGTH)], default="")
    second = StringField(_l("Partner"), [Length(max=NAME_LENGTH)], default="")
    division = SelectField(_l("Next season"), choices=_division_choices, coerce=int, default=0)


class RollOverForm(OutlineForm):
    moves = FieldList(FormField(MoveForm), max_entries=64 * MAX_DIVISIONS + 16)

    def chosen(self) -> list[Move]:
        """A row with no players is blank, whatever its division."""
        rows = [
            (row["pair"] or "", (row["first"] or "", row["second"] or ""), row["division"]) for row in self.moves.data
        ]
        return [Move(name, players, (division or None) if any(players) else None) for name, players, division in rows]

    @staticmethod
    def row_of(move: Move) -> dict[str, Any]:
        return {"pair": move.name, "first": move.players[0], "second": move.players[1], "division": move.division or 0}
