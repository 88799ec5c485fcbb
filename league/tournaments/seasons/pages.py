"""A season's pages."""

from datetime import date, timedelta

from flask import Blueprint, flash, redirect, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access, clubs
from league.accounts.models import Club
from league.core.confirming import require_confirmation
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import FIRST_DAY, LAST_DAY, page_number, page_slice, refusals_shown_on
from league.tournaments import overview
from league.tournaments.desk import open_windows
from league.tournaments.entries import operations as entries
from league.tournaments.models import Season, TournamentStatus
from league.tournaments.seasons import operations as seasons
from league.tournaments.seasons import points_race
from league.tournaments.seasons.forms import ChangesForm, RollOverForm, SeasonForm

pages = Blueprint("season", __name__)

_ROWS_FOR_NEW_PAIRS = 4


@pages.route("/clubs/<club_id>/seasons/new", methods=["GET", "POST"])
def create(club_id: str) -> ResponseReturnValue:
    club, actor, form = find(Club, club_id), access.signed_in(), SeasonForm()
    clubs.require_organiser(actor, club.id)
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            return _go_to(seasons.create(actor, club, form.outline(), form.plan(), utc_now()))
    return render_template("tournaments/seasons/new.html", form=form, club=club)


@pages.get("/seasons/<season_id>")
def show(season_id: str) -> str:
    season, page = find(Season, season_id), page_number()
    is_organiser = clubs.organises(access.visitor(), season.club_id)
    divisions, race = seasons.divisions(season), points_race.of(season)
    return render_template(
        "tournaments/seasons/show.html",
        season=season,
        divisions=[(division, overview.of(division)) for division in divisions],
        marks=seasons.marks(season),
        overrun=seasons.last_fixtures_past_the_end(season),
        stages={division.status for division in divisions},
        tournaments=seasons.one_day_tournaments(season),
        race=race[page_slice()],
        page=page,
        has_more=len(race) > page_slice().stop,
        bonus=points_race.CHAMPIONS_BONUS,
        following=seasons.following(season),
        is_organiser=is_organiser,
        week={each.id: open_windows.of(each, utc_now()) for each in divisions if is_organiser},
    )


@pages.post("/seasons/<season_id>/start")
def start(season_id: str) -> ResponseReturnValue:
    with transaction():
        season = find(Season, season_id)
        seasons.start(access.signed_in(), season, utc_now())
    return _go_to(season)


@pages.route("/seasons/<season_id>/settings", methods=["GET", "POST"])
def revise(season_id: str) -> ResponseReturnValue:
    season, actor = find(Season, season_id), access.signed_in()
    clubs.require_organiser(actor, season.club_id)
    form = ChangesForm(obj=season)
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            seasons.revise(actor, season, utc_now(), **{name: form.data[name] for name in seasons.CHANGEABLE})
            return _go_to(season)
    return render_template("tournaments/seasons/settings.html", form=form, season=season)


@pages.post("/seasons/<season_id>/delete")
def delete(season_id: str) -> ResponseReturnValue:
    season, actor = find(Season, season_id), access.signed_in()
    name, club_id = season.name, season.club_id
    with transaction():
        told = [_("This cannot be undone.")]
        for division in seasons.divisions(season):
            names = ", ".join(entry.name for entry in entries.of(division)) or "—"
            told.append(_("%(name)s goes with it, and its entries: %(names)s.", name=division.name, names=names))
        told += [
            _("%(name)s stays, outside any season.", name=each.name) for each in seasons.one_day_tournaments(season)
        ]
        seasons.delete(actor, season, utc_now())
        require_confirmation(_("Delete %(name)s?", name=name), told, _("Delete the season"))
    flash(_("%(name)s is deleted.", name=name), "good")
    return redirect(url_for("clubs.show", club_id=club_id))


@pages.route("/seasons/<season_id>/next", methods=["GET", "POST"])
def roll_over(season_id: str) -> ResponseReturnValue:
    season, actor = find(Season, season_id), access.signed_in()
    clubs.require_organiser(actor, season.club_id)
    moves, divisions = seasons.moves(season), seasons.divisions(season)
    newcomers = [{"division": len(divisions)}] * _ROWS_FOR_NEW_PAIRS
    form = RollOverForm(
        data={
            **_dates_after(season),
            "divisions": len(divisions),
            "movers": season.movers,
            "moves": [*map(RollOverForm.row_of, moves), *newcomers],
        }
    )
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            first_round_at, timing = form.data["first_round_at"], form.data["timing"]
            return _go_to(
                seasons.roll_over(actor, season, form.outline(), first_round_at, form.chosen(), utc_now(), timing)
            )
    return render_template(
        "tournaments/seasons/next.html",
        form=form,
        season=season,
        moves=moves,
        is_over=all(division.status == TournamentStatus.FINISHED for division in divisions),
        club_names=clubs.player_names(season.club_id),
    )


def _dates_after(season: Season) -> dict[str, date]:
    """As long again, from the next day. None are suggested if the form would refuse them."""
    length = season.ends_on - season.starts_on + timedelta(days=1)
    if season.starts_on < FIRST_DAY or length > LAST_DAY - season.ends_on:
        return {}
    return {"starts_on": season.starts_on + length, "ends_on": season.ends_on + length}


def _go_to(season: Season) -> ResponseReturnValue:
    return redirect(url_for("season.show", season_id=season.id))
