from datetime import date
from typing import Any

from marshmallow import fields
from marshmallow.validate import Range

from league.accounts import access
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import ApiBlueprint, Body, Done
from league.tournaments.models import Season
from league.tournaments.seasons import operations as seasons

api = ApiBlueprint("seasons", __name__, "Seasons")

_SANE_DATE = Range(date(2000, 1, 1), date(2200, 12, 31))


class SeasonChanges(Body):
    name = fields.String()
    # A bare Range would put dates in the OpenAPI JSON.
    starts_on = fields.Date(validate=lambda day: _SANE_DATE(day))
    ends_on = fields.Date(validate=lambda day: _SANE_DATE(day))
    movers = fields.Integer(strict=True, validate=Range(0, seasons.MAX_MOVERS))


@api.patch("/seasons/<season_id>")
@access.needs_token
@api.arguments(SeasonChanges)
@api.response(200, Done)
def revise(body: dict[str, Any], season_id: str) -> dict[str, bool]:
    """Change a season's name or dates, or how many pairs go up and down."""
    with transaction():
        season = find(Season, season_id)
        chosen = {name: getattr(season, name) for name in seasons.CHANGEABLE} | body
        seasons.revise(access.bearer(), season, utc_now(), **chosen)
    return {}


@api.delete("/seasons/<season_id>")
@access.needs_token
@api.response(200, Done)
def delete(season_id: str) -> dict[str, bool]:
    """Delete a season with its divisions, if none has been played in."""
    with transaction():
        seasons.delete(access.bearer(), find(Season, season_id), utc_now())
    return {}
