"""Steps that come from a tournament's public log: announcements, and changes to who plays."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime

from flask import url_for
from flask_babel import gettext as _
from sqlalchemy import String, cast, or_, select

from league.accounts.inbox import NEWS_LASTS
from league.accounts.models import Person
from league.accounts.people import names_of
from league.core.db import db
from league.notices.steps import Button, Kind, Step, Tone, timed
from league.tournaments.desk import operations as desk
from league.tournaments.models import Admission, Entry, LogLine, Tournament, TournamentStatus

ABOUT_AN_ENTRY = ("withdrew", "disqualified", "reinstated", "leaving_undone")
ABOUT_A_PLAYER = ("substituted", "replaced")
ABOUT_SIGNING_UP = ("taken_off", "invitation_lapsed", "invitation_declined")
_LINES_TOLD = 10


def announcements(tournaments: Collection[Tournament]) -> Iterator[Step]:
    names = {each.id: each.name for each in tournaments if each.status != TournamentStatus.FINISHED}
    for line in desk.standing_announcements(names) if names else ():
        details = [_("Announcement"), names[line.tournament_id], timed("%(time)s", line.at)]
        yield Step(Kind.ANNOUNCEMENT, Tone.NEWS, f"log/{line.id}", line.reason, details)


def changes_of_lineup(person: Person, entries: Sequence[Entry], now: datetime) -> Iterator[Step]:
    """Someone who was replaced has no entry left, so every running tournament's log is asked."""
    ids = [person.id, *(entry.id for entry in entries if entry.invited_id != person.id)]
    running = select(Tournament.id).where(Tournament.status != TournamentStatus.FINISHED)
    own = select(Tournament.id).where(Tournament.id.in_([entry.tournament_id for entry in entries]))
    lately = (
        select(LogLine, Tournament.name)
        .join(Tournament, Tournament.id == LogLine.tournament_id)
        .where(LogLine.tournament_id.in_(running.union(own)), LogLine.at > now - NEWS_LASTS)
        .where(LogLine.code.in_(ABOUT_AN_ENTRY + ABOUT_A_PLAYER + ABOUT_SIGNING_UP))
        .where(or_(*(cast(LogLine.facts, String).contains(f'"{each}"') for each in ids)))
    )
    rows = db.session.execute(lately.order_by(LogLine.id.desc()).limit(_LINES_TOLD)).all()
    people = [each for line, _name in rows for each in line.facts.get("people", ())]
    names = names_of(people) if people else {}
    superseded: set[str | int] = set()
    for line, tournament_name in rows:
        if line.code in ABOUT_SIGNING_UP:
            if line.tournament_id not in superseded:
                yield from _setback(line, tournament_name, person, entries, names)
            superseded.add(line.tournament_id)
            continue
        subject = line.facts["entries"][0] if line.code in ABOUT_AN_ENTRY else line.id
        if subject not in superseded and line.actor_id != person.id:
            where = [_("Round %(number)d", number=line.facts["round"])] if "round" in line.facts else []
            details = [tournament_name, *where, *filter(None, [line.reason])]
            yield Step(Kind.LINEUP, Tone.NEWS, f"log/{line.id}", _change(line, person, names), details)
        superseded.add(subject)


def _setback(
    line: LogLine, tournament_name: str, reader: Person, entries: Sequence[Entry], names: dict[str, str]
) -> Iterator[Step]:
    """Told until the reader has entered again, or has found another partner."""
    own = next((each for each in entries if each.tournament_id == line.tournament_id and reader in each.people), None)
    if line.code == "taken_off":
        if own or line.actor_id == reader.id:
            return
        title = _("%(name)s withdrew your entry.", name=line.actor.name if line.actor else "Batak League")
        state = _("You are no longer entered.")
    else:
        inviter, invited = line.facts["people"]
        is_looking = own and own.status == Admission.INCOMPLETE and not own.invited_id
        if not (own and is_looking and inviter == reader.id and own.tournament.status == TournamentStatus.OPEN):
            return
        title = _("%(name)s has entered with someone else.", name=names[invited])
        if line.code == "invitation_declined":
            title = _("%(name)s declined your invitation.", name=names[invited])
        state = _("You are at the partner desk. Anyone can choose to play with you.")
    there = Button(_("Entries"), url_for("field.show", tournament_id=line.tournament_id))
    yield Step(Kind.LINEUP, Tone.NEWS, f"log/{line.id}", title, [tournament_name, state], there)


def _change(line: LogLine, reader: Person, names: dict[str, str]) -> str:
    if line.code in ABOUT_AN_ENTRY:
        return {
            "withdrew": _("%(name)s withdrew your entry.", name=line.actor.name if line.actor else "Batak League"),
            "disqualified": _("Your entry was disqualified."),
            "reinstated": _("You are back in the tournament."),
            "leaving_undone": _("You are back in the tournament."),
        }[line.code]
    leaving, coming = line.facts["people"]
    if reader.id == coming:
        return _("You play in place of %(name)s.", name=names[leaving])
    if reader.id != leaving:
        return _("%(coming)s plays in place of %(leaving)s.", coming=names[coming], leaving=names[leaving])
    if line.code == "substituted":
        return _("%(name)s plays this match in your place.", name=names[coming])
    return _("%(name)s takes your place for the rest of the tournament.", name=names[coming])
