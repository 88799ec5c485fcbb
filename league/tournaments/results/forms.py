"""Typing a result: as two totals, or deal by deal."""

from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import FieldList, Form, FormField, SelectField
from wtforms.validators import NumberRange, Optional

from engine.auction import FORCED_BID, HIGHEST_BID
from engine.cards import HAND_SIZE
from engine.rules import MOST_DEALS, Rules
from league.core.errors import Refusal
from league.core.web import WholeNumberField, options
from league.tournaments.forms import ReasonForm
from league.tournaments.models import Sheet
from league.tournaments.plan import Plan
from league.tournaments.results import operations as results
from league.tournaments.results import paper
from league.tournaments.results.paper import PaperDeal
from league.tournaments.values import Outcome

_ABSENT = {"first": [0], "second": [1], "both": [0, 1]}


def _total() -> WholeNumberField:
    return WholeNumberField(validators=[Optional(), NumberRange(-results.MAX_TOTAL, results.MAX_TOTAL)])


def _one_of(label: str, numbers: range) -> SelectField:
    return SelectField(label, choices=options({"": "–"} | {str(number): str(number) for number in numbers}), default="")


class DealForm(Form):
    declarer = _one_of(_l("Declarer"), range(4))
    bid = _one_of(_l("Bid"), range(FORCED_BID, HIGHEST_BID + 1))
    tricks = _one_of(_l("Tricks taken"), range(HAND_SIZE + 1))


class ScoreForm(FlaskForm):
    first = _total()
    second = _total()
    deals = FieldList(FormField(DealForm), max_entries=MOST_DEALS)
    thirteen_by = SelectField(_l("13 bid and made by"), default="")

    def lay_out(self, sides: list[str], players: list[str], rules: Rules) -> None:
        self.rules = rules
        self.first.label.text, self.second.label.text = sides
        self.thirteen_by.choices = options({"": _("Nobody"), "0": sides[0], "1": sides[1]})
        del self.deals.entries[rules.deals :]
        while len(self.deals) < rules.deals:
            self.deals.append_entry()
        for row in self.deals:
            row.form.declarer.choices = options({"": "–"} | {str(seat): name for seat, name in enumerate(players)})

    def outcome(self, plan: Plan) -> tuple[Outcome, Sheet | None]:
        totals = (self.first.data, self.second.data)
        thirteen_by = int(self.thirteen_by.data) if self.thirteen_by.data else None
        if deals := self._deals():
            outcome, sheet = paper.add_up(deals, self.rules, may_end_early=plan.limit_minutes is not None)
            if thirteen_by not in (None, deals[-1].thirteen_by):
                raise Refusal("sums_differ", _("In these deals, that pair did not bid and make 13."))
            if totals not in (score := outcome.score, (None, None)):
                message = _("The deals add up to %(score)s, and the totals do not.", score="{} : {}".format(*score))
                raise Refusal("sums_differ", message)
            return outcome, sheet
        if totals[0] is None or totals[1] is None:
            raise Refusal("score_missing", _("Enter both totals, or every deal."))
        return results.scored((totals[0], totals[1]), thirteen_by), None

    def _deals(self) -> list[PaperDeal]:
        rows = [[row[name] for name in PaperDeal._fields] for row in self.deals.data]
        while rows and not any(rows[-1]):
            rows.pop()
        for number, row in enumerate(rows, 1):
            if not all(row):
                raise Refusal(
                    "deal_incomplete", _("Deal %(number)d needs its declarer, bid and tricks.", number=number)
                )
        return [PaperDeal(*map(int, row)) for row in rows]


class ResultForm(ScoreForm, ReasonForm):
    absent = SelectField(_l("Or a forfeit"), default="")

    def lay_out(self, sides: list[str], players: list[str], rules: Rules) -> None:
        super().lay_out(sides, players, rules)
        first, second = (_("%(name)s forfeits", name=side) for side in sides)
        labels = {"": _("No forfeit"), "first": first, "second": second, "both": _("Neither side came")}
        self.absent.choices = options(labels)

    def outcome(self, plan: Plan) -> tuple[Outcome, Sheet | None]:
        if self.absent.data:
            if (self.first.data, self.second.data) != (None, None) or self._deals():
                raise results.forfeit_with_a_score()
            return results.forfeited_by(_ABSENT[self.absent.data]), None
        return super().outcome(plan)
