import pytest

from league.accounts import passwords, people
from league.accounts.models import Person
from league.core import names
from league.core.db import db, transaction
from tests.support.api import PASSWORD

FAMILY, HEART_ON_FIRE, SURGEON = "👨\u200d👩\u200d👧", "❤\ufe0f\u200d🔥", "👩🏽\u200d⚕\ufe0f"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
INVISIBLE = ["\u3164", "\u115f\u1160", "\uffa0", "\u2800", "\u034f", "\u17b4", "\ufe0f", "Ali\u3164"]


@pytest.mark.parametrize("name", INVISIBLE, ids=ascii)
def test_an_invisible_letter_makes_no_name(api, name):
    event = api.event(0, start=False, play="paper")
    entries = f"/tournaments/{event.id}/entries"
    assert api.attempt("POST", "/accounts", username=name, password=PASSWORD).status == 422
    for path, body in (
        ("/clubs", {"name": name}),
        (entries, {"name": name, "players": ["Can", "Oya"]}),
        (entries, {"players": [name, "Oya"]}),
    ):
        assert api.attempt("POST", path, event.organiser, **body).body["error"] == "name_unreadable"


def test_an_account_that_bears_an_invisible_name_still_signs_in(app, api, clock):
    with app.app_context():
        password_hash = passwords.hashed(PASSWORD)
        with transaction():
            db.session.add(Person(name="\u3164", login="\u3164", password_hash=password_hash, created_at=clock.now))
    assert api.attempt("POST", "/tokens", username="\u3164", password=PASSWORD).status == 201


@pytest.mark.parametrize("emoji", [FAMILY, HEART_ON_FIRE, SURGEON, SCOTLAND, "🙂\u200d↔\ufe0f"], ids=ascii)
def test_a_joined_emoji_stays_whole(api, emoji):
    event = api.event(0, start=False, play="paper")
    api.enter(event, f"\u200eKoz {emoji}", [emoji, "Oya"])
    (entry,) = api.state(event)["entries"]
    assert (entry["name"], entry["players"][0]) == (f"Koz {emoji}", emoji)


def test_any_other_joiner_goes():
    assert names.tidy("\u200dA\u200dli 👨\u200d 🏴\U000e0067") == "Ali 👨 🏴"


def test_a_name_that_was_stored_with_its_emoji_split_keeps_its_key_and_its_length():
    assert names.folded(f"Koz {FAMILY} {SCOTLAND}") == "koz 👨👩👧 🏴"
    assert names.checked_name("x" * 77 + FAMILY).endswith(FAMILY)


def test_a_full_length_name_may_be_padded_and_have_its_accents_apart():
    assert names.checked_name(" " * 500 + "e\u0323\u0302" * 80) == "ệ" * 80
    assert people.login_of("S\u0327" * 40) == "ş" * 40


def test_a_text_that_is_cut_cannot_pass_for_a_short_one():
    assert names.is_too_long(names.tidy(names.tidy("Ali" + "\u200b" * 400 + "Veli")))
