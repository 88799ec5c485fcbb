import re
from collections import Counter

import pytest

from tests.support import messages


@pytest.fixture(scope="module")
def used():
    return messages.in_source()


@pytest.fixture(scope="module")
def translated():
    return list(messages.in_catalogues())


def test_every_string_has_its_turkish(used, translated):
    known = {(message.context, message.id) for message in translated if message.string and not message.fuzzy}
    assert len(used) > 300
    assert {key: path for key, path in used.items() if key not in known} == {}


def test_no_translation_is_unused_or_given_twice(used, translated):
    counts = Counter((message.context, message.id) for message in translated)
    assert [key for key, count in counts.items() if key not in used or count > 1] == []


def test_translations_keep_their_placeholders(translated):
    def placeholders(text):
        return set(re.findall(r"%(?:\(\w+\))?.", text))

    singular = [message for message in translated if not message.pluralizable]
    assert [each.id for each in singular if placeholders(each.id) != placeholders(each.string)] == []


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("", "tr"), ("de-DE,de;q=0.9", "tr"), ("en-GB,en;q=0.9", "en"), ("de,en;q=0.5", "en"), ("en;q=0.2,tr-TR", "tr")],
)
def test_the_browsers_language_is_used_and_else_turkish(app, accepted, language):
    page = app.test_client().get("/sign-in", headers={"Accept-Language": accepted}).text
    assert f'<html lang="{language}"' in page
    assert {"tr": "Kullanıcı adı", "en": "Username"}[language] in page


def test_the_switch_overrides_the_browser_and_returns_to_the_page(app):
    client = app.test_client()
    assert client.get("/language/en?next=/ratings").location == "/ratings"
    assert "All-time list" in client.get("/ratings", headers={"Accept-Language": "tr"}).text
