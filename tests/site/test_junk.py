"""Seeded junk in every field of every form that the pages offer, and in every page's address, never gives a 500."""

from random import Random
from urllib.parse import urlsplit

import pytest

from tests.support import showcase
from tests.support.pages import Visitor, forms_in
from tests.support.sockets import InProcessSeat

JUNK = [
    "",
    " ",
    "0",
    "-1",
    "9" * 30,
    "1.5",
    "nan",
    "x" * 400,
    "\x00",
    "%s%(x)d{0}",
    "２",
    "9999-12-31",
    "9999-12-31T23:59",
    "y",
]
ARGUMENTS = ("page", "round", "path", "next", "q", "match", "tournament", "pairs", "hours", "open")


@pytest.fixture
def site_settings():
    return {"BATAK_LIMITS": "off"}


def test_no_page_or_form_fails_on_junk(app, api, monkeypatch):
    monkeypatch.setitem(app.config, "PROPAGATE_EXCEPTIONS", False)
    organiser, player, pages = showcase.build(api, lambda match, account: InProcessSeat(app, match, account))
    chance, sent, failures = Random(1), set(), []
    for account in (player, organiser):
        signed_in = Visitor(app, account).client
        for path in pages.values():
            client = app.test_client() if path.startswith("/sign-") else signed_in
            bare = urlsplit(path).path
            junk_arguments = {name: chance.choice(JUNK) for name in chance.sample(ARGUMENTS, 5)}
            answers = [client.get(bare, query_string=junk_arguments)]
            for action, untouched in forms_in(client.get(path).text):
                url = action.partition("#")[0] or bare
                fields = [name for name in untouched if "csrf" not in name]
                if url != "/sign-out" and (account, url) not in sent:
                    sent.add((account, url))
                    for name in chance.sample(fields, min(len(fields), 6)) * 2:
                        typed = {
                            each: value or "7"
                            for each, value in untouched.items()
                            if "csrf" in each or "_at" not in each
                        }
                        answers.append(client.post(url, data=typed | {name: chance.choice(JUNK)}))
            failures += [answer.request.url for answer in answers if answer.status_code >= 500]
    assert len(sent) > 40
    assert failures == []
