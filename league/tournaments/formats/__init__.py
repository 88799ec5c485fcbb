"""Tournament formats, as pure functions of the settings, the entrants and the results."""

from league.tournaments.formats.catalogue import FORMATS, bracket, check, check_late_entry, planned_rounds
from league.tournaments.formats.steps import advance, apply

__all__ = ["FORMATS", "advance", "apply", "bracket", "check", "check_late_entry", "planned_rounds"]
