"""Steps that come from a person's place in a tournament, from the invitation to the final standings."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime, timedelta

from flask import url_for
from flask_babel import gettext as _
from sqlalchemy import func, select
from sqlalchemy.orm import aliased

from league.accounts.models import Person
from league.core.db import db
from league.notices.steps import Button, Kind, Step, Tone, timed
from league.tables.models import UNFINISHED, Match
from league.tournaments import overview
from league.tournaments.models import IN_THE_FIELD, Admission, Entry, Pairing, Tournament, TournamentStatus

PLACE_TOLD_FOR = timedelta(days=2)


def of_entries(
    person: Person, entries: Sequence[Entry], pairings: Sequence[Pairing], page: str, now: datetime
) -> Iterator[Step]:
    """``pairings`` are the person's unfinished ones."""
    playing = [each for each in entries if each.tournament.status == TournamentStatus.RUNNING]
    byes = _byes_in_current_rounds({each.tournament_id for each in playing})
    with_a_match = {each.tournament_id for each in pairings if each.match and not each.match.is_sealed}
    for entry in entries:
        tournament = entry.tournament
        if tournament.status == TournamentStatus.OPEN:
            yield from _before_the_start(person, entry, page, now)
        elif tournament.is_cancelled:
            title = _("%(tournament)s is cancelled", tournament=tournament.name)
            yield Step(Kind.FINISHED, Tone.CALM, f"cancelled/{entry.id}", title, may_be_put_away=True)
        elif entry.status not in IN_THE_FIELD:
            yield _left_out(entry)
        elif entry.status != Admission.ENTERED:
            continue
        elif tournament.status == TournamentStatus.FINISHED:
            yield _final_place(entry)
        elif tournament.paused_at:
            yield _pause(tournament)
        elif entry.id in byes:
            title = _("You have no match in round %(number)d", number=byes[entry.id])
            yield Step(Kind.BYE, Tone.CALM, f"bye/{entry.id}", title, [tournament.name, _stay_here()])
        elif tournament.id not in with_a_match:
            yield _between_matches(entry)


def _stay_here() -> str:
    return _("Keep this page open: what comes next will appear here.")


def _before_the_start(person: Person, entry: Entry, page: str, now: datetime) -> Iterator[Step]:
    def press(label: str, verb: str) -> Button:
        return Button(label, url_for("entry.press", entry_id=entry.id, verb=verb, next=page), posts=True)

    tournament = entry.tournament
    plan, name = tournament.plan, tournament.name
    if entry.invited_id == person.id:
        title = _(
            "%(name)s asks you to be their partner in %(tournament)s.", name=entry.people[0].name, tournament=name
        )
        yes, no = press(_("Accept"), "accept"), press(_("Decline"), "decline")
        there = (url_for("tournaments.show", tournament_id=tournament.id),)
        yield Step(Kind.PARTNER_ASKS, Tone.QUESTION, f"partner/{entry.id}", title, [], yes, no, there)
    elif entry.status in (Admission.ENTERED, Admission.WAITING):
        check_in_at = None if entry.is_checked_in else plan.check_in_opens_at
        if check_in_at and check_in_at <= now:
            details = [name, _("Whoever has not checked in by the start is left out.")]
            here = press(_("We are here"), "check_in")
            yield Step(Kind.CHECK_IN, Tone.URGENT, f"check-in/{entry.id}", _("Check-in is open"), details, here)
            return
        title = _("You are checked in") if entry.is_checked_in else _("You are entered")
        title = _("You are on the waiting list") if entry.status == Admission.WAITING else title
        if check_in_at:
            then = timed(_("Check-in opens %(time)s"), check_in_at)
        else:
            then = (
                timed(_("Starts %(time)s"), plan.first_round_at) if plan.first_round_at else _("Waiting for the start")
            )
        key = f"entered/{entry.id}/{entry.status}/{entry.is_checked_in}"
        yield Step(Kind.ENTERED, Tone.CALM, key, title, [name, then], may_be_put_away=True, changes_at=check_in_at)


def _left_out(entry: Entry) -> Step:
    tournament = entry.tournament
    if entry.status == Admission.INCOMPLETE:
        why = _("You had no partner.")
    elif entry.status == Admission.APPLIED:
        why = _("Your entry had not been approved.")
    elif tournament.plan.check_in_opens_at and not entry.is_checked_in:
        why = _("You had not checked in.")
    else:
        why = _("No place was free.")
    advice = [_("If you want to play, ask the organiser.")] if tournament.status == TournamentStatus.RUNNING else []
    title = _("%(tournament)s started without you", tournament=tournament.name)
    return Step(Kind.LINEUP, Tone.NEWS, f"left-out/{entry.id}", title, [" ".join([why, *advice])])


def _pause(tournament: Tournament) -> Step:
    why = _("The organiser has paused the round.")
    title = _("The round is paused: several tables lost their connection.") if tournament.resumes_by else why
    return Step(Kind.PAUSE, Tone.CALM, f"pause/{tournament.id}", title, [tournament.name, _stay_here()])


def _between_matches(entry: Entry) -> Step:
    tournament = entry.tournament
    if tournament.format.has_bracket and _is_knocked_out(entry):
        title = _("You have played your last match in %(tournament)s", tournament=tournament.name)
        return Step(Kind.FINISHED, Tone.CALM, f"out/{entry.id}", title, may_be_put_away=True)
    title = _("Waiting for the other tables to finish")
    return Step(Kind.ROUND_GOES_ON, Tone.CALM, f"wait/{entry.id}", title, [tournament.name, _stay_here()])


def _is_knocked_out(entry: Entry) -> bool:
    seen = overview.of(entry.tournament)
    sections = seen.bracket.sections if seen.bracket else ()
    nodes = [node for section in sections for column in section.columns for node in column.nodes]
    has_begun = any(fixture.slot in seen.tie_numbers for fixture in seen.snapshot.fixtures)
    return has_begun and all(node.decided for node in nodes if entry.id in node.entries)


def _final_place(entry: Entry) -> Step:
    tournament = entry.tournament
    placings = overview.of(tournament).placings
    place = next(each.rank for each in placings if each.entry == entry.id)
    title = _("It is over: you finished in place %(place)d of %(count)d", place=place, count=len(placings))
    if not tournament.gives_title:
        title = _("This stage is over: you finished in place %(place)d of %(count)d", place=place, count=len(placings))
    title = _("It is over: you are the champions!") if tournament.champion_id == entry.id else title
    url = url_for("tournaments.show", tournament_id=tournament.id)
    standings = Button(_("Standings"), f"{url}#standings")
    key = f"finished/{entry.id}/{place}"
    return Step(Kind.FINISHED, Tone.CALM, key, title, [tournament.name], standings, may_be_put_away=True)


def _byes_in_current_rounds(tournament_ids: Collection[str]) -> dict[str, int]:
    """By entry, the round that it sits out."""
    if not tournament_ids:
        return {}
    other = aliased(Pairing)
    current = (
        select(other.tournament_id, func.min(other.round).label("round"))
        .join(Match, Match.id == other.id)
        .where(Match.tournament_id.in_(tournament_ids), Match.status.in_(UNFINISHED), ~other.is_postponed)
        .group_by(other.tournament_id)
        .subquery()
    )
    in_it = (Pairing.tournament_id == current.c.tournament_id) & (Pairing.round == current.c.round)
    byes = select(Pairing.sides, Pairing.round).join(current, in_it).where(Pairing.bye.is_not(None), ~Pairing.is_void)
    return {entry: row.round for row in db.session.execute(byes) for side in row.sides for entry in side}
