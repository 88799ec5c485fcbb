"""The backups, for the administrator."""

import logging

from flask import Blueprint, flash, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue
from flask_babel import gettext as _

from league.accounts import access, people
from league.accounts.forms import PresentPasswordForm
from league.core.times import utc_now
from league.core.web import refusals_shown_on
from league.operating.backups import downloads
from league.operating.backups import jobs as backups_jobs
from league.operating.backups.jobs import Step

logger = logging.getLogger(__name__)

pages = Blueprint("operating", __name__)


@pages.get("/backups")
def backups() -> str:
    people.require_administrator(access.signed_in())
    return _backups_page(PresentPasswordForm())


@pages.post("/backups/now")
def back_up() -> ResponseReturnValue:
    people.require_administrator(access.signed_in())
    if backups_jobs.back_up_now(utc_now()):
        flash(_("The backup is made."), "good")
    return redirect(url_for(".backups"))


@pages.post("/backups/download")
def download() -> ResponseReturnValue:
    people.require_administrator(person := access.signed_in())
    form, name = PresentPasswordForm(), request.form.get("backup", "")
    if form.validate_on_submit():
        with refusals_shown_on(form):
            access.require_password(person, form.data["present"])
            answer = send_file(downloads.opened(name), "application/gzip", True, name)
            answer.headers["Cache-Control"] = "no-store"
            logger.info("the administrator %s downloaded %s", person.id, name)
            return answer
    return _backups_page(form)


def _backups_page(form: PresentPasswordForm) -> str:
    now, shelf = utc_now(), backups_jobs.own_shelf()
    kept = shelf.backups()
    return render_template(
        "operating/backups.html",
        form=form,
        now=now,
        folder=shelf.folder,
        kept=len(kept),
        newest=shelf.newest(now),
        offered=downloads.without_secret_seeds(kept),
        second=backups_jobs.second_folder(now),
        failure=backups_jobs.failure_of(Step.BACK_UP),
        copy_failure=backups_jobs.failure_of(Step.COPY),
    )
