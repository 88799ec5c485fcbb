"""Steps that come from a person's matches: one to go to, one to arrange, and one to come."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from flask import url_for
from flask_babel import gettext as _
from sqlalchemy import select

from engine.cards import team_of
from league.accounts.models import Person
from league.core.db import db
from league.notices import wording
from league.notices.reminders import CALLED_FOR, DAY
from league.notices.steps import Button, Kind, Step, Tone, timed
from league.tables.models import Match, MatchSeat, MatchStatus
from league.tournaments import overview, words
from league.tournaments.models import Offer, Pairing, Report
from league.tournaments.rounds import offers

_CALLED_EARLY = timedelta(minutes=10)  # before an agreed time


def ahead(person: Person, pairings: Sequence[Pairing], now: datetime) -> Iterator[Step]:
    """Of ``pairings``, in the order to be played: all that are open, each tournament's first, and any question."""
    unsealed = [each for each in pairings if each.match and not each.match.is_sealed]
    if not unsealed:
        return
    firsts, ids = {each.tournament_id: each for each in reversed(unsealed)}.values(), [each.id for each in unsealed]
    seated = select(MatchSeat).where(MatchSeat.person_id == person.id, MatchSeat.match_id.in_(ids))
    teams = {seat.match_id: team_of(seat.number) for seat in db.session.scalars(seated)}
    reports = db.session.scalars(select(Report).where(Report.pairing_id.in_(ids))).all()
    unanswered = select(Offer).where(Offer.pairing_id.in_(ids), Offer.answer.is_(None), Offer.time > now)
    in_leagues = any(each.tournament.plan.is_league for each in firsts)
    offered = db.session.scalars(unanswered.order_by(Offer.time)).all() if in_leagues else []
    asked_about = {each.pairing_id for each in reports} | {each.pairing_id for each in offered}
    told = [each for each in unsealed if each in firsts or each.id in asked_about or each.status != MatchStatus.PENDING]
    names = overview.names_in(told)
    for pairing in (each for each in told if each.id in teams):  # or the seat was taken from them a moment ago
        match, team = pairing.match, teams[pairing.id]
        assert match
        sides = [names.side_name(side) for side in pairing.sides]
        details = [pairing.tournament.name, _("Against %(name)s", name=sides[1 - team])]
        scores = {each.team: each for each in reports if each.pairing_id == pairing.id}
        theirs = [each for each in offered if each.pairing_id == pairing.id and each.team != team]
        if theirs and pairing.is_unplayed:
            yield _proposal(pairing, theirs, sides[1 - team])
        if scores and not match.shuffle_id:
            yield _on_paper(pairing, details, sides, scores.get(team), scores.get(1 - team))
        elif match.status == MatchStatus.PENDING:
            if pairing in firsts:
                yield _to_come(pairing, match, details, now)
        elif pairing.is_in_a_window:
            yield _in_a_window(pairing, match, details, now)
        else:
            yield _live(pairing, match, details) if match.shuffle_id else _on_paper(pairing, details, sides, None, None)


def _place(pairing: Pairing) -> str:
    return _("Round %(round)d, table %(table)d", round=pairing.round, table=pairing.table)


def _live(pairing: Pairing, match: Match, details: list[str]) -> Step:
    place, url = _place(pairing), url_for("tables.show", match_id=match.id)
    kind = Kind.PLAYING if match.status == MatchStatus.PLAYING else Kind.TABLE_OPEN
    if match.paused_for:
        title = f"{place}: {words.of_pauses(match.paused_for)}"
    elif kind == Kind.PLAYING:
        title = _("%(place)s: your match is in play", place=place)
    elif match.sit_by:
        title = timed(_("%(place)s, sit down by %(time)s"), match.sit_by, "clock", place=place)
    else:
        title = place
    return Step(kind, Tone.URGENT, f"table/{match.id}", title, details, Button(_("Go to the table"), url), None, (url,))


