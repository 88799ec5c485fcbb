"""The hall: the join link, and the way to the TV, the prints and the exports."""

from io import BytesIO

from babel.numbers import get_decimal_symbol
from flask import Blueprint, get_template_attribute, jsonify, send_file
from flask_babel import format_decimal, get_locale, pgettext
from flask_babel import gettext as _
from werkzeug import Response

from league.core import runtime
from league.core.db import find
from league.core.errors import NotFound
from league.core.limits import long_downloads
from league.tournaments import overview, words
from league.tournaments.hall import export_files, export_lists, standings_picture
from league.tournaments.hall.pages import embed, prints, tv
from league.tournaments.hall.pages import frame as hall_frame
from league.tournaments.hall.standings_picture import Line
from league.tournaments.models import Tournament
from league.tournaments.pages import frame
from league.tournaments.standings.order import Row

pages = Blueprint("hall", __name__)
pages.register_blueprint(prints.pages)
pages.register_blueprint(tv.pages)
pages.register_blueprint(embed.pages)

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@pages.get("/tournaments/<tournament_id>/hall")
def index(tournament_id: str) -> str:
    tournament = find(Tournament, tournament_id)
    return frame.render("tournaments/hall/index.html", tournament, link=hall_frame.join_link(tournament))


@pages.get("/tournaments/<tournament_id>/standings.png")
@long_downloads
def picture(tournament_id: str) -> Response:
    tournament = find(Tournament, tournament_id)
    seen, lines = overview.of(tournament), []
    if not (seen.has_crosstable and seen.tables):
        raise NotFound("no_standings", _("This tournament has no table of standings yet."))
    shown = max(standings_picture.MOST_ROWS // len(seen.tables), 2)
    for table in seen.tables[: standings_picture.MOST_ROWS // 2]:
        heading = _("Group %(name)s", name=table.group) if table.group else _("Entry")
        lines.append(Line("", heading, (_("Points"), pgettext("played", "P"), _("W-D-L"))))
        lines += [_line(row, seen) for row in table.rows[:shown]] + [Line("", "…")] * (len(table.rows) > shown)
    as_of = get_template_attribute("tournaments/standings/parts.html", "as_of")(tournament, seen).striptags()
    subtitle, link = f"{as_of} · {tournament.club.name}", hall_frame.join_link(tournament).url
    data = runtime.off_loop(standings_picture.draw, tournament.name, subtitle, lines, link)
    name = export_files.file_name(tournament.name, _("Standings"), extension="png")
    return send_file(BytesIO(data), "image/png", download_name=name)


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


def _line(row: Row, seen: overview.Overview) -> Line:
    name = seen.entries[row.entry].name
    figures = (
        format_decimal(row.points, "0.##").replace("-", "−"),
        str(row.played),
        f"{row.won}-{row.drawn}-{row.lost}",
    )
    return Line(str(row.rank), f"({words.ADMISSIONS[row.left]}) {name}" if row.left else name, figures)
