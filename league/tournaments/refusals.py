"""The formats' reasons for saying no, in the organiser's language."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask_babel import gettext as _

from league.core.errors import Conflict, Refusal
from league.tournaments.values import FormatError


@contextmanager
def of_format_errors() -> Iterator[None]:
    try:
        yield
    except FormatError as impossible:
        kind = Conflict if impossible.code.startswith("no_") else Refusal
        raise kind(impossible.code, reasons()[impossible.code] % impossible.facts, **impossible.facts) from None


def reasons() -> dict[str, str]:
    return {
        "unknown_format": _("There is no such format."),
        "unknown_tiebreak": _("There is no such tie-break."),
        "repeated_tiebreak": _("Choose each tie-break only once."),
        "points_order": _(
            "A win must be worth more than a loss, a draw must lie between them, and a bye at most a win."
        ),
        "duplicate_format": _("Only a round robin or a Swiss can be played as duplicate."),
        "matchpoints_need_duplicate": _("Matchpoints can rank only a duplicate event."),
        "score_needs_table": _("A knockout has no table, so total score cannot rank it."),
        "every_place_needs_knockout": _("Only a knockout, alone or after groups, can be played on for every place."),
        "best_of_the_rest_needs_groups": _("The best of the rest can go through only from groups."),
        "too_many_of_the_rest": _("With these groups, at most %(most)d of the rest can go through."),
        "too_few_entries": _("This format needs at least %(least)d entries."),
        "too_many_entries": _("This format takes at most %(most)d entries."),
        "too_few_rounds": _("There must be at least %(least)d round."),
        "too_many_rounds": _("%(entries)d entries can play at most %(most)d rounds without meeting again."),
        "round_robin_instead": _(
            "%(entries)d entries can be sure of at most %(most)d Swiss rounds without a rematch. "
            "For more, choose a round robin."
        ),
        "too_few_groups": _("There must be at least %(least)d group."),
        "too_many_groups": _("%(entries)d entries make at most %(most)d groups."),
        "group_too_large": _("A group takes at most %(most)d entries, so make at least %(groups)d groups."),
        "too_few_qualifiers": _("At least %(least)d must go through from each group."),
        "too_many_qualifiers": _("At most %(most)d can go through from each group."),
        "no_late_entry": _("This format takes no entries after the start."),
        "no_bye_to_take": _("A round robin takes a late entry only in place of its bye, and this one has none."),
        "no_rounds_left": _("The last round has begun, so it is too late to enter."),
    }
