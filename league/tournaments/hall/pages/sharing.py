"""The hall: the join link, and the way to the TV, the prints and the exports."""

from io import BytesIO

from babel.numbers import get_decimal_symbol
from flask import Blueprint, jsonify, send_file
from flask_babel import get_locale
from werkzeug import Response

from league.core import runtime
from league.core.db import find
from league.tournaments.hall import export_files, export_lists
from league.tournaments.hall.pages import embed, prints, tv
from league.tournaments.hall.pages import frame as hall_frame
from league.tournaments.models import Tournament
from league.tournaments.pages import frame

pages = Blueprint("hall", __name__)
pages.register_blueprint(prints.pages)
pages.register_blueprint(tv.pages)
pages.register_blueprint(embed.pages)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@pages.get("/tournaments/<tournament_id>/hall")
def index(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    return frame.render("tournaments/hall/index.html", tournament, link=hall_frame.join_link(tournament))


@pages.get("/j/<tournament_id>")
def join(tournament_id: str) -> Response:
    """Short enough to type from a poster, even in capitals."""
    return frame.go_to("tournaments.show", find(Tournament, tournament_id.lower()).id)


@pages.get("/tournaments/<tournament_id>/export/<any(standings, matches, entries):what>.<any(csv, xlsx, json):kind>")
def export(tournament_id: str, what: str, kind: str) -> Response:
    tournament = find(Tournament, tournament_id)
    listed = export_lists.LISTS[what](tournament)
    if kind == "json":
        about = {"id": tournament.id, "name": tournament.name}
        data, mimetype = jsonify({"tournament": about, what: listed.for_programs()}).data, "application/json"
    elif kind == "csv":
        data, mimetype = export_files.as_csv(listed.for_people(), get_decimal_symbol(get_locale())), "text/csv"
    else:
        data, mimetype = runtime.off_loop(export_files.as_xlsx, listed.for_people(), listed.title), _XLSX
    name = export_files.file_name(tournament.name, listed.title, extension=kind)
    return send_file(BytesIO(data), mimetype, as_attachment=True, download_name=name)