def _on_paper(
    pairing: Pairing, details: list[str], sides: list[str], ours: Report | None, theirs: Report | None
) -> Step:
    url = url_for("match.show", match_id=pairing.id)
    sheet, key = Button(_("Open the score sheet"), url), f"paper/{pairing.id}"
    if theirs:
        title = _("The two pairs' scores differ") if ours else _("Is this score right?")
        score = [f"{name}: {total}".replace(": -", ": −") for name, total in zip(sides, theirs.score, strict=True)]
        details = [_("The other pair reports:"), *score]
        if theirs.thirteen_by is not None:
            details.append(_("%(name)s wins by making 13", name=sides[theirs.thirteen_by]))
        key = f"{key}/{theirs.mark}"
        return Step(
            Kind.SCORE_TO_CONFIRM, Tone.QUESTION, key, title, details, sheet, None, (url,), may_be_put_away=bool(ours)
        )
    if ours:
        title = _("Waiting for the other pair to confirm it.")
        return Step(Kind.ROUND_GOES_ON, Tone.CALM, f"{key}/sent", title, details, shown_at=(url,))
    title = _("%(place)s, with real cards", place=_place(pairing))
    return Step(Kind.PAPER_TABLE, Tone.QUESTION, key, title, details, sheet, None, (url,), may_be_put_away=True)


def _to_come(pairing: Pairing, match: Match, details: list[str], now: datetime) -> Step:
    url, opens_at = url_for("match.show", match_id=match.id), match.opens_at
    title, far_until = _("Next: %(place)s", place=_place(pairing)), None
    if opens_at and opens_at > now:
        details = [timed(_("Opens %(time)s"), opens_at), *details]
        far_until = opens_at - DAY if opens_at - DAY > now else None
    else:
        details = [_("Opens as soon as the matches before it have ended."), *details]
    move = Button(_("Another time"), url) if offers.players_may_move(pairing) else None
    return Step(
        Kind.NEXT_MATCH,
        Tone.CALM,
        f"next/{match.id}/{match.times_moved}",
        title,
        details,
        other=move,
        shown_at=(url,) if move else (),
        may_be_put_away=far_until is not None,
        changes_at=far_until or (opens_at if opens_at and opens_at > now else None),
    )


def _in_a_window(pairing: Pairing, match: Match, details: list[str], now: datetime) -> Step:
    assert match.play_by
    url, table = url_for("match.show", match_id=match.id), url_for("tables.show", match_id=match.id)
    agreed_at, details = pairing.agreed_at, [*details, _("Round %(number)d", number=pairing.round)]
    key, changes_at = f"window/{match.id}/{match.times_moved}", None
    title, button = timed(_("No time yet. Play by %(time)s"), match.play_by), Button(_("Arrange it"), url)
    if agreed_at and now < agreed_at + CALLED_FOR:
        title, button = timed(_("Your match is set for %(time)s."), agreed_at), Button(_("See the match"), url)
        changes_at = agreed_at - _CALLED_EARLY if now < agreed_at - _CALLED_EARLY else agreed_at + CALLED_FOR
        if match.shuffle_id and now >= agreed_at - _CALLED_EARLY:
            go, call = Button(_("Go to the table"), table), f"table/{match.id}"
            return Step(Kind.TABLE_OPEN, Tone.URGENT, call, title, details, go, None, (table,), changes_at=changes_at)
    elif pairing.is_overdue:
        title = _("Not played in time. The organiser will decide; until then you can still play it.")
    return Step(Kind.WINDOW, Tone.CALM, key, title, details, button, None, (url, table), changes_at=changes_at)


def _proposal(pairing: Pairing, theirs: list[Offer], opponents: str) -> Step:
    url, times = url_for("match.show", match_id=pairing.id), [each.time for each in theirs]
    return Step(
        Kind.PROPOSAL,
        Tone.QUESTION,
        f"proposal/{theirs[-1].id}",
        wording.offered(opponents, times),
        [pairing.tournament.name, _place(pairing)],
        Button(_("Answer"), url),
        shown_at=(url,),
        changes_at=min(times),
    )
