"""The formats by name, and the questions that can be put to any of them."""

from collections.abc import Mapping
from dataclasses import astuple
from math import inf

from league.tournaments.formats.base import Format
from league.tournaments.formats.bracket_layout import Bracket, lay_out
from league.tournaments.formats.double_elimination import DoubleElimination
from league.tournaments.formats.elimination import BracketFormat
from league.tournaments.formats.groups import Groups
from league.tournaments.formats.individual import Individual
from league.tournaments.formats.knockout import Knockout
from league.tournaments.formats.round_robin import RoundRobin
from league.tournaments.formats.swiss import Swiss
from league.tournaments.standings.tiebreaks import TIEBREAKS
from league.tournaments.values import FormatError, Settings, Snapshot

FORMATS: Mapping[str, Format] = {
    "round_robin": RoundRobin(),
    "swiss": Swiss(),
    "knockout": Knockout(),
    "double_elimination": DoubleElimination(),
    "groups": Groups(),
    "individual": Individual(),
}
DUPLICATE_FORMATS = ("round_robin", "swiss")
WITHOUT_A_TABLE = ("knockout", "double_elimination")
WITH_A_KNOCKOUT = ("knockout", "groups")
MAX_DUPLICATE_ENTRIES = 128  # every player is sent the lock of the whole round


def check(settings: Settings, field_size: int | None) -> None:
    """Raise FormatError unless the tournament can be run. With no size, check what does not depend on the field."""
    if settings.format not in FORMATS:
        raise FormatError("unknown_format")
    if not set(settings.tiebreaks) <= set(TIEBREAKS):
        raise FormatError("unknown_tiebreak")
    if len(set(settings.tiebreaks)) < len(settings.tiebreaks):
        raise FormatError("repeated_tiebreak")
    win, draw, loss, bye = astuple(settings.points)
    if not (-inf < loss <= draw <= win < inf and win > max(loss, 0) and 0 <= bye <= win):
        raise FormatError("points_order")
    if settings.duplicate and settings.format not in DUPLICATE_FORMATS:
        raise FormatError("duplicate_format")
    if settings.ranked_by == "matchpoints" and not settings.duplicate:
        raise FormatError("matchpoints_need_duplicate")
    if settings.ranked_by == "score" and settings.format in WITHOUT_A_TABLE:
        raise FormatError("score_needs_table")
    if settings.every_place and settings.format not in WITH_A_KNOCKOUT:
        raise FormatError("every_place_needs_knockout")
    if settings.best_of_the_rest and settings.format != "groups":
        raise FormatError("best_of_the_rest_needs_groups")
    rules = FORMATS[settings.format]
    if field_size is not None and field_size < rules.min_entries:
        raise FormatError("too_few_entries", least=rules.min_entries)
    if field_size is not None and field_size > _most_entries(settings):
        raise FormatError("too_many_entries", most=_most_entries(settings))
    rules.check(settings, field_size)


def check_late_entry(snapshot: Snapshot) -> int:
    """The first round of an entrant who joins now, at the end of the seeding."""
    rules = FORMATS[snapshot.settings.format]
    first_round = rules.late_entry_round(snapshot)
    if len(snapshot.entrants) >= _most_entries(snapshot.settings):
        raise FormatError("too_many_entries", most=_most_entries(snapshot.settings))
    return first_round


def planned_rounds(settings: Settings, field_size: int) -> int:
    return FORMATS[settings.format].planned_rounds(settings, field_size)


def bracket(snapshot: Snapshot) -> Bracket | None:
    rules = FORMATS[snapshot.settings.format]
    return lay_out(rules.nodes(snapshot)) if isinstance(rules, BracketFormat) else None


def _most_entries(settings: Settings) -> int:
    most = FORMATS[settings.format].max_entries
    return min(most, MAX_DUPLICATE_ENTRIES) if settings.duplicate else most
