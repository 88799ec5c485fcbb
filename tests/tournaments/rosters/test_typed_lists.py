"""Over the API, a list from a chat or a form is read as its writer meant, or refused with its row and cause."""

import pytest

from tests.tournaments.rosters.ordinary_lists import LISTS
from tests.tournaments.rosters.test_entering import SAMPLES, faults, field, guest_count, upload

PAIRS = [["Selim Kavak", "Nalan Dere"], ["Tuna Ergin", "Oya Bulut"]]
OTHER_THAN_PAIRS = {
    "pair-surname-initial.txt": [["Kavak, S.", "Dere, N."], ["Ergin, T.", "Bulut, O."]],
    "ind-chat-reserves.txt": [["Selim"], ["Nalan"], ["Tuna"], ["Oya"], ["Cem"]],
    "ind-sira-no-total.csv": [["Selim Kavak"], ["Nalan Dere"]],
}
FIRST_FAULTS = {
    "greeting and farewell": (6, "unclear_row"),
    "who has paid": (1, "unclear_name"),
    "names in brackets after": (1, "unclear_name"),
    "three parts with dashes": (1, "ambiguous_columns"),
    "one struck out": (2, "unclear_name"),
    "a place as the title": (1, "unclear_row"),
    "those who cannot come": (6, "unclear_row"),
    "all on one line": (1, "ambiguous_columns"),
    "a checklist": (1, "unclear_name"),
    "a form with an unknown question": (1, "ambiguous_columns"),
    "a form that asks who comes": (4, "unclear_row"),
    "a partner sought": (4, "unclear_name"),
    "pointing hands": (1, "partner_missing"),
    "a friend brought along": (1, "unclear_name"),
    "pairs as paragraphs": (1, "partner_missing"),
    "a name and then a slash": (1, "ambiguous_columns"),
    "a count at the end": (5, "unclear_name"),
    "a captain and a partner": (1, "ambiguous_columns"),
    "a form sent twice": (3, "player_twice"),
    "districts beside the names": (1, "ambiguous_columns"),
}
CONTACTS = [
    "0555 000 00 01",
    "+90 (555) 000-00-01",
    "5550000001",
    "0555/000/00/01",
    "s.kavak@example.org",
    "S-Kavak@Example.org",
    "kavak @ example.org",
    "kavak@gmail",
    "https://example.org/kavak",
    "Gül Sok. No: 5",
]


def open_event(api, per_entry=2):
    return api.event(0, start=False, play="paper", format="swiss" if per_entry == 2 else "individual")


def shown(entries):
    return [(name or " & ".join(players), players) for name, players in entries]


@pytest.mark.parametrize("path", sorted((SAMPLES / "typed").iterdir()), ids=lambda path: path.name)
def test_each_typed_sample(api, path):
    event = open_event(api, 2 if path.name.startswith("pair") else 1)
    answer = upload(api, event, path.read_bytes())
    if path.name == "pair-three-handed.csv":
        assert (faults(answer), field(api, event)) == ([(3, "too_many_players")], [])
    else:
        assert field(api, event) == shown((None, each) for each in OTHER_THAN_PAIRS.get(path.name, PAIRS))


@pytest.mark.parametrize("name", LISTS)
def test_no_ordinary_list_is_misread(api, name):
    text, meant = LISTS[name]
    event = open_event(api, len(meant[0][1]))
    answer = upload(api, event, text)
    if name in FIRST_FAULTS:
        assert (faults(answer)[0], field(api, event)) == (FIRST_FAULTS[name], [])
    else:
        assert field(api, event) == shown(meant)


