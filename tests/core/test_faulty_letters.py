"""One letter that cannot be written or sent holds up no other."""

from datetime import timedelta

import pytest

from league.accounts import people
from league.core import mail
from league.core.db import transaction


@pytest.fixture
def site_settings(post_office):
    return post_office.settings()


@pytest.mark.parametrize("address", ["ayşe@example.org", "a@example.org\r\nBcc: b@example.org"])
def test_the_next_letter_is_sent_once(app, api, clock, delivered, caplog, address):
    account = api.account()
    with app.app_context(), transaction():
        for minutes_ago, to in ((2, address), (1, "sound@example.org")):
            times = {"due_at": clock.now - timedelta(minutes=minutes_ago), "expires_at": clock.now + timedelta(days=1)}
            person_id = people.account_named(account.name).id
            mail.post(mail.Letter(topic=to, person_id=person_id, address=to, subject="Maç", body="20:00", **times))
    assert [letter.recipients for letter in delivered()] == [["sound@example.org"]]
    clock.pass_time(minutes=2)
    assert delivered() == []
    assert len([record for record in caplog.records if "letter" in record.message]) == 1
    caplog.clear()
