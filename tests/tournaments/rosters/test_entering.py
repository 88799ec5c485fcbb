"""A roster goes in whole or not at all, by the rules that single entries keep."""

from datetime import date
from io import BytesIO
from operator import attrgetter
from pathlib import Path

import pytest
from sqlalchemy import event as sql_event
from sqlalchemy import func, select, update

from league.accounts.models import Person
from league.core.db import db, transaction
from league.tournaments.entries import operations as entries
from league.tournaments.models import LogLine, Season, Tournament
from tests.support.pages import Visitor

SAMPLES = Path(__file__).with_name("samples")
CLEAN = [
    ("Şahinler", ["Çağla Işık", "İbrahim Öz"]),
    ("Koz, Kupa", ["Gül Ünal", "Irmak Ağa"]),
    ("Yazboz", ["Ömer Şen", "İpek Çam"]),
    ("1907", ["Can Ilgaz", "Oya Güneş"]),
]


@pytest.fixture
def event(api):
    return api.event(0, start=False, play="paper")


def upload(api, event, data, who=None):
    headers = {"Authorization": f"Bearer {(who or event.organiser).token}", "Accept-Language": "en"}
    file = BytesIO(data.encode() if isinstance(data, str) else data), "liste"
    return api.client.post(f"/api/v1/tournaments/{event.id}/roster", data={"file": file}, headers=headers)


def faults(answer):
    assert 400 <= answer.status_code < 500
    return [(fault["row"], fault["error"]) for fault in answer.json["faults"]]


def field(api, event):
    return [(entry["name"], entry["players"]) for entry in api.state(event)["entries"]]


def guest_count(app):
    with app.app_context():
        return db.session.scalar(select(func.count(Person.guest_of)))


def pairs(count, start=0):
    return "\n".join(f"Ali {number};Veli {number}" for number in range(start, start + count))


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("[!r.]*.*")), ids=lambda path: path.name)
def test_every_sample_gives_the_same_entries(api, event, path):
    assert upload(api, event, path.read_bytes()).status_code == 201
    assert field(api, event) == CLEAN


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("partner-missing", "Row 4: The partner of Ömer Şen is missing."),
        ("player-twice", "Row 6: ÇAĞLA IŞIK is listed twice: see row 2."),
    ],
)
def test_a_faulty_sample_names_its_row_and_saves_nothing(app, api, event, name, message):
    answer = upload(api, event, (SAMPLES / f"refused-{name}.csv").read_bytes())
    assert (answer.status_code, answer.json["message"]) == (422, message)
    assert (field(api, event), guest_count(app)) == ([], 0)


def test_every_faulty_row_is_named_at_once(api, event):
    api.enter(event, "Eskiler", ["Cem", "Ece"])
    rows = ["Liste", "", "Takım;Oyuncu 1;Oyuncu 2", "A;Ali;Veli", "a;Can;?", "ESKİLER;Oya;CEM", "B;;", "C;Su;SU"]
    rows += ["D;I??k;0532 111 22 33", f"#N/A;Naz;{'x' * 81}", "E;Efe;Ege;fazla"]
    assert faults(upload(api, event, "\n".join(rows))) == [
        (5, "name_twice"),
        (5, "partner_missing"),
        (6, "name_taken"),
        (6, "already_entered"),
        (7, "player_missing"),
        (8, "player_twice"),
        (9, "letters_lost"),
        (9, "not_a_name"),
        (10, "not_a_name"),
        (10, "name_too_long"),
        (11, "extra_cells"),
    ]


def test_the_dot_of_an_i_tells_two_guests_apart(api, event):
    assert upload(api, event, "Ilgaz;İlgaz").status_code == 201
    assert faults(upload(api, event, "ılgaz;Can\nilgaz;Oya")) == [(1, "already_entered"), (2, "already_entered")]


def test_a_name_that_two_guests_share_is_not_guessed(app, api, event, clock):
    with app.app_context(), transaction():
        db.session.add_all(Person(name="Ali", guest_of=event.club, created_at=clock.now) for _ in range(2))
    assert faults(upload(api, event, "ALİ;Veli")) == [(1, "ambiguous_guest")]


