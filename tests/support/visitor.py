"""Someone at a browser, in process: they keep cookies, and send forms with the page's CSRF token."""

import html
import re
from typing import NamedTuple

from sqlalchemy import select

from league.core.db import db, new_id
from league.tournaments.models import LogLine
from tests.support.api import PASSWORD
from tests.support.confirming import post_and_confirm


class Page(NamedTuple):
    status: int
    text: str

    def __contains__(self, words):
        return words in self.text


class Visitor:
    def __init__(self, app, account=None, language="en"):
        self.app, self.client = app, app.test_client()
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language
        if account:
            self.sign_in(account.name)
            assert self.name == account.name

    def get(self, path):
        return _read(self.client.get(path, follow_redirects=True))

    def post(self, path, fields=None, **named):
        csrf = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', self.get("/sign-in").text)[1]
        fields = {"drawn_as": new_id(), **(fields or {}), **named}
        prefixes = {"", *(name.partition("-")[0] + "-" for name in fields if "-" in name)}
        fields |= {f"{prefix}csrf_token": csrf for prefix in prefixes}
        return _read(
            post_and_confirm(self.client, path, fields, headers={"Referer": "http://localhost/"}, follow_redirects=True)
        )

    def sign_in(self, username, password=PASSWORD):
        return self.post("/sign-in", username=username, password=password)

    @property
    def name(self):
        """Whom the site takes this visitor for."""
        shown = re.search(r'class="menu">\s*<summary>(.*?)</summary>', self.get("/sign-in").text)
        return shown and shown[1]

    @property
    def export(self):
        return self.client.get("/account/export.json").get_json()

    @property
    def id(self):
        return self.export["account"]["id"]

    def delete_account(self, password=PASSWORD):
        return self.post("/account/delete", {"delete-present": password})

    def guest_ids(self, club, name):
        listed = self.get(f"/clubs/{club}/guests?q={name}").text
        return re.findall(rf'href="/guests/(\w+)">{re.escape(name)}(?: #\w+)?<', listed)

    def guest_id(self, club, name):
        (only,) = self.guest_ids(club, name)
        return only

    def issue_pass(self, guest_id):
        number = re.search(rf'name="{guest_id}" value="(\d+)"', self.get(f"/guests/{guest_id}").text)[1]
        (code,) = codes_on(self.post(f"/guests/{guest_id}/pass", {guest_id: number})).values()
        return code

    def seat(self, club, name):
        """Another device, on which this organiser's guest has used a new pass."""
        device = Visitor(self.app)
        device.post("/pass", code=self.issue_pass(self.guest_id(club, name)))
        assert device.name == name
        return device


def codes_on(sheet):
    return dict(re.findall(r'<h2>(.*?)</h2>\s*<p class="pass-code">(.*?)</p>', sheet.text))


def logged(app, event, code):
    """Who did it, and to whom, for each line of the event's public log with this code."""
    with app.app_context():
        lines = db.session.scalars(select(LogLine).filter_by(tournament_id=event.id, code=code).order_by(LogLine.id))
        return [(line.actor.name, *line.facts["people"]) for line in lines]


def _read(response):
    return Page(response.status_code, html.unescape(response.text))
