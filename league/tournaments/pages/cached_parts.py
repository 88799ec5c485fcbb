"""The long parts of a tournament's page. Each is drawn once for all who watch, and then marked for the reader."""

import re

from flask import render_template, request
from markupsafe import Markup

from league.core.config import config
from league.core.languages import language
from league.core.web import PAGE_SIZE, page_number, page_slice, public_url
from league.tournaments import queries
from league.tournaments.models import Pairing, Tournament
from league.tournaments.overview import Overview
from league.tournaments.standings import places
from league.verify import publishing


def bracket(seen: Overview, followed: str | None) -> Markup:
    drawn = seen.drawn(language(), lambda: render_template("tournaments/show_bracket.html", overview=seen))
    if followed in seen.entries:
        drawn = _marked(_marked(drawn, "data-entries", followed, "on-path"), "data-entry", followed, "chosen")
    return Markup(drawn)


def standings_and_round(tournament: Tournament, seen: Overview, own: str | None) -> Markup:
    asked = request.args.get("round", type=int)
    number = asked if asked in seen.rounds else seen.current_round
    key = (language(), public_url(""), config().zone, request.query_string, queries.states_in_round(tournament, number))
    drawn = seen.drawn(key, lambda: _standings_and_round(tournament, seen, number))
    return Markup(_marked(drawn, "data-entries", own, "own") if own else drawn)


def _standings_and_round(tournament: Tournament, seen: Overview, number: int) -> str:
    in_round = (Pairing.round == number, ~Pairing.is_void)
    pairings = queries.pairings(tournament, *in_round, first=page_slice().start, count=PAGE_SIZE + 1)
    after = request.args.get("after_round", type=int)
    after = after if after in seen.rounds else None
    return render_template(
        "tournaments/show_standings.html",
        after_round=after,
        then=seen.after_round(after),
        tournament=tournament,
        plan=tournament.plan,
        overview=seen,
        round=number,
        pairings=pairings[:PAGE_SIZE],
        has_more_pairings=len(pairings) > PAGE_SIZE,
        published=publishing.published_rounds([tournament.id]).get(tournament.id, []),
        tiebreaks=places.tiebreaks_of(seen.snapshot.settings),
        page=page_number(),
        rows_shown=page_slice(),
    )


def _marked(drawn: str, attribute: str, entry_id: str, mark: str) -> str:
    """Adds to the ``class`` just before an attribute that names the entry. Users' text holds no bare quote to match."""
    return re.sub(rf'" {attribute}="(?=[^"]*{entry_id})', rf" {mark}\g<0>", drawn)
