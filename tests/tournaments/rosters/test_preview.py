"""Without JavaScript, an organiser says which column is what, edits a cell and unticks a row, and loses nothing."""

import random

import pytest

from league.core.limits import MAX_REQUEST_BYTES
from league.tournaments.rosters import corrections, sheets
from tests.support.pages import Visitor, forms_in
from tests.tournaments.rosters.ordinary_lists import LISTS
from tests.tournaments.rosters.test_entering import field, guest_count, pairs
from tests.tournaments.rosters.test_typed_lists import shown


class Preview(Visitor):
    def __init__(self, app, event, text):
        super().__init__(app, event.organiser)
        self.open(f"/tournaments/{event.id}/roster").submit("/roster", text=text)
        self.address = self.path

    @property
    def values(self):
        return next(values for _action, values in forms_in(self.response.text) if "list" in values)

    def check(self, changes=None, to=""):
        data = {name: value for name, value in (self.values | (changes or {})).items() if value is not None}
        return self._show(self.client.post(self.address + to, data=data, follow_redirects=True))

    def confirm(self, changes=None):
        return self.check(changes, "/confirm")


@pytest.fixture
def event(api):
    return api.event(0, start=False, play="paper", format="swiss")


def test_the_preview_saves_nothing_and_confirming_twice_enters_once(app, api):
    event = api.event(1, start=False, play="paper", capacity=2)
    api.member(event.club, "Ayşe")
    api.event(1, start=False, play="paper", organiser=event.organiser, club=event.club, names=["Eski Dost"])
    page = Preview(app, event, "Kış Kupası\n<b>\tAYŞE\teski dost\nKoz\tAli\tVeli")
    assert "Row 1 Will not be entered Row 2 <b> Ayşe Member Eski Dost Known guest Row 3 Koz Ali New guest" in page.text
    assert "Veli New guest Waiting list" in page.text
    assert len(field(api, event)) == 1
    preview = page.response
    assert "Entries added from the list: 2." in page.confirm().text
    page.response = preview
    assert "Everyone on that list is entered." in page.confirm({"drawn_as": "another tab"}).text
    assert [name for name, _players in field(api, event)][:2] == ["Takım 1", "<b>"] and guest_count(app) == 5


def test_a_list_is_checked_again_when_it_is_confirmed_and_keeps_its_corrections(app, api, event):
    page = Preview(app, event, pairs(2)).check({"cell-1-0": "Cem"})
    api.enter(event, "Erken", ["Veli 1", "Can"])
    assert "Row 2: Veli 1 is already entered." in page.confirm().text
    page.check({"row-2": None}).confirm()
    assert field(api, event)[1:] == shown([(None, ["Cem", "Veli 0"])])


def test_only_what_was_shown_is_entered(app, api, event):
    page = Preview(app, event, "Ali;Veli").confirm({"cell-1-1": "Can"})
    assert ("the list has changed" in page.text, field(api, event)) == (True, [])
    page.confirm()
    assert field(api, event) == shown([(None, ["Ali", "Can"])])


def test_a_fault_is_mended_in_its_cell(app, api, event):
    page = Preview(app, event, "\nAli;Veli\nCan;")
    assert "Row 3: The partner of Can is missing." in page.text
    assert "\nAli;Veli\nCan;</textarea>" in page.response.text
    assert "holds an address or a telephone number" in page.confirm({"cell-3-1": "Oya 0555 000 00 01"}).text
    assert page.values["cell-3-1"] == "Oya 0555 000 00 01"
    page.check({"cell-3-1": " Oya "}).confirm()
    assert field(api, event) == shown([(None, ["Ali", "Veli"]), (None, ["Can", "Oya"])])


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("greeting and farewell", {}),
        ("a form with an unknown question", {}),
        ("three parts with dashes", {}),
        ("a name and then a slash", {}),
        ("who has paid", {"cell-1-0": "Kerem Aksu - Derya Polat"}),
        ("one struck out", {"row-2": None}),
        ("districts beside the names", {"column-2": "ignored"}),
        ("a captain and a partner", {}),
    ],
)
def test_what_the_api_refuses_is_settled_in_the_preview(app, api, event, name, changes):
    text, meant = LISTS[name]
    page = Preview(app, event, text)
    assert "We are not sure" in page.text or "Look at these" in page.text
    page.check(changes).confirm()
    assert field(api, event) == shown(meant)


def test_a_row_a_player_with_surnames_first(app, api, event):
    page = Preview(app, event, "Öz;Ali\nSu;Can\nAk;Oya")
    page.check({"column-0": "surname_1", "column-1": "first_name_1", "row_a_player": "y"})
    assert "Row 3: The partner of Oya Ak is missing." in page.text and "Row 2 The partner of row 1" in page.text
    page.check({"row-3": None}).confirm()
    assert field(api, event) == shown([(None, ["Ali Öz", "Can Su"])])


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"column-1": "name_1"}, "Two columns are said to hold the same name."),
        ({"column-0": "both"}, "Two columns are said to hold the same name."),
        ({"column-1": "ignored"}, "Say which column holds player 2"),
        ({"column-0": "nonsense", "column-1": None}, "Say which column holds the players."),
        ({"row_a_player": "y"}, "only player 1's columns are used"),
        ({"row-1": None}, "There are no names in this list."),
    ],
)
def test_a_mistaken_choice_is_told_and_can_be_taken_back(app, api, event, changes, told):
    page = Preview(app, event, "Ali;Veli").check({"cell-1-1": "Can"})
    assert told in page.confirm(changes).text
    page.check({"column-0": "name_1", "column-1": "name_2", "row_a_player": None, "row-1": "y"}).confirm()
    assert field(api, event) == shown([(None, ["Ali", "Can"])])


def test_the_name_of_an_account_outside_the_club_is_warned_of_and_marked(app, api, event):
    api.account("Yabancı")
    page = Preview(app, event, "Ali;Yabancı")
    assert "Yabancı New guest Someone called Yabancı has an account, but is no member of this club" in page.text


def test_choices_that_we_did_not_sign_are_refused(app, event):
    assert Preview(app, event, "Ali;Veli").check({"choices": "W10.forged"}).status == 400


def test_the_largest_list_is_corrected_page_by_page(app, api, event):
    chance, names = random.Random(1), "Şükrü Çağlayangöğüş Işıkoğlu"
    rows = [f"Takım {n};Ali;{names} {n};Can;{names} {n}" + ";x" * 58 for n in range(sheets.MAX_ROWS)]
    text = "Takım;Ad;Soyad;Eş adı;Eş soyadı" + ";Not" * 59 + "\n" + "\n".join(rows) + ";"
    room = (sheets.MAX_BYTES - len(text.encode()) - 1) // len(rows) - 1
    text = "\n".join(
        f"{row};{chance.randbytes(room // 2).hex()}" if n else row for n, row in enumerate(text[:-1].split("\n"))
    )
    assert sheets.MAX_BYTES - 20_000 < len(text.encode()) <= sheets.MAX_BYTES
    page = Preview(app, event, "Ali;Veli")
    page.check({"list": corrections.packed_file(text.encode()), "choices": None})
    assert "Row 1026: There is no place" in page.text
    page.check({"cell-2-0": "İlk", "row-3": None, "page": 2}).check({"cell-51-0": "Sonraki", "untick_from": 1027})
    assert MAX_REQUEST_BYTES * 0.85 < page.response.request.content_length < MAX_REQUEST_BYTES
    assert "Entries added from the list: 1024." in page.confirm().text
    entered = [name for name, _players in field(api, event)]
    assert (entered[:2], entered[48]) == (["İlk", "Takım 2"], "Sonraki")
