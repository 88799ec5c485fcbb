"""The organiser's side: the club's guest list, and printing passes."""

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from flask_wtf import FlaskForm
from wtforms import SelectChoice

from league.accounts import access, clubs, guests, passes, people
from league.accounts.forms import GuestNameForm, MergeForm
from league.accounts.models import Club, Person, Purpose
from league.core import qr, runtime
from league.core.confirming import once_confirmed
from league.core.db import db, find, transaction
from league.core.names import NAME_LENGTH
from league.core.times import utc_now
from league.core.web import paged, public_url, refusals_shown_on
from league.privacy import consequences, erasure, merging
from league.tournaments import involvement
from league.tournaments.models import Tournament

pages = Blueprint("guests", __name__)


@pages.route("/clubs/<club_id>/guests", methods=["GET", "POST"])
def index(club_id: str) -> ResponseReturnValue:
    actor, club, form = access.signed_in(), find(Club, club_id), GuestNameForm()
    clubs.require_organiser(actor, club.id)
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            return redirect(url_for(".show", guest_id=guests.add(actor, club, form.data["name"], utc_now()).id))
    wanted = request.args.get("q", "")[:NAME_LENGTH]
    listed = paged(people.search(wanted).where(Person.guest_of == club.id))
    return render_template(
        "accounts/guests/index.html",
        club=club,
        membership=clubs.membership(actor, club.id),
        form=form,
        wanted=wanted,
        guests=listed,
        **_particulars(club, listed.items),
    )


@pages.get("/guests/<guest_id>")
def show(guest_id: str) -> str:
    return _page(find(Person, guest_id))


@pages.post("/guests/<guest_id>/name")
def rename(guest_id: str) -> ResponseReturnValue:
    guest, form = find(Person, guest_id), GuestNameForm(prefix="rename")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            guests.rename(access.signed_in(), guest, form.data["name"])
            involvement.show_new_name(guest)
            return redirect(url_for(".show", guest_id=guest_id))
    return _page(guest, rename=form)


@pages.post("/guests/<guest_id>/merge")
def merge(guest_id: str) -> ResponseReturnValue:
    actor, guest, form = access.signed_in(), find(Person, guest_id), MergeForm(prefix="merge")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            other = find(Person, form.data["other"])
            if not other.is_guest:
                merging.offer(actor, guest, other)
                return redirect(url_for(".show", guest_id=guest_id))
            with once_confirmed(consequences.of_merging(guest, other)):
                merging.merge_guests(actor, guest, other, utc_now())
            flash(_("The two are now one guest."), "good")
            return redirect(url_for(".show", guest_id=other.id))
    return _page(guest, merge=form)


@pages.post("/guests/<guest_id>/merge/withdraw")
def withdraw_offer(guest_id: str) -> ResponseReturnValue:
    with transaction():
        merging.withdraw_offer(access.signed_in(), find(Person, guest_id))
    return redirect(url_for(".show", guest_id=guest_id))


@pages.post("/guests/<guest_id>/delete")
def delete(guest_id: str) -> ResponseReturnValue:
    guest = find(Person, guest_id)
    club_id = guests.require_host(access.signed_in(), guest)
    with transaction(), once_confirmed(consequences.of_deleting_a_guest(guest)):
        erasure.delete_guest(access.signed_in(), guest, utc_now())
    flash(_("The guest is deleted."), "good")
    return redirect(url_for(".index", club_id=club_id))


@pages.post("/guests/<guest_id>/pass")
def issue_pass(guest_id: str) -> ResponseReturnValue:
    guest = find(Person, guest_id)
    club = find(Club, guests.require_host(access.signed_in(), guest))
    return _issue(club, [guest], url_for(".show", guest_id=guest_id))


@pages.route("/tournaments/<tournament_id>/passes", methods=["GET", "POST"], endpoint="passes")
def tournament_passes(tournament_id: str) -> ResponseReturnValue:
    tournament = find(Tournament, tournament_id)
    clubs.require_organiser(access.signed_in(), tournament.club_id)
    listed = list(involvement.guests_in(tournament))
    if request.method == "POST":
        return _issue(tournament.club, listed, request.path, tournament)
    particulars = _particulars(tournament.club, listed, tournament)
    return render_template("accounts/guests/passes.html", tournament=tournament, guests=listed, **particulars)


def _issue(club: Club, listed: list[Person], back_url: str, within: Tournament | None = None) -> ResponseReturnValue:
    """The form gives the number of the next pass under each chosen guest's id. The codes exist only in this answer."""
    actor, now, title = access.signed_in(), utc_now(), (within or club).name
    numbers = {guest.id: request.form.get(guest.id, 0, type=int) for guest in listed if guest.id in request.form}
    latest = {person_id: entry.name for person_id, entry in involvement.latest_entries(listed, within).items()}
    ticked = people.search("").where(Person.id.in_(numbers))
    with (
        transaction(),
        once_confirmed(consequences.of_new_passes(db.session.scalars(ticked).all(), now)),
    ):
        codes = passes.issue(actor, club.id, numbers, now)
        involvement.disclose(actor, "pass_issued", codes, now)
        slips = [
            {
                "name": guest.name,
                "entry": latest.get(guest.id, ""),
                "code": code,
                "link": public_url(url_for("passes.scanned", code=code)),
            }
            for guest, code in codes.items()
        ]
    images = runtime.off_loop(lambda: [qr.svg(slip["link"], slip["name"]) for slip in slips])
    sheet = render_template(
        "accounts/guests/slips.html",
        slips=zip(slips, images, strict=True),
        title=title,
        back_url=back_url,
        until=now + passes.LIFETIME,
    )
    return sheet, {"Cache-Control": "no-store"}


def _particulars(club: Club, listed: list[Person], within: Tournament | None = None) -> dict[str, object]:
    return {
        "shared_names": guests.shared_names(club.id),
        "latest": involvement.latest_entries(listed, within),
        "with_pass": guests.holders(Purpose.PASS, listed, utc_now()),
        "signed_in": guests.holders(Purpose.BROWSER, listed, utc_now()),
    }


def _page(guest: Person, **submitted: FlaskForm) -> str:
    club = find(Club, guests.require_host(access.signed_in(), guest))
    forms: dict[str, FlaskForm] = {
        "rename": GuestNameForm(formdata=None, prefix="rename", obj=guest),
        "merge": MergeForm(formdata=None, prefix="merge"),
    } | submitted
    forms["merge"].other.choices = _same_person_choices(club, guest)
    return render_template(
        "accounts/guests/show.html",
        club=club,
        guest=guest,
        forms=forms,
        asked=guest.offered_to and find(Person, guest.offered_to),
        entries=sorted(involvement.entries_of(guest), key=lambda entry: entry.tournament.created_at, reverse=True),
        **_particulars(club, [guest]),
    )


def _same_person_choices(club: Club, guest: Person) -> list[SelectChoice]:
    shared = guests.shared_names(club.id)
    others = db.session.scalars(
        people.search("").where(Person.guest_of == club.id, Person.id != guest.id, ~Person.is_banned)
    )
    members = db.session.scalars(clubs.members(club.id).where(~Person.is_banned))
    return [
        SelectChoice("", "—"),
        *(SelectChoice(each.id, each.name_among(shared), optgroup=_("Guests")) for each in others),
        *(SelectChoice(member.person_id, member.person.name, optgroup=_("Members")) for member in members),
    ]
