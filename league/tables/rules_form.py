"""The fields that choose a table's rules, on every form that asks for them. templates/tables/rules.html draws them."""

from dataclasses import asdict
from typing import Any

from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, RadioField, ValidationError
from wtforms.validators import NumberRange, Optional

from engine.cards import HAND_SIZE
from engine.rules import MATCH_LENGTHS, MOST_DEALS, STANDARD, Rules
from league.core.web import WholeNumberField, options

OTHER_LENGTH = 0
_LENGTHS = {length: str(length) for length in MATCH_LENGTHS}


class LengthForm(FlaskForm):
    deals = RadioField(_l("Deals in a match"), coerce=int, choices=options(_LENGTHS), default=STANDARD.deals)


class RulesForm(FlaskForm):
    deals = RadioField(
        _l("Deals in a match"),
        coerce=int,
        choices=options(_LENGTHS | {OTHER_LENGTH: _l("Other")}),
        default=STANDARD.deals,
    )
    other_deals = WholeNumberField(_l("How many deals?"), render_kw={"min": 1, "max": MOST_DEALS})
    raise_after_ruff = BooleanField(
        _l("Must beat after a ruff"),
        default=STANDARD.raise_after_ruff,
        description=_l("Whoever follows suit must play higher if they can, even when the trick has been trumped."),
    )
    scoring = RadioField(
        _l("Scoring"),
        choices=options({"standard": _l("10 a trick"), "tricks": _l("A point a trick")}),
        default=STANDARD.scoring,
    )
    target = WholeNumberField(
        _l("Target"),
        [Optional(), NumberRange(min=1)],
        description=_l("Optional. The first to reach it wins, and the number of deals is the most that are played."),
    )
    thirteen_wins = BooleanField(_l("A 13 that is bid and made wins outright"))

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.data | {"deals": self.deals.data or self.other_deals.data})

    @property
    def has_house_rules(self) -> bool:
        return bool(self.scoring.data == "tricks" or self.target.data or self.thirteen_wins.data)

    def validate_other_deals(self, field: WholeNumberField) -> None:
        if self.deals.data != OTHER_LENGTH:
            field.errors = []  # it is hidden
        elif not 1 <= (field.data or 0) <= MOST_DEALS:
            raise ValidationError(_("A match has from 1 to %(most)d deals.", most=MOST_DEALS))

    def validate_target(self, field: WholeNumberField) -> None:
        """The rules allow any target, but one that nobody can reach is a slip."""
        if field.data and not (self.deals.errors or self.other_deals.errors or self.scoring.errors):
            rules = self.rules
            if field.data > (most := rules.deals * HAND_SIZE * rules.points_a_trick):
                raise ValidationError(_("Nobody can reach it: these deals give at most %(most)d points.", most=most))


def as_shown(rules: Rules) -> dict[str, Any]:
    """The form's values."""
    return asdict(rules) | ({} if rules.deals in _LENGTHS else {"deals": OTHER_LENGTH, "other_deals": rules.deals})


def as_posted(rules: Rules) -> dict[str, Any]:
    """The hidden fields of a button that chooses these rules."""
    return {key: "y" if value is True else value for key, value in as_shown(rules).items() if _is_posted(value)}


def _is_posted(value: object) -> bool:
    return value is not False and value is not None
