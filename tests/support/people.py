import pytest

from league import jobs
from league.accounts import tokens
from league.core.db import transaction
from league.notices import delivery, reminders
from tests.support.api import PASSWORD
from tests.support.post_office import PostOffice, path_in
from tests.support.visitor import Visitor

GUESTS = ["Ayşe Yılmaz", "Işık", "İpek", "Can"]


@pytest.fixture
def guests_event(api):
    """A live match of four guests, whose table is open."""
    event = api.event(0, start=False)
    api.enter(event, "Kartallar", GUESTS[:2])
    api.enter(event, "Şahinler", GUESTS[2:])
    api.start(event)
    return event


@pytest.fixture
def host(app, guests_event):
    return Visitor(app, guests_event.organiser)


@pytest.fixture
def administrator(app, api, clock):
    visitor = Visitor(app, api.account("Yönetici"))
    with app.app_context(), transaction():
        secret = tokens.issue_setup_secret(clock.now)
    visitor.post(f"/setup/{secret}")
    return visitor


@pytest.fixture
def post_office():
    office = PostOffice()
    yield office
    office.close()


@pytest.fixture
def delivered(app, clock, post_office):
    """Lets time pass, runs the mail job, and gives what arrived."""

    def after(**duration):
        clock.pass_time(**duration)
        with app.app_context():
            for job in (reminders.write_due, delivery.route, jobs.send_mail):
                job(clock.now)
        return post_office.take()

    return after


@pytest.fixture
def with_address(app, delivered):
    def confirmed(account, address, language="en"):
        visitor = Visitor(app, account, language)
        visitor.post("/account/address", {"address-address": address, "address-present": PASSWORD})
        (letter,) = delivered()
        visitor.post(path_in(letter))
        return visitor

    return confirmed
