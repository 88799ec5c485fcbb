from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from sqlalchemy import select

from league.accounts import access, clubs, logos
from league.accounts.forms import ClubForm
from league.accounts.models import Club, Person
from league.core.confirming import once_confirmed
from league.core.db import db, find, transaction
from league.core.times import utc_now
from league.core.web import paged, refusals_shown_on
from league.privacy import closing, consequences
from league.ratings import ranking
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
        tournaments=paged(tournament_queries.tournaments(club_id=club.id, gives_title=True)),
        seasons=seasons.with_champions(club.id),
        best=ranking.with_places(db.session.scalars(ranking.of(club.id).limit(5)).all()),
    )


@pages.get("/<club_id>/ratings")
def ratings(club_id: str) -> str:
    club = find(Club, club_id)
    listed = paged(ranking.of(club.id))
    placed = ranking.with_places(listed.items, listed.first)
    return _render("accounts/clubs/ratings.html", club, ratings=listed, placed=placed)


@pages.get("/<club_id>/members")
def members(club_id: str) -> str:
    club = find(Club, club_id)
    return _render(
        "accounts/clubs/members.html",
        club,
        members=paged(clubs.members(club.id)),
        may_appoint=clubs.may_appoint(access.visitor(), club.id),
        has_organiser=bool(clubs.organiser_ids(club.id)),
    )


@pages.post("/<club_id>/members")
def join(club_id: str) -> ResponseReturnValue:
    with transaction():
        clubs.join(access.signed_in(), find(Club, club_id), utc_now())
    return redirect(url_for("clubs.show", club_id=club_id))


@pages.post("/<club_id>/organisers/<person_id>")
def set_organiser(club_id: str, person_id: str) -> ResponseReturnValue:
    actor, club, person = access.signed_in(), find(Club, club_id), find(Person, person_id)
    to, back_url = request.form.get("organiser", "no"), url_for("clubs.members", club_id=club_id)
    question = consequences.of_making_an_organiser if to == "yes" else consequences.of_removing_an_organiser
    with transaction(), once_confirmed(question(club, person)):
        clubs.set_organiser(actor, club, person, to == "yes")
    return redirect(back_url)


@pages.route("/<club_id>/settings", methods=["GET", "POST"])
def settings(club_id: str) -> ResponseReturnValue:
    actor, club = access.signed_in(), find(Club, club_id)
    clubs.require_organiser(actor, club.id)
    form = ClubForm(obj=club)
    if form.validate_on_submit():
        with refusals_shown_on(form):
            with transaction():
                clubs.rename(actor, find(Club, club_id), form.data["name"])
            flash(_("The club is now called %(name)s.", name=club.name), "good")
            return redirect(url_for(".settings", club_id=club_id))
    return _render(
        "accounts/clubs/settings.html", club, form=form, logos=logos, why_it_stays=closing.why_it_stays(club)
    )


@pages.post("/<club_id>/delete")
def delete(club_id: str) -> ResponseReturnValue:
    actor = access.signed_in()
    with transaction():
        club = find(Club, club_id)
        clubs.require_organiser(actor, club.id)
        done = _("%(name)s is deleted.", name=club.name)
        with once_confirmed(consequences.of_deleting_a_club(club)):
            closing.delete_club(actor, club, utc_now())
    flash(done, "good")
    return redirect(url_for(".index"))


def _render(template: str, club: Club, **context: object) -> str:
    membership = clubs.membership(access.visitor(), club.id)
    return render_template(template, club=club, membership=membership, **context)
