"""The administrator's page: the hall's address, the settings, restoring and stopping."""

import logging
import sys
from typing import Any

from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access, people
from league.accounts.credentials import checked_address
from league.accounts.forms import PresentPasswordForm
from league.core import mail, qr
from league.core.config import config
from league.core.db import db, new_id
from league.core.errors import Conflict, Refusal
from league.core.limits import MOST_BACKUP_MEGABYTES
from league.core.process import process, site_address
from league.core.times import utc_now
from league.core.web import refusals_shown_on
from league.operating import lifecycle, network, settings
from league.operating.backups import jobs as backups_jobs
from league.operating.backups import switching
from league.operating.forms import MailForm, RestoreForm, SecondFolderForm, SiteForm, TestLetterForm

logger = logging.getLogger(__name__)

pages = Blueprint("running", __name__, url_prefix="/administration")

_SETTINGS: dict[str, type[SiteForm | MailForm | SecondFolderForm]] = {
    "site": SiteForm,
    "mail": MailForm,
    "folder": SecondFolderForm,
}


@pages.before_request
def admit() -> ResponseReturnValue | None:
    """The launcher opens this page, whoever is signed in at the laptop."""
    if "opening" in request.args and not ((person := access.visitor()) and person.is_administrator):
        return redirect(url_for("site.home"))
    people.require_administrator(access.signed_in())
    return None


@pages.get("")
def show() -> str:
    return _page()


@pages.get("/network")
def network_panel() -> str:
    return render_template("operating/network.html", **_about_the_network())


@pages.post("/network")
def choose_address() -> ResponseReturnValue:
    hall, address = process().network, request.form.get("address", "")
    if hall is None or address not in hall.addresses:
        raise Conflict("no_such_address", _("The computer no longer has that address."))
    settings.choose({network.CHOSEN_ADDRESS: address})
    network.follow()
    return redirect(url_for(".show"))


@pages.post("/<any(site, mail, folder):part>")
def save(part: str) -> ResponseReturnValue:
    form = _SETTINGS[part](prefix=part)
    if part != "site":
        _require_the_machine()
    if form.validate_on_submit():
        with refusals_shown_on(form):
            _choose(form.settings())
            return _done(_("Saved."))
    return _page(**{part: form})


@pages.post("/mail/off")
def turn_mail_off() -> ResponseReturnValue:
    _choose({"BATAK_SMTP_URL": "", "BATAK_MAIL_FROM": ""})
    return _done(_("The site sends no mail now."))


@pages.post("/mail/try")
def try_mail() -> ResponseReturnValue:
    form = TestLetterForm(prefix="letter")
    if form.validate_on_submit():
        with refusals_shown_on(form):
            if config().smtp is None:
                raise Conflict("no_mail", _("The site sends no mail now."))
            address, subject = checked_address(form.data["to"]), _("A test letter from %(site)s", site=config().name)
            db.session.rollback()
            if fault := mail.try_out(mail.Message(new_id(), address, subject, _("The site's mail works.")), utc_now()):
                message = _("It was not sent. Check the settings and the internet. The reason: %(why)s", why=fault)
                raise Refusal("not_sent", message)
            return _done(_("The mail server took the letter for %(address)s. Look in its spam too.", address=address))
    return _page(letter=form)


@pages.post("/restore")
def upload() -> ResponseReturnValue:
    _require_the_machine(switching.is_possible())
    form = RestoreForm()
    if form.validate_on_submit():
        with refusals_shown_on(form):
            db.session.rollback()
            switching.prepare(form.data["file"].stream)
            return redirect(url_for(".show", _anchor="restore"))
    return _page(restore=form)


@pages.post("/restore/discard")
def discard() -> ResponseReturnValue:
    switching.discard()
    return _done(_("The site stays as it is."))


@pages.post("/restore/accept")
def accept() -> ResponseReturnValue:
    _require_the_machine(switching.is_possible())
    form = PresentPasswordForm()
    if form.validate_on_submit():
        with refusals_shown_on(form):
            access.require_password(access.signed_in(), form.data["present"])
            aside = switching.accept(request.form.get("made_at", ""), utc_now())
            lifecycle.ask_to_stop(starts_again=True)
            return render_template("operating/stopping.html", aside=aside)
    return _page(password=form)


@pages.post("/stop")
def stop() -> ResponseReturnValue:
    _require_the_machine(process().can_stop_itself)
    logger.info("the administrator %s stopped the site", access.signed_in().id)
    lifecycle.ask_to_stop()
    return render_template("operating/stopping.html", aside=None)


def _require_the_machine(is_possible: bool = True) -> None:
    """A mail server sees the links that set passwords, and a backup holds secret seeds."""
    if not (is_possible and network.is_asked_at_the_machine()):
        raise Conflict("not_here", _("This can be done only at the computer that runs the site."))


def _choose(values: dict[str, str]) -> None:
    """A form's first setting stands for it, unless its fields are shown one by one."""
    if "BATAK_SITE_NAME" not in values and next(iter(values)) in config().given:
        raise Conflict("fixed", _("This is set by %(name)s, where the site is started.", name=next(iter(values))))
    settings.choose({name: value for name, value in values.items() if name not in config().given})


def _done(message: str) -> ResponseReturnValue:
    flash(message, "good")
    return redirect(url_for(".show"))


def _about_the_network() -> dict[str, Any]:
    url = site_address()
    code = url and qr.svg(url, _("QR code of the site's address"))
    return {"hall": process().network, "url": url, "code": code, "system": sys.platform, "config": config()}


def _page(**sent: Any) -> str:
    forms = {
        "site": SiteForm(formdata=None, prefix="site"),
        "mail": MailForm(formdata=None, obj=config().smtp, prefix="mail"),
        "folder": SecondFolderForm(formdata=None, prefix="folder"),
        "letter": TestLetterForm(formdata=None, prefix="letter"),
        "restore": RestoreForm(formdata=None),
        "password": PresentPasswordForm(formdata=None),
    }
    return render_template(
        "operating/running.html",
        forms=forms | sent,
        state=process(),
        is_at_the_machine=network.is_asked_at_the_machine(),
        tables_in_use=lifecycle.tables_in_use(),
        newest=backups_jobs.own_shelf().newest(utc_now()),
        can_restore=switching.is_possible(),
        draft=switching.draft(),
        most_megabytes=MOST_BACKUP_MEGABYTES,
        **_about_the_network(),
    )
