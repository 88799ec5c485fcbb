"""Where the reader plays in this round: by their entry, or by the name that this browser last looked for."""

from typing import Any
from urllib.parse import quote, unquote

from flask import redirect, request, url_for
from sqlalchemy import String, cast, or_
from werkzeug import Response

from league.core.names import NAME_LENGTH, is_storable, plain, tidy
from league.tournaments import queries
from league.tournaments.models import Pairing, Tournament
from league.tournaments.overview import Overview

_COOKIE = "find"
_A_YEAR = 365 * 24 * 3600
_NAMESAKES_SHOWN = 5


def remember(tournament: Tournament, typed: str) -> Response:
    """For every tournament of the site, since a club's next evening has the same people. An empty name forgets."""
    response, name = redirect(url_for("tournaments.show", tournament_id=tournament.id)), tidy(typed)[:NAME_LENGTH]
    if name and is_storable(name):
        response.set_cookie(_COOKIE, quote(name), max_age=_A_YEAR, samesite="Lax", httponly=True)
    else:
        response.delete_cookie(_COOKIE)
    return response


def look_up(tournament: Tournament, seen: Overview, own_id: str | None) -> dict[str, Any]:
    sought = "" if own_id else unquote(request.cookies.get(_COOKIE, ""))[:NAME_LENGTH]
    found = [own_id] if own_id else _named(seen, sought)
    shown = found[:_NAMESAKES_SHOWN]
    seated = [cast(Pairing.sides, String).contains(f'"{entry_id}"') for entry_id in shown]
    in_round = (Pairing.round == seen.current_round, ~Pairing.is_void)
    return {
        "sought": sought,
        "entries": shown,
        "has_more": found != shown,
        "pairings": queries.pairings(tournament, *in_round, or_(*seated)) if shown else [],
    }


def _named(seen: Overview, sought: str) -> list[str]:
    if not (parts := plain(sought).split()):
        return []
    names = seen.drawn(
        "plain names",
        lambda: "\n".join(" ".join(map(plain, (each.name, *each.players))) for each in seen.entries.values()),
    )
    listed = zip(seen.entries, names.split("\n"), strict=False)
    return [entry_id for entry_id, name in listed if all(part in name for part in parts)]
