"""The form on which an organiser chooses a tournament's plan."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, FieldList, FloatField, Form, RadioField, SelectField, StringField
from wtforms.validators import InputRequired, Length, NumberRange, Optional
from wtforms.widgets import NumberInput

from engine.clock import LIVE, RELAXED, TimeControl
from engine.rules import MOST_DEALS
from league.core.errors import Refusal
from league.core.names import NAME_LENGTH
from league.core.web import SiteTimeField, WholeNumberField, options
from league.tables.models import OnTimeout
from league.tables.rules_form import RulesForm, as_shown
from league.tournaments import words
from league.tournaments.formats.catalogue import DUPLICATE_FORMATS, FORMATS, WITH_A_KNOCKOUT, WITHOUT_A_TABLE
from league.tournaments.models import Season
from league.tournaments.plan import MAX_CLOCK_SECONDS, MAX_ROUNDS, Plan

PRESETS = {"standard": LIVE, "relaxed": RELAXED}
_DEFAULT = Plan()


def choice(label: str, labels: Mapping[Any, str], kind: type[SelectField] = SelectField, **more: Any) -> SelectField:
    return kind(label, choices=options(labels), **{"default": next(iter(labels)), **more})


def number(label: str, least: int, most: int, default: int | None = None, **more: Any) -> WholeNumberField:
    return WholeNumberField(label, [Optional(), NumberRange(least, most)], default=default, **more)


def timing_choice(default: str) -> SelectField:
    return choice(
        _l("A match is played"),
        words.TIMINGS,
        RadioField,
        default=default,
        description=_l(
            "Where the pairs choose, no timer forfeits a match. If one is not played in time, you are asked."
        ),
    )


def own_substitutes_limit(default: int) -> WholeNumberField:
    label = _l("Matches in which a pair may bring its own substitute")
    return number(label, 0, MAX_ROUNDS, default, description=_l("With 0, only you can seat a substitute."))


def _points(label: str, default: float) -> FloatField:
    return FloatField(label, [Optional(), NumberRange(-100, 100)], default=default, widget=NumberInput(step="any"))


def _minutes_or_none(value: Any) -> int | None:
    return int(value) if value else None


class EveningForm(Form):
    """What set-up needs in order to suggest a plan."""

    pairs = WholeNumberField(_l("Pairs"), [InputRequired(), NumberRange(2, 1024)])
    hours = FloatField(_l("Hours"), [InputRequired(), NumberRange(0.5, 24)], widget=NumberInput(step="0.5"))

    def is_filled(self) -> bool:
        return bool(self.pairs.raw_data) and self.validate()


class MatchTermsForm(RulesForm):
    """What a tournament and a season both ask."""

    name = StringField(_l("Name"), [InputRequired(), Length(max=NAME_LENGTH)])
    play = choice(_l("How is it played?"), words.PLAY, RadioField)
    clocks = choice(_l("Clocks"), words.CLOCKS)
    move_seconds = number(_l("Seconds a move"), 1, MAX_CLOCK_SECONDS, _DEFAULT.move_seconds)
    reserve_seconds = number(_l("Seconds in reserve"), 0, MAX_CLOCK_SECONDS, _DEFAULT.reserve_seconds)
    on_timeout = choice(
        _l("A player whose reserve runs out"),
        {
            OnTimeout.LOSE.value: _l("Loses the match on time"),
            OnTimeout.STAND_IN.value: _l("Is played for by the computer"),
        },
        RadioField,
        description=_l(
            "The computer plays until they take their seat back; a pair with both players gone still loses. "
            "A match that it played in counts here, but not for the site's Elo or çekirdek."
        ),
    )
    double = BooleanField(_l("Everyone meets twice"))
    timing = timing_choice("appointment")
    own_substitutes = own_substitutes_limit(_DEFAULT.own_substitutes)
    substitutes_from = choice(_l("Who may be such a substitute"), words.SUBSTITUTES_FROM)

    def choices(self) -> dict[str, Any]:
        chosen = self.data | asdict(self.rules)
        if preset := PRESETS.get(chosen["clocks"]):
            chosen |= {"move_seconds": preset.move_ms // 1000, "reserve_seconds": preset.reserve_ms // 1000}
        return chosen


class RunningForm(FlaskForm):
    """What can still change after the start."""

    name = StringField(_l("Name"), [InputRequired(), Length(max=NAME_LENGTH)])
    rounds = WholeNumberField(_l("Rounds"), [InputRequired(), NumberRange(1, MAX_ROUNDS)])
    own_substitutes = own_substitutes_limit(0)


class PlanForm(MatchTermsForm):
    format = choice(_l("Format"), words.FORMATS)
    season = SelectField(_l("Counts for the points race of"), default="")
    rounds = number(_l("Rounds"), 1, MAX_ROUNDS, description=_l("Leave it empty to suit the field."))
    groups = number(_l("Groups"), 1, 512, description=_l("Leave it empty to suit the field."))
    qualifiers = number(_l("Going through from each group"), 1, 64, _DEFAULT.qualifiers)
    best_of_the_rest = number(
        _l("And the best of the rest"),
        0,
        511,
        description=_l("Optional. How many more go through, such as the best thirds."),
    )
    duplicate = BooleanField(
        _l("Duplicate: every table plays the same deals"),
        description=_l("Takes the luck of the cards out. Rounds start together, without pairs that are late."),
    )
    ranked_by = choice(_l("The event is ranked by"), words.RANKED_BY)
    third_place = BooleanField(_l("Play for third place"))
    every_place = BooleanField(_l("Losers play on for every place"))
    final_deals = number(_l("Deals in the final"), 1, MOST_DEALS)
    final_target = number(_l("Target in the final"), 1, 10_000)
    drawn = choice(_l("After a drawn knockout match"), words.DRAWN)

    first_round_at = SiteTimeField(
        _l("First round at"),
        description=_l(
            "Leave it empty to begin when you press Start. With real cards, a day in the past dates old results."
        ),
    )
    round_every_minutes = choice(_l("Later rounds"), words.INTERVALS, coerce=_minutes_or_none)
    pace = choice(_l("A match opens when its time has come and"), words.PACES)
    sit_down_minutes = number(_l("Minutes to sit down"), 1, 1440, _DEFAULT.sit_down_seconds // 60)
    latecomers = choice(_l("A pair that is later than that"), words.LATECOMERS, default="ask")
    limit_minutes = number(
        _l("Minutes for a round"), 1, 600, description=_l("Optional. After this, the deal in progress is the last.")
    )

    capacity = number(_l("Places"), 2, 1024, description=_l("Optional. Later entries go on a waiting list."))
    entries_close_at = SiteTimeField(_l("Entries close at"), description=_l("Optional."))
    needs_approval = BooleanField(_l("I approve each entry"))
    check_in_opens_at = SiteTimeField(
        _l("Check-in opens at"), description=_l("Optional. Only those who have checked in by the start will play.")
    )
    seeding = choice(_l("Seeding"), words.SEEDINGS)
    review_pairings = BooleanField(_l("I look at pairings before they are published"))

    by_total_score = BooleanField(_l("Rank by total score, and not by matches won"))
    win_points = _points(_l("Win"), _DEFAULT.win_points)
    draw_points = _points(_l("Draw"), _DEFAULT.draw_points)
    loss_points = _points(_l("Loss"), _DEFAULT.loss_points)
    bye_points = _points(_l("Bye"), _DEFAULT.bye_points)
    tiebreaks = FieldList(
        choice(_l("Tie-break"), {"": "—", **words.TIEBREAKS}),
        min_entries=len(words.TIEBREAKS) - 1,
        max_entries=len(words.TIEBREAKS),
    )
    disqualified_results = choice(_l("A disqualified entry's results"), words.DISQUALIFIED_RESULTS)

    @classmethod
    def showing(cls, seasons: list[Season], values: dict[str, Any]) -> "PlanForm":
        form = cls(data=values)
        form.season.choices = options({"": _("No season")} | {season.id: season.name for season in seasons})
        return form

    def plan(self) -> Plan:
        chosen = self.choices()
        chosen["tiebreaks"] = [name for name in chosen["tiebreaks"] if name]
        chosen["sit_down_seconds"] = chosen["sit_down_minutes"] and 60 * chosen["sit_down_minutes"]
        # The box is hidden, but may still be ticked, once another format or real cards are chosen.
        if not (chosen["duplicate"] and chosen["format"] in DUPLICATE_FORMATS and chosen["play"] == "live"):
            chosen |= {"duplicate": False, "ranked_by": None}
        if chosen["by_total_score"] and chosen["format"] not in WITHOUT_A_TABLE:
            if chosen["ranked_by"] == "matchpoints":
                raise Refusal("two_rankings", _("Matchpoints and total score cannot both rank the event. Choose one."))
            chosen["ranked_by"] = "score"
        is_shown = {
            "timing": bool(chosen["round_every_minutes"]),
            "best_of_the_rest": chosen["format"] == "groups",
            "every_place": chosen["format"] in WITH_A_KNOCKOUT,
            **dict.fromkeys(("final_deals", "final_target"), FORMATS[chosen["format"]].has_bracket),
        }
        return Plan.of({name: value for name, value in chosen.items() if is_shown.get(name, True)})


class RuleSetForm(FlaskForm):
    name = StringField(_l("A name for the rule set"), [InputRequired(), Length(max=NAME_LENGTH)])


def values_of(plan: Plan) -> dict[str, Any]:
    control = TimeControl(1000 * plan.move_seconds, 1000 * plan.reserve_seconds)
    return asdict(plan) | {
        **as_shown(plan.rules),
        "best_of_the_rest": plan.best_of_the_rest or None,
        "by_total_score": plan.ranked_by == "score",
        "ranked_by": "matches" if plan.ranked_by == "score" else plan.ranked_by,
        "clocks": next((name for name, preset in PRESETS.items() if preset == control), "custom"),
        "sit_down_minutes": max(plan.sit_down_seconds // 60, 1),
    }
