"""The fields that choose a table's rules, on every form that asks for them. templates/tables/rules.html draws them."""

from dataclasses import asdict
from typing import Any

from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, RadioField

from engine.rules import MATCH_LENGTHS, STANDARD, Rules
from league.core.web import options


class LengthForm(FlaskForm):
    deals = RadioField(
        _l("Deals in a match"), coerce=int, choices=options({n: str(n) for n in MATCH_LENGTHS}), default=STANDARD.deals
    )


class RulesForm(LengthForm):
    raise_after_ruff = BooleanField(
        _l("Must beat after a ruff"),
        default=STANDARD.raise_after_ruff,
        description=_l("Whoever follows suit must play higher if they can, even when the trick has been trumped."),
    )

    @property
    def rules(self) -> Rules:
        return Rules.from_json(self.data)


def as_posted(rules: Rules) -> dict[str, Any]:
    """The hidden fields of a button that chooses these rules."""
    return {key: "y" if value is True else value or "" for key, value in asdict(rules).items()}
