from typing import Any

from flask import request, url_for
from marshmallow import Schema, fields, validate

from league.core.db import db, find, not_found
from league.core.web import ApiBlueprint, Body, Document
from league.tables.models import Match
from league.verify import publishing, register
from league.verify.models import RoundArchive

api = ApiBlueprint("verify", __name__, "Commitments, signed archives, and the site's keys")

_LARGEST_NUMBER = 1_000_000


class Key(Schema):
    key = fields.String(required=True)
    fingerprint = fields.String(required=True)
    since = fields.AwareDateTime(required=True)


class Keys(Schema):
    keys = fields.List(fields.Nested(Key), required=True)


class Selection(Body):
    tournament = fields.String(load_default=None, validate=validate.Regexp(r"[A-Za-z0-9_-]{1,64}\Z"))
    page = fields.Integer(load_default=1, validate=validate.Range(1, _LARGEST_NUMBER))


class Paged(Schema):
    next = fields.String(required=True, allow_none=True, metadata={"description": "The next page's address."})


class CommittedMatch(Schema):
    id = fields.String(required=True)
    archive = fields.String(required=True, allow_none=True, metadata={"description": "Its address, once published."})


class ListedCommitment(Schema):
    id = fields.String(required=True, metadata={"description": "The shuffle's."})
    commitment = fields.String(required=True)
    tournament = fields.String(required=True, allow_none=True)
    in_use = fields.Boolean(required=True, metadata={"description": "Whether a match on it has yet to end."})
    matches = fields.List(fields.Nested(CommittedMatch), required=True)


class Commitments(Paged):
    commitments = fields.List(fields.Nested(ListedCommitment), required=True)


class ListedArchive(Schema):
    tournament = fields.String(required=True)
    number = fields.Integer(required=True)
    round = fields.Integer(required=True)
    final = fields.Boolean(required=True)
    digest = fields.String(required=True)
    published = fields.AwareDateTime(required=True)
    url = fields.String(required=True)


class ListedArchives(Paged):
    archives = fields.List(fields.Nested(ListedArchive), required=True)


@api.get("/matches/<match_id>/archive")
@api.response(200, Document)
def match_archive(match_id: str) -> publishing.Archive:
    """The match's signed archive; 409 until it has ended."""
    return publishing.match_archive(find(Match, match_id))


@api.get("/tournaments/<tournament_id>/archives/<int:number>")
@api.response(200, Document)
def numbered_archive(tournament_id: str, number: int) -> publishing.Archive:
    """One archive of the tournament's chain, by its number."""
    is_possible = tournament_id.isascii() and tournament_id.isalnum() and number <= _LARGEST_NUMBER
    archive = db.session.get(RoundArchive, (tournament_id, number)) if is_possible else None
    if archive is None:
        raise not_found()
    return publishing.with_names(archive.signed)


@api.get("/commitments")
@api.arguments(Selection, location="query", as_kwargs=True)
@api.response(200, Commitments)
def commitments(tournament: str | None, page: int) -> dict[str, Any]:
    """Every commitment, from the moment that it is made, with its matches' archives. In order of id."""
    rows, has_more = register.commitments(page, tournament)
    listed = [row._asdict() | {"matches": [_committed_match(use) for use in row.matches]} for row in rows]
    return {"commitments": listed, "next": _following(tournament, page) if has_more else None}


@api.get("/archives")
@api.arguments(Selection, location="query", as_kwargs=True)
@api.response(200, ListedArchives)
def archives(tournament: str | None, page: int) -> dict[str, Any]:
    """Every round's archive, newest first."""
    rows, has_more = register.archives(page, tournament)
    return {"archives": map(_listed_archive, rows), "next": _following(tournament, page) if has_more else None}


@api.get("/keys")
@api.response(200, Keys)
def keys() -> dict[str, Any]:
    """Every key that the site has signed with, newest first."""
    return {"keys": publishing.site_keys()}


def _committed_match(use: register.Use) -> dict[str, Any]:
    return {"id": use.id, "archive": url_for(".match_archive", match_id=use.id) if use.has_archive else None}


def _listed_archive(archive: RoundArchive) -> dict[str, Any]:
    return {
        "tournament": archive.tournament_id,
        "number": archive.number,
        "round": archive.round,
        "final": archive.is_final,
        "digest": archive.digest,
        "published": archive.published_at,
        "url": url_for(".numbered_archive", tournament_id=archive.tournament_id, number=archive.number),
    }


def _following(tournament: str | None, page: int) -> str:
    return url_for(str(request.endpoint), tournament=tournament, page=page + 1)
