"""The page for the site, a tournament or a player. Each reads its own tallies, and never the matches."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import func, select

from engine.cards import HAND_SIZE, SEATS
from league.accounts.models import Person
from league.accounts.people import ids_of
from league.core import runtime
from league.core.db import db, find
from league.core.web import page_number, page_slice
from league.tournaments import overview
from league.tournaments.models import Tournament
from league.verify.aces import chart, judging, tallying
from league.verify.aces.judging import Finding
from league.verify.aces.measures import MEASURES, Counts, added, deals_in
from league.verify.aces.models import PLAYERS, SITE, Tally

pages = Blueprint("aces", __name__)

_SEATS = [str(seat) for seat in SEATS]


@pages.get("/verify/aces")
def site() -> str:
    return _page_of_scope(SITE, HAND_SIZE, tournament=None)


@pages.get("/tournaments/<tournament_id>/aces")
def event(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    is_individual = tournament.plan.format == "individual"
    return _page_of_scope(
        tournament.id,
        HAND_SIZE if is_individual else 2 * HAND_SIZE,
        tournament=tournament,
        is_individual=is_individual,
        entries=overview.of(tournament).entries,
    )


@pages.get("/players/<person_id>/aces")
def player(person_id: str) -> ResponseReturnValue:
    person = find(Person, person_id)
    if person.is_deleted:
        abort(404)
    if person.merged_into:
        return redirect(url_for(".player", person_id=person.merged_into), 301)
    own = select(Tally.counts).where(Tally.scope == PLAYERS, Tally.holder.in_(ids_of(person)))
    counts = added(db.session.scalars(own).all())
    findings = runtime.off_loop(_findings, {person.id: counts} if deals_in(counts) else {}, HAND_SIZE)
    players = db.session.scalar(select(func.count()).where(Tally.scope == PLAYERS)) or 0
    return _render(counts, findings, players, person=person, tournament=None)


def _page_of_scope(scope: str, entrys_cards: int, **context: Any) -> str:
    stored = db.session.execute(select(Tally.holder, Tally.counts).filter_by(scope=scope))
    tallies = {tally.holder: tally.counts for tally in stored}
    findings = runtime.off_loop(_findings, tallies, entrys_cards)
    entries = [(holder, finding) for holder, finding in findings.items() if holder not in _SEATS]
    entries.sort(key=lambda each: (-each[1].total_of("aces").total / each[1].deals, each[0]))
    return _render(
        added([tallies[seat] for seat in _SEATS if seat in tallies]),
        findings,
        len(findings),
        person=None,
        seats=[(seat, findings[seat]) for seat in _SEATS if seat in findings],
        by_entry=entries[page_slice()],
        page=page_number(),
        has_more=len(entries) > page_slice().stop,
        **context,
    )


def _findings(tallies: dict[str, Counts], entrys_cards: int) -> dict[str, Finding]:
    # Holders with as many deals share their distributions, of which only the latest are kept.
    in_order = sorted(tallies, key=lambda holder: (deals_in(tallies[holder]), holder))
    return {each: judging.judge(tallies[each], HAND_SIZE if each in _SEATS else entrys_cards) for each in in_order}


def _render(hands: Counts, findings: dict[str, Finding], holders: int, **context: Any) -> str:
    oddest = min(findings, key=lambda holder: findings[holder].oddest.probability, default=None)
    return render_template(
        "verify/aces/page.html",
        oddest=oddest,
        finding=oddest and findings[oddest],
        holders=holders,
        hands=deals_in(hands),
        charts={measure: chart.columns(measure, hands[measure]) for measure in MEASURES if findings},
        false_alarms=round(1 / judging.FALSE_ALARMS),
        behind=tallying.matches_behind(),
        **context,
    )
