import json

import pytest
from click.testing import CliRunner

from league.cli import main
from league.core.db import db
from league.lobby.models import Sitter
from league.tables.models import Match
from tests.support import pages
from tests.support.api import PASSWORD
from tests.support.sockets import InProcessSeat, play, sit_down
from tests.support.visitor import Visitor

NAME = "Gülsüm Karaosman"


def database(app):
    with app.app_context():
        return "\n".join(
            repr(tuple(row)) for each in db.metadata.tables.values() for row in db.session.execute(each.select())
        )


def test_results_and_archives_stay_whole_without_the_name(app, api, clock, tmp_path):
    event = api.event(1, start=False)
    leaver = api.member(event.club, NAME)
    api.enter(event, "GÜLSÜM ile Veli", [leaver, api.member(event.club, "Veli")])
    api.start(event)
    (match,) = api.matches(event)
    seats = [InProcessSeat(app, match["id"], account) for account in event.seats(match)]
    sit_down(seats)
    play(seats)
    api.result(event, match, (5, 9), reason=f"{NAME}'ın itirazı haklı")
    clock.pass_time(days=7)
    pages = [f"/tournaments/{event.id}{tab}" for tab in ("", "/log", "/crosstable")]
    pages += [f"/matches/{match['id']}", "/ratings", f"/clubs/{event.club}/ratings", f"/clubs/{event.club}/members"]
    routes = [f"/tournaments/{event.id}", f"/tournaments/{event.id}/archives", f"/matches/{match['id']}/archive"]
    routes += [f"/clubs/{event.club}/ratings", "/boards/weekly/2026-W52"]

    def naming():
        shown = {path: Visitor(app).get(path) for path in pages + [f"/api/v1{route}" for route in routes]}
        assert {page.status for page in shown.values()} == {200}
        return [path for path, page in shown.items() if "gülsüm" in page.text.lower()]

    assert len(naming()) == len(pages + routes)
    before, device = api.state(event), Visitor(app, leaver)
    assert "not your present password" in device.delete_account("not this one")
    assert "Your account is deleted" in device.delete_account()

    assert naming() == []
    assert "gülsüm" not in database(app).lower()
    after = api.state(event)
    assert (after["matches"], after["standings"]) == (before["matches"], before["standings"])
    assert after["entries"][1]["name"].endswith(" & Veli")
    files = []
    for number, archive in enumerate(api.get(f"/tournaments/{event.id}/archives")["archives"]):
        files.append(tmp_path / f"{number}.json")
        files[-1].write_text(json.dumps(archive))
    assert CliRunner().invoke(main, ["verify", *map(str, files)]).exit_code == 0
    assert (device.name, api.attempt("GET", f"/players/{NAME}").status) == (None, 404)
    assert api.attempt("POST", "/clubs", leaver, name="Kulüp").status == 401
    assert api.attempt("POST", "/accounts", username=NAME, password=PASSWORD).status == 201


@pytest.mark.parametrize(
    ("pair_name", "stays"),
    [("Kartallar", True), ("Karaosmanlar", False), ("gulsum+veli", False), ("VELİ-GÜLSÜM", False)],
)
def test_a_pairs_name_goes_only_if_it_alludes_to_the_deleted_guest(app, api, pair_name, stays):
    event = api.event(1, play="paper", start=False)
    api.enter(event, pair_name, [NAME, "Veli"])
    api.start(event)
    api.play_out(event)
    host = Visitor(app, event.organiser)
    host.post(f"/guests/{host.guest_id(event.club, NAME)}/delete")
    assert (pair_name in database(app), NAME in database(app)) == (stays, False)


