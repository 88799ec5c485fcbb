"""Steps that come from a person's matches: one to go to, one to come, and one that ended without them."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from flask import url_for
from flask_babel import gettext as _
from sqlalchemy import select
from sqlalchemy.orm import joinedload

from engine.cards import team_of
from engine.match import Ending
from league.accounts.models import Person
from league.accounts.people import ids_of
from league.core.db import db
from league.core.times import rfc3339
from league.notices.reminders import DAY
from league.notices.steps import NEWS_LASTS, Button, Kind, Step, Tone, timed
from league.ratings.models import CareerLine
from league.tables.models import Match, MatchSeat, MatchStatus
from league.tournaments import overview, snapshots, words
from league.tournaments.models import Pairing, Report
from league.tournaments.rounds import scheduling
from league.tournaments.values import Decided

_ENDINGS_TOLD = 5


def ahead(person: Person, pairings: Sequence[Pairing], now: datetime) -> Iterator[Step]:
    """Of ``pairings``, in the order to be played: each tournament's first, and any with a time proposed."""
    firsts = {each.tournament_id: each for each in reversed(pairings) if each.match and not each.match.is_sealed}
    told = [each for each in pairings if each in firsts.values() or each.proposed_time]
    if not told:
        return
    ids, names = [each.id for each in told], overview.names_in(told)
    seated = select(MatchSeat).where(MatchSeat.person_id == person.id, MatchSeat.match_id.in_(ids))
    teams = {seat.match_id: team_of(seat.number) for seat in db.session.scalars(seated)}
    reports = db.session.scalars(select(Report).where(Report.pairing_id.in_(ids))).all()
    for pairing in (each for each in told if each.id in teams):  # or the seat was taken from them a moment ago
        match, team = pairing.match, teams[pairing.id]
        assert match
        sides = [names.side_name(side) for side in pairing.sides]
        details = [pairing.tournament.name, _("Against %(name)s", name=sides[1 - team])]
        if pairing.proposed_time and pairing.proposing_team != team and scheduling.players_may_move(pairing):
            yield _proposal(pairing, pairing.proposed_time, sides[1 - team])
        if pairing not in firsts.values():
            continue
        if match.status == MatchStatus.PENDING:
            yield _to_come(pairing, match, details, now)
        elif match.shuffle_id:
            yield _live(pairing, match, details)
        else:
            scores = {each.team: each for each in reports if each.pairing_id == pairing.id}
            yield _on_paper(pairing, details, sides, scores.get(team), scores.get(1 - team))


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
    move = Button(_("Another time"), url) if scheduling.players_may_move(pairing) else None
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


def _proposal(pairing: Pairing, time: datetime, opponents: str) -> Step:
    url = url_for("match.show", match_id=pairing.id)
    title = timed(_("%(name)s proposes %(time)s."), time, name=opponents)
    key, details = f"proposal/{pairing.id}/{rfc3339(time)}", [pairing.tournament.name, _place(pairing)]
    return Step(Kind.PROPOSAL, Tone.QUESTION, key, title, details, Button(_("Answer"), url), None, (url,))


def ended_without(person: Person, now: datetime) -> Iterator[Step]:
    """Results that the cards did not decide, so that the person may not have seen them."""
    is_cut_short = Match.ending.in_((Ending.FORFEIT, Ending.TIMEOUT, Ending.RESIGNED))
    is_typed_over = (Match.ending == Ending.PAPER) & Match.shuffle_id.is_not(None)
    lately = (
        select(Match, CareerLine.seat, Pairing)
        .join(CareerLine, CareerLine.match_id == Match.id)
        .outerjoin(Pairing, Pairing.id == Match.id)
        .where(CareerLine.person_id.in_(ids_of(person)), CareerLine.ended_at > now - NEWS_LASTS)
        .where(is_cut_short | is_typed_over | Match.ruling.is_not(None))
        .options(joinedload(Pairing.tournament))
    )
    for match, seat, pairing in db.session.execute(lately.order_by(CareerLine.ended_at.desc()).limit(_ENDINGS_TOLD)):
        if match.status == MatchStatus.FINISHED and match.ended_at and (title := _how_it_ended(match, seat)):
            pages = (url_for("tables.show", match_id=match.id),) if not match.ruling else ()
            where = [pairing.tournament.name, _place(pairing)] if pairing else [_("A casual table")]
            key = f"ended/{match.id}/{match.ruling and match.ruling['winner']}"
            yield Step(Kind.FORFEIT, Tone.NEWS, key, title, [*where, timed("%(time)s", match.ended_at)], shown_at=pages)


def _how_it_ended(match: Match, seat: int) -> str | None:
    outcome = snapshots.outcome_of(match)
    assert outcome
    has_won = outcome.winner == team_of(seat)
    if outcome.how == Decided.FORFEIT:
        if not match.tournament_id:  # it never began, and is nobody's loss
            return None
        return _("You won a match by forfeit.") if has_won else _("You lost a match by forfeit.")
    if match.ruling or match.ending == Ending.PAPER:
        if outcome.winner is None:
            return _("The organiser ruled your match a draw.")
        return _("The organiser ruled your match won.") if has_won else _("The organiser ruled your match lost.")
    if has_won:
        return None
    if match.ending == Ending.TIMEOUT:
        is_own = match.loser_seat == seat
        return (
            _("You lost a match: your time ran out.") if is_own else _("You lost a match: your partner's time ran out.")
        )
    return None if match.loser_seat == seat else _("You lost a match: your partner resigned.")