@pytest.mark.parametrize("is_running", [False, True])
def test_a_roster_does_what_single_entries_would(app, api, is_running):
    rows = [("Şahinler", "IPEK", "misafir 1A"), ("", "Yabancı", "Çağla"), ("Koz", "Ali", "Veli"), ("", "Can", "Oya")]
    member, _outsider = api.account("İpek"), api.account("Yabancı")

    columns = attrgetter("name", "folded_name", "sort_name", "is_guest", "language", "is_banned")

    def stored(enter):
        earlier = api.event(1, start=False, play="paper")
        api.call("POST", f"/clubs/{earlier.club}/members", member)
        plan = {
            "format": "swiss",
            "rounds": 3,
            "capacity": 10,
            "play": "paper",
            "names": map("Eski {}".format, range(16)),
        }
        event = api.event(8, start=is_running, organiser=earlier.organiser, club=earlier.club, **plan)
        before = guest_count(app)
        enter(event)
        with app.app_context():
            in_order = entries.of(db.session.get(Tournament, event.id))
            assert [each.seed for each in in_order] == sorted({each.seed for each in in_order})
            listed = [
                (each.status, each.chosen_name, each.folded_name, each.first_round, [*map(columns, each.people)])
                for each in in_order
            ]
            log = db.session.scalars(select(LogLine.code).filter_by(tournament_id=event.id)).all()
        return listed, log, guest_count(app) - before

    at_once = stored(lambda event: upload(api, event, "\n".join(map(";".join, rows))))
    assert at_once == stored(lambda event: [api.enter(event, name, players) for name, *players in rows])
    listed, _, new_guests = at_once
    assert [entry[0] for entry in listed[8:]] == ["entered"] * 2 + ["entered" if is_running else "waiting"] * 2
    assert new_guests == 6


def test_a_format_that_is_full_names_the_first_row_without_a_place(api, event):
    answer = upload(api, event, pairs(70))
    assert faults(answer) == [(65, "too_many_entries")]
    assert "at most 64" in answer.json["message"]


def test_a_knockout_under_way_takes_no_list(api):
    assert faults(upload(api, api.event(4, play="paper", format="knockout"), pairs(1))) == [(1, "no_late_entry")]


def test_nobody_plays_in_two_divisions(app, api, event):
    other = api.event(1, start=False, play="paper", organiser=event.organiser, club=event.club)
    with app.app_context(), transaction():
        days = {"starts_on": date(2027, 1, 1), "ends_on": date(2027, 6, 1)}
        db.session.add(Season(id="season", club_id=event.club, name="Kış", movers=1, **days))
        for number, each in enumerate((event, other), 1):
            db.session.execute(update(Tournament).filter_by(id=each.id).values(season_id="season", division=number))
    assert faults(upload(api, event, "Ali;Misafir 1a")) == [(1, "already_entered")]


def test_a_listed_player_leaves_the_partner_desk(app, api, event):
    visitor = Visitor(app, api.account("Yalnız")).open(f"/tournaments/{event.id}").submit("/join")
    assert "Partner desk" in visitor.text
    assert upload(api, event, "Yalnız;Veli").status_code == 201
    assert "Partner desk" not in visitor.open(f"/tournaments/{event.id}").text


def test_a_long_list_costs_no_more_queries_than_a_short_one(app, api):
    event, queries = api.event(0, start=False, play="paper", format="swiss"), []
    with app.app_context():
        sql_event.listen(db.engine, "before_cursor_execute", lambda *each: queries.append(each[2]))
    upload(api, event, pairs(2))
    for_two = len(queries)
    assert len(upload(api, event, pairs(1022, start=2)).json["entries"]) == 1022
    assert len(queries) == 2 * for_two


def test_only_an_organiser_may_send_a_list(app, api, event):
    member = api.member(event.club)
    assert upload(api, event, pairs(1), member).status_code == 403
    assert api.attempt("POST", f"/tournaments/{event.id}/roster").status == 401
    assert Visitor(app, member).open(f"/tournaments/{event.id}/roster").status == 403
    assert Visitor(app, member).force(f"/tournaments/{event.id}/roster/confirm", list="YTti").status == 403


def test_the_api_describes_the_upload_and_refuses_a_missing_or_large_file(api, event):
    described = api.get("/openapi.json")["paths"]["/api/v1/tournaments/{tournament_id}/roster"]["post"]
    assert "multipart/form-data" in described["requestBody"]["content"]
    assert "file" in api.attempt("POST", f"/tournaments/{event.id}/roster", event.organiser).body["message"]
    for size in (2_100_000, 4_000_000):
        answer = upload(api, event, b"a" * size)
        assert (answer.status_code, answer.json["error"]) == (413, "too_large")


def test_a_hundred_faults_are_listed_and_the_rest_are_mentioned(app, api, event):
    rows = "Oyuncu 1;Oyuncu 2\n" + f"{'@' * 190};{'@' * 190}\n" * 5000
    answer = upload(api, event, rows)
    assert (len(faults(answer)), answer.json["more_faults"], len(answer.data) < 50_000) == (100, True, True)
    page = Visitor(app, event.organiser).open(f"/tournaments/{event.id}/roster").submit("/roster", text="Ali;\n" * 200)
    assert "There are more faults" in page.text


def test_a_long_list_that_is_sent_again_is_still_known(api):
    event = api.event(0, start=False, play="paper", format="swiss")
    assert [upload(api, event, pairs(200)).status_code for _ in range(2)] == [201, 409]
    assert upload(api, event, pairs(201)).status_code == 422
