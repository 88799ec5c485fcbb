from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from sqlalchemy import select

from league.accounts import access, clubs
from league.accounts.forms import ClubForm
from league.accounts.models import Club, Person
from league.core.db import db, find, transaction
from league.core.times import utc_now
from league.core.web import paged, refusals_shown_on
from league.ratings import ledger
from league.tournaments import queries as tournament_queries
from league.tournaments.seasons import operations as seasons

pages = Blueprint("clubs", __name__, url_prefix="/clubs")


@pages.get("")
def index() -> str:
    return render_template("accounts/clubs/index.html", clubs=paged(select(Club).order_by(Club.sort_name)))


@pages.route("/new", methods=["GET", "POST"])
def found() -> ResponseReturnValue:
    actor, form = access.signed_in(), ClubForm()
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            return redirect(url_for("setup.create", club_id=clubs.found(actor, form.data["name"], utc_now()).id))
    return render_template("accounts/clubs/new.html", form=form)


@pages.get("/<club_id>")
def show(club_id: str) -> str:
    club = find(Club, club_id)
    return _render(
        "accounts/clubs/show.html",
        club,
        tournaments=paged(tournament_queries.tournaments(club_id=club.id)),
        seasons=seasons.with_champions(club.id),
        best=db.session.scalars(ledger.ranking(club.id).limit(5)).all(),
    )


@pages.get("/<club_id>/ratings")
def ratings(club_id: str) -> str:
    club = find(Club, club_id)
    return _render("accounts/clubs/ratings.html", club, ratings=paged(ledger.ranking(club.id)))


@pages.get("/<club_id>/members")
def members(club_id: str) -> str:
    club = find(Club, club_id)
    return _render("accounts/clubs/members.html", club, members=paged(clubs.members(club.id)))


@pages.post("/<club_id>/members")
def join(club_id: str) -> ResponseReturnValue:
    with transaction():
        clubs.join(access.signed_in(), find(Club, club_id), utc_now())
    return redirect(url_for("clubs.show", club_id=club_id))


@pages.post("/<club_id>/organisers/<person_id>")
def set_organiser(club_id: str, person_id: str) -> ResponseReturnValue:
    is_organiser = request.form.get("organiser") == "yes"
    with transaction():
        clubs.set_organiser(access.signed_in(), find(Club, club_id), find(Person, person_id), is_organiser)
    return redirect(url_for("clubs.members", club_id=club_id))


def _render(template: str, club: Club, **context: object) -> str:
    membership = clubs.membership(access.visitor(), club.id)
    return render_template(template, club=club, membership=membership, **context)
