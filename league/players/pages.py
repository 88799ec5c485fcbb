"""A player's public page. Its address holds the id, so it outlives a change of name and a guest has one too."""

from collections.abc import Sequence
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from league.accounts import access
from league.accounts.models import Club, Person
from league.analysis import accuracy, queue
from league.core import web
from league.core.db import db, find, transaction
from league.core.times import utc_now
from league.core.web import PAGE_SIZE, page_number
from league.players import chart, queries, records
from league.ratings import boards, ranking
from league.ratings.formulas import FIRST_RATING, PROVISIONAL_MATCHES
from league.ratings.models import SITE, Rating

pages = Blueprint("players", __name__, url_prefix="/players")

_LISTS = {"matches": queries.matches, "titles": queries.titles, "podiums": records.podiums, "clubs": queries.clubs}
_GLIMPSE = 5


@pages.get("/<person_id>")
def show(person_id: str) -> str:
    person, visitor = _player(person_id), access.visitor()
    lists = {name: web.slice_of(query(person), _GLIMPSE) for name, query in _LISTS.items()}
    rating = _rating(SITE, person)
    charted = _charted(person, rating, lists["clubs"].rows)
    trend = accuracy.trend(person)
    return render_template(
        "players/show.html",
        person=person,
        rating=rating or Rating(rating=FIRST_RATING, matches=0, cekirdek=0),
        rank=rating and ranking.place_of(rating),
        is_provisional=rating is None or rating.matches < PROVISIONAL_MATCHES,
        chart=charted and chart.drawn(records.progress(charted, chart.POINTS)),
        charted_club=find(Club, charted.scope) if charted and charted.scope != SITE else None,
        trend=trend,
        trend_plot=chart.plotted(dict(enumerate(each.accuracy for each in trend)), 5) if len(trend) > 1 else None,
        backlog=queue.backlog(accuracy.latest_matches(person)) if person == visitor else None,
        record=records.overall(person),
        partners=records.best_partners(person, _GLIMPSE),
        opponents=records.most_met(person, _GLIMPSE),
        visitors_record=records.against(visitor, person) if visitor and visitor != person else None,
        contracts=records.contracts(person),
        lists=lists,
        seated=queries.seated_at(row.Match for row in lists["matches"].rows),
        monday_of=boards.monday_of,
    )


@pages.post("/accuracy")
def analyse() -> ResponseReturnValue:
    person = access.signed_in()
    with transaction(queue.SCOPE):
        queue.ask_in_the_background(accuracy.latest_matches(person), utc_now())
    return redirect(url_for(".show", person_id=person.id, _anchor="accuracy"))


@pages.get("/<person_id>/<any(matches, titles, podiums, clubs):name>")
def whole_list(person_id: str, name: str) -> str:
    person, page = _player(person_id), page_number()
    shown = web.slice_of(_LISTS[name](person), PAGE_SIZE, page)
    return render_template(
        "players/list.html",
        person=person,
        name=name,
        shown=shown,
        page=page,
        seated=queries.seated_at(row.Match for row in shown.rows) if name == "matches" else {},
        monday_of=boards.monday_of,
    )


def _player(person_id: str) -> Person:
    person = find(Person, person_id)
    if person.is_deleted or person.is_unlisted:
        abort(404)
    if person.merged_into:
        abort(redirect(request.script_root + request.path.replace(person.id, person.merged_into), 301))
    return person


def _rating(scope: str, person: Person) -> Rating | None:
    rating = db.session.get(Rating, (scope, person.id))
    return rating if rating and rating.matches else None


def _charted(person: Person, on_the_site: Rating | None, clubs: Sequence[Any]) -> Rating | None:
    """The club that was asked for, else the site; someone who plays only with real cards gets their main club."""
    if club_id := request.args.get("club"):
        return _rating(find(Club, club_id).id, person)
    return on_the_site or (clubs[0].Rating if clubs else None)