@pytest.mark.parametrize("contact", CONTACTS)
def test_an_address_or_number_never_becomes_a_name(api, contact):
    def lists():
        for cell in ("{0}", "{0} {1} {2}", "{1} {0} {2}", "{1} {2} {0}", "{1} {2} ({0})", "{1} {2}{0}", "{1} {2}, {0}"):
            team, player = cell.format(contact, "Son", "El"), cell.format(contact, "Ali", "Öz")
            yield f"Takım;Oyuncu 1;Oyuncu 2\n{team};Ali Öz;Can Su"
            yield f"Takım;Oyuncu 1;Oyuncu 2\nSon El;{player};Can Su"
            yield f"Oyuncular\tNot\n{player} - Can Su"
            yield f"Oyuncular\tNot\n{team}: Ali Öz - Can Su"

    organised, outcomes = open_event(api), set()
    event = organised
    for text in lists():
        answer = upload(api, event, text)
        outcomes.add(answer.status_code)
        if answer.status_code == 201:
            ((name, players),) = field(api, event)
            assert (name in ("Son El", "Ali Öz & Can Su"), players) == (True, ["Ali Öz", "Can Su"]), text
            event = api.event(0, start=False, play="paper", organiser=organised.organiser, club=organised.club)
        else:
            assert faults(answer)[0][0] == 2, text
    assert 422 in outcomes


@pytest.mark.parametrize(
    ("per_entry", "text", "meant"),
    [
        (2, "Şampiyon 2025-2026;Ali 🦅;Mehmet (Büyük)", [("Şampiyon 2025-2026", ["Ali 🦅", "Mehmet (Büyük)"])]),
        (2, "K@rtal;Ayşe Kaya-Demir;M. Öz", [("K@rtal", ["Ayşe Kaya-Demir", "M. Öz"])]),
        (2, "1. Takım;07 Mehmet;Can", [("1. Takım", ["07 Mehmet", "Can"])]),
        (2, "Ali Kaya, M. Öz\nCan, Oya", [(None, ["Ali Kaya", "M. Öz"]), (None, ["Can", "Oya"])]),
        (2, ";Ali & Veli\nKoz;Can & Oya", [(None, ["Ali", "Veli"]), ("Koz", ["Can", "Oya"])]),
        (2, "Koz;efe0 - ece1", [("Koz", ["efe0", "ece1"])]),
        (2, "1;1907;Ali;Veli", [("1907", ["Ali", "Veli"])]),
        (1, "Oyuncu;Not\nAli;geç\nTOPLAM;bir kişi", [(None, ["Ali"])]),
        (1, "1 Eylül\n2 Nisan\n3 Cuma", [(None, ["Eylül"]), (None, ["Nisan"]), (None, ["Cuma"])]),
        (1, "1. Ali\n2. Veli\nCem", [(None, ["Ali"]), (None, ["Veli"]), (None, ["Cem"])]),
    ],
)
def test_a_name_that_only_resembles_something_else_is_kept(api, per_entry, text, meant):
    event = open_event(api, per_entry)
    upload(api, event, text)
    assert field(api, event) == shown(meant)


@pytest.mark.parametrize("between", [";", " & "])
@pytest.mark.parametrize("usernames", [("ali1234567", "Belki"), ("Ali 1234567", "20231234")])
def test_a_members_username_is_never_in_doubt(api, usernames, between):
    event = open_event(api)
    names = [api.member(event.club, name).name for name in usernames]
    assert upload(api, event, between.join(names)).json["warnings"] == []
    assert field(api, event) == shown([(None, names)])


def test_the_name_of_an_account_outside_the_club_is_entered_as_a_guest_with_a_warning(app, api):
    event, _outsider = open_event(api), api.account("Yabancı")
    (warning,) = upload(api, event, "Ali;Veli\nCan;YABANCI").json["warnings"]
    assert (warning["row"], warning["warning"], guest_count(app)) == (2, "not_a_member", 4)


@pytest.mark.parametrize("per_entry", [1, 2])
def test_a_markdown_fence_is_no_row(api, per_entry):
    event, players = open_event(api, per_entry), ["Ali", "Veli"][:per_entry]
    answer = upload(api, event, f"```csv\r\n{','.join(players)}\r\n```\r\n")
    assert ([each["row"] for each in answer.json["entries"]], field(api, event)) == ([2], shown([(None, players)]))
