"""The public log's lines as sentences."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from flask_babel import format_datetime, format_decimal
from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts.people import names_of
from league.core.db import db
from league.tables.models import Match
from league.tournaments import words
from league.tournaments.models import LogLine
from league.tournaments.overview import Overview


def sentences(lines: Sequence[LogLine], overview: Overview) -> list[tuple[LogLine, str]]:
    people, worded = names_of(person for line in lines for person in line.facts.get("people", ())), patterns()
    scored = [line.facts.get("match") for line in lines if "score" in line.facts]
    sealed = set(db.session.scalars(select(Match.id).where(Match.id.in_(scored), Match.is_sealed)) if scored else ())
    return [(line, worded[line.code] % _values(line.facts, overview, people, sealed)) for line in lines]


def _values(facts: dict[str, Any], overview: Overview, people: dict[str, str], sealed: set[str]) -> dict[str, Any]:
    names = [overview.side_name([entry]) for entry in facts.get("entries", ())]
    names += [people[person] for person in facts.get("people", ())]
    values = facts | dict(zip(("first", "second", "third"), names, strict=False)) | {"all": ", ".join(names)}
    if "sides" in facts:
        sides = [overview.side_name(side) for side in facts["sides"]]
        values["match"] = _("round %(round)d, %(one)s – %(other)s", round=facts["round"], one=sides[0], other=sides[1])
        values["result"] = _result(facts, sides) if "score" in facts else ""
        values["was"] = _result(facts["was"], sides) if facts.get("was") else _("in play")
        if facts.get("match") in sealed:
            values["result"] = values["was"] = _("sealed until the round ends")
    if "time" in facts:
        values["time"] = format_datetime(datetime.fromisoformat(facts["time"]), "d MMMM y, HH:mm z")
    if "points" in facts:
        values["points"] = format_decimal(facts["points"], "+0.##;−0.##")
    if "seeding" in facts:
        values["seeding"] = words.SEEDINGS[facts["seeding"]]
    return values


def _result(result: dict[str, Any], sides: list[str]) -> str:
    if not result["forfeit"]:
        written = "{} : {}".format(*result["score"])
        if result.get("by_thirteen"):
            written += ", " + _("%(name)s wins by making 13", name=sides[result["winner"]])
        return written
    if result["winner"] is None:
        return _("neither side came")
    return _("%(name)s wins by forfeit", name=sides[result["winner"]])


def patterns() -> dict[str, str]:
    return {
        "started": _("The tournament started. Seeding: %(seeding)s. Lots are drawn from %(lots)s."),
        "entered_late": _("%(first)s entered late, from round %(round)d."),
        "taken_off": _("Taken off the list of entries: %(all)s."),
        "invitation_lapsed": _("%(first)s had invited %(second)s, who entered with someone else."),
        "invitation_declined": _("%(first)s had invited %(second)s, who declined."),
        "withdrew": _("%(first)s withdrew."),
        "disqualified": _("%(first)s was disqualified."),
        "reinstated": _("%(first)s came back. The rounds missed earn nothing."),
        "leaving_undone": _("%(first)s was reinstated, and the forfeits of its leaving were taken back."),
        "entry_renamed": _("%(first)s was given this name."),
        "renamed": _("The tournament was renamed from %(was_called)s to %(called)s."),
        "rounds_changed": _("The number of rounds was changed to %(count)d."),
        "movers_changed": _("The number of pairs that go up and down was changed to %(count)d."),
        "stage_added": _("Places %(best)d to %(worst)d were sent on to %(called)s."),
        "start_taken_back": _("The start was taken back, and its pairings are void."),
        "ended_early": _("The tournament was ended early, on the results so far."),
        "cancelled": _("The tournament was cancelled."),
        "reopened": _("The tournament was reopened."),
        "adjusted": _("Points of %(first)s in the standings: %(points)s."),
        "bye_requested": _("%(first)s takes round %(round)d off."),
        "substituted": _("%(second)s plays in place of %(first)s: %(match)s."),
        "replaced": _("In %(first)s, %(third)s replaces %(second)s."),
        "swapped": _("In round %(round)d, %(first)s and %(second)s were swapped by hand."),
        "round_moved": _("Round %(round)d was set for %(time)s."),
        "match_moved": _("Moved to %(time)s: %(match)s."),
        "window_closed": _("Not played in its window, and waiting for the organiser: %(match)s."),
        "held": _("Its time passed with a proposal unanswered, so it waits for the organiser: %(match)s."),
        "window_extended": _("To be played by %(time)s: %(match)s."),
        "substitutes_limited": _("A pair may now bring its own substitute to %(count)d match(es)."),
        "decided": _("Result entered for %(match)s: %(result)s."),
        "no_show": _("The deadline for sitting down passed in %(match)s: %(result)s."),
        "corrected": _("Result changed for %(match)s: %(result)s (was: %(was)s)."),
        "dispute_settled": _("The pairs reported different scores for %(match)s. It was settled as: %(result)s."),
        "deals_corrected": _("The deals were corrected, with the same totals: %(match)s."),
        "slips_typed": _("The slips of round %(round)d are typed in, and checked before any further round is paired."),
        "replayed": _("To be played again: %(match)s."),
        "voided": _("Void, as an earlier result changed: %(match)s."),
        "annulled": _("Taken out of the site's ratings: %(match)s."),
        "paused": _("Paused: %(match)s."),
        "resumed": _("Resumed: %(match)s."),
        "pause_ended": _("The table's own pause was ended, and it waits for another: %(match)s."),
        "set_aside": _("Set aside, as its record could not be read: %(match)s."),
        "round_paused": _("All tables were paused."),
        "outage": _("Several tables lost their connection at once, so all tables were paused."),
        "round_resumed": _("The round's pause ended."),
        "waited": _("Waiting until %(time)s for the latecomers: %(match)s."),
        "announced": _("Announcement:"),
        "announcement_cleared": _("The announcement was taken down."),
        "pass_issued": _("A new pass was issued for the guest %(first)s."),
        "merged": _("A guest was merged into %(first)s."),
        "password_reset": _("The site's administrator issued a password link for %(first)s."),
        "time_added": _("%(minutes)d minute(s) added to every reserve: %(match)s."),
        "struck": _("%(first)s left with under half its matches played, so all of them are struck from the table."),
        "rest_forfeited": _("%(first)s left. Its results stand, and its other matches are forfeits."),
        "results_stand": _("%(first)s is placed last. Its opponents' results stand."),
        "results_forfeited": _("%(first)s is placed last, and its matches count as forfeits."),
        "too_few_left": _("The tournament ends early: too few entries are left for a match."),
        "leaders_split": _(
            "%(first)s and %(second)s do not meet in round %(round)d, as that would force others into a rematch "
            "or a second bye."
        ),
        "rematch": _("%(first)s and %(second)s meet again in round %(round)d, as no pairing avoids it."),
        "second_bye": _("%(first)s rests again in round %(round)d, as everyone has had a bye."),
        "partner_repeated": _(
            "%(first)s and %(second)s are partners again in round %(round)d, as no pairing avoids it."
        ),
        "higher_seed": _("%(first)s goes through as the higher seed, after a draw with %(second)s."),
        "both_absent": _("Out in round %(round)d for not coming: %(all)s."),
        "no_champion": _("The bracket has ended without a champion."),
    }
