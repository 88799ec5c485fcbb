"""The organiser's own words on an event. They can change at any time, and all its stages share them."""

import re
from collections.abc import Mapping
from typing import Any

from flask_babel import gettext as _

from league.accounts import clubs
from league.accounts.models import Person
from league.core.errors import Refusal
from league.core.limits import MAX_LONG_TEXT_LENGTH
from league.core.names import checked_name, is_storable
from league.tournaments import revisions
from league.tournaments.models import Tournament
from league.tournaments.stages import chain

LINES, LINE_LENGTH = ("venue", "fee", "prizes", "contact"), 300
TEXTS = ("description", "clauses")  # in Markdown
_LINE_BREAK = re.compile(r"\r\n?|[\v\f]")  # a word processor's soft break is a vertical tab


def of(tournament: Tournament) -> dict[str, str]:
    return dict.fromkeys((*LINES, *TEXTS), "") | chain.first_stage(tournament).about


def change(actor: Person, tournament: Tournament, typed: Mapping[str, Any]) -> None:
    """A detail that is left out stays, and a blank one goes."""
    clubs.require_organiser(actor, tournament.club_id)
    first = chain.first_stage(tournament)
    changed = first.about | {name: _checked(name, typed[name] or "") for name in (*LINES, *TEXTS) if name in typed}
    if (kept := {name: text for name, text in changed.items() if text}) != first.about:
        first.about = kept
        for stage in chain.stages(first):
            revisions.bump(stage)


def _checked(name: str, text: str) -> str:
    if name in LINES:
        return checked_name(text, LINE_LENGTH) if text.strip() else ""
    if len(text := _LINE_BREAK.sub("\n", text).strip()) > MAX_LONG_TEXT_LENGTH:
        raise Refusal("name_too_long", _("Use at most %(count)d characters.", count=MAX_LONG_TEXT_LENGTH))
    if not is_storable("".join(text.split())):
        raise Refusal("name_unreadable", _("This holds a character that cannot be shown."))
    return text
