from typing import Any

from flask_babel import gettext as _
from marshmallow import Schema, fields

from league.accounts import people
from league.accounts.models import Club
from league.core.db import db, find
from league.core.errors import NotFound
from league.core.times import utc_now
from league.core.web import ApiBlueprint
from league.ratings import boards, ranking
from league.ratings.formulas import FIRST_RATING
from league.ratings.models import SITE, Rating

api = ApiBlueprint("ratings", __name__, "Elo, çekirdek and the weekly board")


class PlayerRating(Schema):
    rating = fields.Float(required=True, metadata={"description": "Unrounded"})
    matches = fields.Integer(required=True)
    cekirdek = fields.Integer(required=True)


class ClubRating(Schema):
    player = fields.String(required=True, attribute="person.name")
    rating = fields.Float(required=True, metadata={"description": "Unrounded"})
    matches = fields.Integer(required=True)


class ClubRatings(Schema):
    ratings = fields.List(fields.Nested(ClubRating), required=True)


class WeeklyRow(Schema):
    player = fields.String(required=True, attribute="name")
    rank = fields.Integer(required=True)
    cekirdek = fields.Integer(required=True)
    elo_gained = fields.Float(required=True)


class WeeklyBoard(Schema):
    week = fields.String(required=True)
    closed = fields.Boolean(required=True)
    rows = fields.List(fields.Nested(WeeklyRow), required=True)


@api.get("/players/<name>")
@api.response(200, PlayerRating)
def player(name: str) -> Rating:
    """A player's rating on the site."""
    person = people.account_named(name)
    if person is None:
        raise NotFound("not_found", _("No player has that name."))
    return db.session.get(Rating, (SITE, person.id)) or Rating(rating=FIRST_RATING, matches=0, cekirdek=0)


@api.get("/clubs/<club_id>/ratings")
@api.response(200, ClubRatings)
def club_ratings(club_id: str) -> dict[str, Any]:
    """A club's own Elo, highest first."""
    return {"ratings": db.session.scalars(ranking.of(find(Club, club_id).id)).all()}


@api.get("/boards/weekly/<name>")
@api.response(200, WeeklyBoard)
def weekly_board(name: str) -> dict[str, Any]:
    """The board of a week such as `2026-W52`, or `current`."""
    week = boards.named_week(name, utc_now())
    return {"week": week, "closed": boards.is_closed(week), "rows": [row._asdict() for row in boards.rows(week)]}
