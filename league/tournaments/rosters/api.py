from typing import Any

from flask_smorest.fields import Upload
from marshmallow import Schema, fields
from werkzeug.datastructures import FileStorage

from league.accounts import access, clubs
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import ApiBlueprint, Body
from league.tournaments.models import Tournament
from league.tournaments.rosters import operations as rosters

api = ApiBlueprint("rosters", __name__, "Entering many pairs from a file")


class RosterFile(Body):
    file = Upload(required=True, metadata={"description": "CSV, tab-separated text or xlsx; 2 MB and 5,000 rows."})


class RosterEntry(Schema):
    id = fields.String(required=True)
    row = fields.Integer(required=True, metadata={"description": "As a spreadsheet numbers it."})
    status = fields.String(required=True, metadata={"description": "`entered` or `waiting`."})


class RosterWarning(Schema):
    row = fields.Integer(required=True)
    warning = fields.String(required=True, metadata={"description": "`not_a_member`."})
    message = fields.String(required=True)


class RosterEntries(Schema):
    entries = fields.List(fields.Nested(RosterEntry), required=True)
    passed_over = fields.List(fields.Integer(), required=True, metadata={"description": "Rows of titles and headings."})
    warnings = fields.List(fields.Nested(RosterWarning), required=True)


@api.post("/tournaments/<tournament_id>/roster")
@access.needs_token
@api.arguments(RosterFile, location="files", as_kwargs=True)
@api.response(201, RosterEntries)
def upload(tournament_id: str, file: FileStorage) -> dict[str, Any]:
    """Enter every row of a file, or none.

    A refusal lists up to 100 faults in `faults`, each as `{row, error, message}`; `row` is null for the file as a
    whole. `more_faults` says whether there are others. Whatever is in doubt is a fault too.
    """
    tournament = find(Tournament, tournament_id)
    clubs.require_organiser(access.bearer(), tournament.club_id)
    roster = rosters.read(file.read(), tournament)
    with transaction():
        entered = rosters.enter(access.bearer(), tournament, roster, utc_now())
    return {
        "entries": [{"id": entry_id, "row": each.row, "status": each.status} for entry_id, each in entered.items()],
        "passed_over": [row.number for row in roster.passed_over],
        "warnings": [
            {"row": warning.row, "warning": warning.code, "message": warning.message}
            for each in entered.values()
            for warning in each.warnings
        ],
    }
