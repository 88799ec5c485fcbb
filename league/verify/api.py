from typing import Any

from marshmallow import Schema, fields

from league.db import find
from league.tables.models import Match
from league.verify import publishing
from league.web import ApiBlueprint, Document

api = ApiBlueprint("verify", __name__, "Signed archives of single matches, and the site's keys")


class Key(Schema):
    key = fields.String(required=True)
    fingerprint = fields.String(required=True)
    since = fields.AwareDateTime(required=True)


class Keys(Schema):
    keys = fields.List(fields.Nested(Key), required=True)


@api.get("/matches/<match_id>/archive")
@api.response(200, Document)
def match_archive(match_id: str) -> publishing.Archive:
    """The match's signed archive; 409 until it has ended."""
    return publishing.match_archive(find(Match, match_id))


@api.get("/keys")
@api.response(200, Keys)
def keys() -> dict[str, Any]:
    """Every key that the site has signed with, newest first."""
    return {"keys": publishing.site_keys()}
