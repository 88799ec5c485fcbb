"""One entry's page: its matches, and everything that can happen to it."""

from typing import Any

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _
from sqlalchemy import String, cast

from league.accounts import access, clubs
from league.accounts.models import Person
from league.core.db import find, transaction
from league.core.times import utc_now
from league.core.web import next_page, options, refusals_shown_on
from league.tournaments import public_log, queries
from league.tournaments.entries import lineup, reinstating, signing_up
from league.tournaments.entries import operations as entries
from league.tournaments.entries.forms import AdjustmentForm, NameForm, SubstituteForm
from league.tournaments.entries.pages import namesakes
from league.tournaments.forms import ReasonForm, RoundForm
from league.tournaments.models import Entry, Pairing
from league.tournaments.pages import frame
from league.tournaments.pages.confirming import confirmed_transaction
from league.tournaments.results import adjustments
from league.tournaments.setup import operations as setup

pages = Blueprint("entry", __name__, url_prefix="/entries/<entry_id>")


@pages.get("")
def show(entry_id: str) -> str:
    return _page(find(Entry, entry_id))


@pages.post("/<any(accept, decline, approve, check_in, come_back, seed, phones):verb>")
def press(entry_id: str, verb: str) -> ResponseReturnValue:
    """The buttons that need nothing typed."""
    actor, now = access.signed_in(), utc_now()
    with transaction():
        entry = find(Entry, entry_id)
        {
            "accept": lambda: signing_up.accept(actor, entry, now),
            "decline": lambda: signing_up.decline(actor, entry, now),
            "approve": lambda: entries.approve(actor, entry, now),
            "check_in": lambda: entries.check_in(actor, entry, now),
            "come_back": lambda: lineup.come_back(actor, entry, now),
            "seed": lambda: setup.seed_by_hand(actor, entry, request.form.get("place", 1, type=int)),
            "phones": lambda: lineup.set_has_phones(actor, entry, request.form.get("has_phones") == "yes", now),
        }[verb]()
    return redirect(next_page(url_for("tournaments.show", tournament_id=entry.tournament_id)))


@pages.post("/withdraw")
def withdraw(entry_id: str) -> ResponseReturnValue:
    entry, actor, form = find(Entry, entry_id), access.signed_in(), ReasonForm(prefix="withdraw")
    if form.validate_on_submit():
        asking = _("Withdraw %(name)s?", name=entry.name), _("Withdraw"), _who_leaves(entry)
        with refusals_shown_on(form), confirmed_transaction(entry.tournament, *asking):
            done = frame.go_to("tournaments.show", entry.tournament_id)
            lineup.withdraw(actor, entry, utc_now(), form.reason.data or "")
            return done
    return _page(entry, withdraw=form)


@pages.post("/disqualify")
def disqualify(entry_id: str) -> ResponseReturnValue:
    entry, actor, form = find(Entry, entry_id), access.signed_in(), ReasonForm(prefix="disqualify")
    if form.validate_on_submit():
        asking = _("Disqualify %(name)s?", name=entry.name), _("Disqualify"), _who_leaves(entry)
        with refusals_shown_on(form), confirmed_transaction(entry.tournament, *asking):
            lineup.disqualify(actor, entry, utc_now(), reason=form.reason.data or "", confirm=True)
            return _back_to(entry)
    return _page(entry, disqualify=form)


@pages.post("/reinstate")
def reinstate(entry_id: str) -> ResponseReturnValue:
    entry, actor, form = find(Entry, entry_id), access.signed_in(), ReasonForm(prefix="reinstate")
    if form.validate_on_submit():
        asking = _("Reinstate %(name)s?", name=entry.name), _("Reinstate")
        with refusals_shown_on(form), confirmed_transaction(entry.tournament, *asking):
            reinstating.reinstate(actor, entry, utc_now(), reason=form.reason.data or "", confirm=True)
            return _back_to(entry)
    return _page(entry, reinstate=form)


@pages.post("/adjust")
def adjust(entry_id: str) -> ResponseReturnValue:
    entry, actor, form = find(Entry, entry_id), access.signed_in(), AdjustmentForm(prefix="adjust")
    if form.validate_on_submit():
        asking = _("Change the points of %(name)s?", name=entry.name), _("Change the points")
        with refusals_shown_on(form), confirmed_transaction(entry.tournament, *asking):
            adjustments.adjust(actor, entry, form.signed_points, utc_now(), reason=form.reason.data or "", confirm=True)
            return _back_to(entry)
    return _page(entry, adjust=form)


@pages.post("/name")
def rename(entry_id: str) -> ResponseReturnValue:
    entry, actor, form = find(Entry, entry_id), access.signed_in(), NameForm(prefix="rename")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            entries.rename(actor, entry, form.name.data or "", utc_now())
            return _back_to(entry)
    return _page(entry, rename=form)


@pages.post("/bye")
def request_bye(entry_id: str) -> ResponseReturnValue:
    entry, actor, form = find(Entry, entry_id), access.signed_in(), RoundForm(prefix="bye")
    if form.validate_on_submit():
        with refusals_shown_on(form), transaction():
            lineup.request_bye(actor, entry, form.data["round"], utc_now())
            return _back_to(entry)
    return _page(entry, bye=form)


@pages.post("/substitute")
def substitute(entry_id: str) -> ResponseReturnValue:
    entry, actor = find(Entry, entry_id), access.signed_in()
    form = _substitute_form(entry)
    if form.validate_on_submit():
        with (
            refusals_shown_on(form),
            transaction(),
            namesakes.warned_of(entry.tournament.club_id, [form.data["coming"]]),
        ):
            lineup.substitute_for_good(actor, entry, find(Person, form.leaving.data), form.data["coming"], utc_now())
            return _back_to(entry)
    return _page(entry, substitute=form)


def _who_leaves(entry: Entry) -> str:
    return _("No longer playing: %(names)s.", names=", ".join(person.name for person in entry.people))


def _substitute_form(entry: Entry) -> SubstituteForm:
    form = SubstituteForm(prefix="substitute")
    form.leaving.choices = options({person.id: person.name for person in entry.people})
    return form


def _back_to(entry: Entry) -> ResponseReturnValue:
    return redirect(url_for("entry.show", entry_id=entry.id))


def _page(entry: Entry, **submitted: Any) -> str:
    blank = {
        "withdraw": ReasonForm(prefix="withdraw"),
        "disqualify": ReasonForm(prefix="disqualify"),
        "reinstate": ReasonForm(prefix="reinstate"),
        "rename": NameForm(formdata=None, prefix="rename", data={"name": entry.chosen_name}),
        "adjust": AdjustmentForm(prefix="adjust"),
        "bye": RoundForm(prefix="bye"),
        "substitute": _substitute_form(entry),
    }
    return frame.render(
        "tournaments/entries/entry.html",
        entry.tournament,
        entry=entry,
        pairings=queries.pairings(entry.tournament, cast(Pairing.sides, String).contains(f'"{entry.id}"')),
        adjusted=public_log.about_entry(entry, "adjusted") if entry.adjustments else [],
        forms=blank | submitted,
        club_names=clubs.player_names(entry.tournament.club_id),
    )