@pytest.mark.parametrize("way", ["opens an account", "is renamed"])
def test_a_name_that_the_person_bore_before_goes_too(app, api, way):
    event = api.event(1, play="paper", start=False)
    api.enter(event, "Fatma Yıldız ve Cemil", ["Fatma Yıldız", "Cemil"])
    api.start(event)
    api.play_out(event)
    api.result(event, api.matches(event)[0], (5, 9), reason="Fatma Yıldız itiraz etti")
    host = Visitor(app, event.organiser)
    if way == "is renamed":
        guest = host.guest_id(event.club, "Fatma Yıldız")
        host.post(f"/guests/{guest}/name", {"rename-name": "Kozcu"})
        host.post(f"/guests/{guest}/delete")
    else:
        phone = host.seat(event.club, "Fatma Yıldız")
        phone.post("/account/claim", username="kozcu", password=PASSWORD)
        assert phone.export["former_names"] == ["Fatma Yıldız"]
        phone.delete_account()
    assert "fatma" not in database(app).lower() and "itiraz etti" in database(app)


@pytest.mark.parametrize("stage", ["waiting", "called", "playing"])
def test_nobody_at_a_casual_table_is_left_waiting_for_a_deleted_account(app, api, stage):
    accounts = [api.account() for _seat in range(4)]
    leaver, *others = browsers = [pages.Visitor(app, account) for account in accounts]
    room = leaver.force("/lobby/new").response.location
    for number, other in enumerate(others[: 1 if stage == "waiting" else 3], 1):
        match = other.force(f"{room}/seats/{number}").response.location.rpartition("/")[2]
    if stage != "waiting":
        seats = [InProcessSeat(app, match, browser=each.client) for each in browsers]
        sit_down(seats) if stage == "playing" else seats[1].join()

    told = {"waiting": "leaves the table", "called": "is called off", "playing": "is lost"}[stage]
    assert told in leaver.open("/account/delete").text
    assert "is deleted" in leaver.submit("", {"delete-present": PASSWORD}).text
    with app.app_context():
        if stage == "waiting":
            assert [sitter.person.name for sitter in db.session.query(Sitter)] == [accounts[1].name]
        else:
            ended = db.session.get_one(Match, match)
            assert (ended.status, ended.winner) == {"called": ("void", None), "playing": ("finished", 1)}[stage]


def test_deleting_a_guest_in_mid_match_ends_the_match(app, api, guests_event, host):
    (match,) = api.matches(guests_event)
    names = guests_event.seats(match)
    seats = [InProcessSeat(app, match["id"], browser=host.seat(guests_event.club, name).client) for name in names]
    sit_down(seats)
    host.post(f"/guests/{host.guest_id(guests_event.club, names[0])}/delete")
    assert seats[1].catch_up()["result"]["ending"] == "stopped"
    assert api.state(guests_event)["status"] == "finished"


def test_the_name_of_a_merged_guest_goes_too(app, api, guests_event, host):
    api.play_out(guests_event)
    guest, member = host.guest_id(guests_event.club, "Ayşe Yılmaz"), Visitor(app, api.member(guests_event.club))
    host.post(f"/guests/{guest}/merge", {"merge-other": member.id})
    member.post(f"/account/guests/{guest}/accept")
    assert "Ayşe" in database(app)
    member.delete_account()
    assert "Ayşe" not in database(app)


def test_entries_are_withdrawn_and_a_match_in_play_is_resigned(app, api):
    match, accounts, running = api.live_match()
    upcoming = api.event(1, start=False, organiser=running.organiser, club=running.club)
    api.enter(upcoming, "", accounts[:2])
    seats = [InProcessSeat(app, match, account) for account in accounts]
    sit_down(seats)
    Visitor(app, accounts[0]).delete_account()
    assert [entry["id"] for entry in api.state(upcoming)["entries"]] == upcoming.entries[:1]
    result = seats[1].catch_up()["result"]
    assert (result["ending"], result["winner"], seats[0].client.is_connected()) == ("resigned", 1, False)


def test_a_clubs_last_organiser_hands_over_first(app, api, guests_event, host):
    assert "only organiser of Çınaraltı Kıraathanesi" in host.delete_account()
    heir = Visitor(app, api.member(guests_event.club))
    host.post(f"/clubs/{guests_event.club}/organisers/{heir.id}", organiser="yes")
    assert "Your account is deleted" in host.delete_account()


def test_the_only_administrator_hands_over_first(app, api, administrator):
    assert "only administrator" in administrator.delete_account()
    administrator.post(f"/people/{Visitor(app, api.account()).id}/administrator", to="yes")
    assert "Your account is deleted" in administrator.delete_account()
