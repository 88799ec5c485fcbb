"""The formats by name, and the questions that can be put to any of them."""

from collections.abc import Mapping
from dataclasses import astuple
from math import inf

from league.tournaments.formats.base import Format
from league.tournaments.formats.double_elimination import DoubleElimination
from league.tournaments.formats.drawing import Bracket, lay_out
from league.tournaments.formats.elimination import BracketFormat
from league.tournaments.formats.groups import Groups
from league.tournaments.formats.individual import Individual
from league.tournaments.formats.knockout import Knockout
from league.tournaments.formats.model import Event, Impossible, Settings
from league.tournaments.formats.round_robin import RoundRobin
from league.tournaments.formats.swiss import Swiss
from league.tournaments.formats.table.tiebreaks import TIEBREAKS

FORMATS: Mapping[str, Format] = {
    "round_robin": RoundRobin(),
    "swiss": Swiss(),
    "knockout": Knockout(),
    "double_elimination": DoubleElimination(),
    "groups": Groups(),
    "individual": Individual(),
}


def check(settings: Settings, field_size: int | None) -> None:
    """Raise Impossible unless the event can be run. With no size, check what does not depend on the field."""
    if settings.format not in FORMATS:
        raise Impossible("unknown_format")
    if not set(settings.tiebreaks) <= set(TIEBREAKS):
        raise Impossible("unknown_tiebreak")
    if len(set(settings.tiebreaks)) < len(settings.tiebreaks):
        raise Impossible("repeated_tiebreak")
    win, draw, loss, bye = astuple(settings.points)
    if not (-inf < loss <= draw <= win < inf and win > max(loss, 0) and 0 <= bye <= win):
        raise Impossible("points_order")
    rules = FORMATS[settings.format]
    if field_size is not None and field_size < rules.min_entries:
        raise Impossible("too_few_entries", least=rules.min_entries)
    if field_size is not None and field_size > rules.max_entries:
        raise Impossible("too_many_entries", most=rules.max_entries)
    rules.check(settings, field_size)


def check_late_entry(event: Event) -> int:
    """The first round of an entrant who joins now, at the end of the seeding."""
    rules = FORMATS[event.settings.format]
    first_round = rules.late_entry_round(event)
    if len(event.entrants) >= rules.max_entries:
        raise Impossible("too_many_entries", most=rules.max_entries)
    return first_round


def planned_rounds(settings: Settings, field_size: int) -> int:
    return FORMATS[settings.format].planned_rounds(settings, field_size)


def bracket(event: Event) -> Bracket | None:
    rules = FORMATS[event.settings.format]
    return lay_out(rules.nodes(event)) if isinstance(rules, BracketFormat) else None
