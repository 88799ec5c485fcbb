"""A notice in words, which are the same on the card, in the list, on a phone and in a letter."""

from datetime import datetime
from typing import Any, NamedTuple

from flask import url_for
from flask_babel import gettext as _
from markupsafe import Markup

from engine.cards import team_of
from engine.match import Ending
from league.accounts.inbox import About, Notice
from league.notices.steps import Button, timed
from league.notices.subjects import Subjects
from league.tables.models import Match
from league.tournaments.models import Pairing


class Words(NamedTuple):
    title: str
    details: list[str]
    button: Button  # leads to where something can be done about it


def of(notice: Notice, subjects: Subjects) -> Words:
    if notice.match_id is None:
        return _of_no_match(notice, subjects)
    match, pairing = subjects.matches[notice.match_id], subjects.pairings.get(notice.match_id)
    if pairing is None:
        see = Button(_("See the match"), url_for("tables.show", match_id=match.id))
        return Words(_ending(notice, match), [_("A casual table")], see)
    sides = [subjects.sides.side_name(side) for side in pairing.sides]
    details = [pairing.tournament.name, _("Round %(number)d", number=pairing.round), " – ".join(sides)]
    return Words(_title(notice, match, pairing, sides, subjects.names), details, _button(notice, match, pairing))


def as_text(words: str) -> str:
    return words.striptags() if isinstance(words, Markup) else words


def _of_no_match(notice: Notice, subjects: Subjects) -> Words:
    facts = notice.facts
    if notice.about == About.FOURTH_WANTED:
        sit = Button(_("Choose a seat"), url_for("lobby.room", table_id=facts["table"]))
        return Words(_("A table needs a fourth"), [_("A casual table")], sit)
    if notice.about == About.TRIAL:
        return Words(_("Notices reach you here."), [], Button(_("Notices"), url_for("notices.stream")))
    if (said := subjects.announcements.get((facts["tournament"], facts["line"]))) is None:
        gone = _("An announcement of a tournament that has been deleted")
        return Words(gone, [], Button(_("Tournaments"), url_for("tournaments.index")))
    there = Button(_("Event page"), url_for("tournaments.show", tournament_id=facts["tournament"]))
    return Words(said[0], [_("Announcement"), said[1]], there)


def _title(notice: Notice, match: Match, pairing: Pairing, sides: list[str], names: dict[str, str]) -> str:
    facts = notice.facts
    people = [names[each] for each in facts.get("people", ())]
    match notice.about:
        case About.TIMES_OFFERED:
            return offered(sides[facts["by"]], [datetime.fromisoformat(each) for each in facts["times"]])
        case About.TIMES_DECLINED:
            return _("%(name)s cannot play at the times that you offered.", name=sides[facts["by"]])
        case About.TIME_SET:
            return _with_time(_("Your match is set for %(time)s."), facts["time"])
        case About.REMINDER:
            return _with_time(_("Your match in %(event)s: %(time)s"), facts["time"], event=pairing.tournament.name)
        case About.WINDOW_OPEN:
            return _with_time(_("Your next match is open. Play it by %(time)s."), facts["play_by"])
        case About.WINDOW_CLOSING:
            return _with_time(_("Your match has no time yet, and must be played by %(time)s."), facts["play_by"])
        case About.WINDOW_EXTENDED:
            return _with_time(_("Your match is now to be played by %(time)s."), facts["play_by"])
        case About.WINDOW_CLOSED:
            return _("Your match was not played in time. The organiser will decide; until then you can still play it.")
        case About.TABLE_OPEN:
            return _("Table %(number)d is open for your match.", number=pairing.table)
        case About.PLAYERS_WAITING:
            one, two = _("One player is waiting for you at the table."), _("Two are waiting for you at the table.")
            return {1: one, 2: two}.get(facts["count"], _("Three are waiting for you at the table."))
        case About.SCORE_TO_CONFIRM:
            return _("The other pair has reported a score. Is it right?")
        case About.CORRECTION:
            return _("The organiser corrected your result: %(result)s.", result=_result(facts["outcome"], sides))
        case About.ASKED_TO_PLAY:
            return _("Will you play a match in place of %(name)s?", name=people[0])
        case About.WILL_NOT_PLAY:
            return _("%(name)s cannot be your substitute.", name=people[0])
        case About.SUBSTITUTE:
            return _("%(coming)s plays in place of %(leaving)s.", leaving=people[0], coming=people[1])
        case About.UNPLAYED_MATCH:
            return _("A match was not played in time. Give it longer, or forfeit it?")
        case About.SCORES_DIFFER:
            return _("The two pairs' scores differ")
        case About.DIRECTOR_CALLED:
            return _("The director has been called.")
    return _ending(notice, match)


def offered(by: str, times: list[datetime]) -> Markup:
    listed = Markup(" / ").join(timed("%(time)s", each) for each in times)
    return Markup(_("%(name)s proposes %(time)s.")) % {"name": by, "time": listed}


def _with_time(pattern: str, stored: str, **values: str) -> Markup:
    return timed(pattern, datetime.fromisoformat(stored), "full", **values)


def _button(notice: Notice, match: Match, pairing: Pairing) -> Button:
    its_page = url_for("match.show", match_id=match.id)
    match notice.about:
        case About.TABLE_OPEN | About.PLAYERS_WAITING if match.shuffle_id:
            return Button(_("Go to the table"), url_for("tables.show", match_id=match.id))
        case About.ASKED_TO_PLAY:
            return Button(_("Answer"), url_for("substitutes.show", key=notice.facts["request"]))
        case About.UNPLAYED_MATCH | About.DIRECTOR_CALLED:
            desk = url_for("desk.show", tournament_id=pairing.tournament_id, _anchor=f"table-{match.id}")
            return Button(_("Answer"), desk)
        case About.TIMES_OFFERED | About.SCORE_TO_CONFIRM | About.SCORES_DIFFER:
            return Button(_("Answer"), its_page)
    return Button(_("See the match"), its_page)


def _result(outcome: dict[str, Any], sides: list[str]) -> str:
    if not outcome["forfeit"]:
        totals = (f"{name} {total}".replace(" -", " −") for name, total in zip(sides, outcome["score"], strict=True))
        return ", ".join(totals)
    if outcome["winner"] is None:
        return _("neither side came")
    return _("%(name)s wins by forfeit", name=sides[outcome["winner"]])


def _ending(notice: Notice, match: Match) -> str:
    seat, winner = notice.facts["seat"], notice.facts["outcome"]["winner"]
    has_won = winner == team_of(seat)
    match notice.facts["how"]:
        case Ending.FORFEIT:
            return _("You won a match by forfeit.") if has_won else _("You lost a match by forfeit.")
        case Ending.TIMEOUT if match.loser_seat == seat:
            return _("You lost a match: your time ran out.")
        case Ending.TIMEOUT:
            return _("You lost a match: your partner's time ran out.")
        case Ending.RESIGNED:
            return _("You lost a match: your partner resigned.")
    if winner is None:
        return _("The organiser ruled your match a draw.")
    return _("The organiser ruled your match won.") if has_won else _("The organiser ruled your match lost.")
