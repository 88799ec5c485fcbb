import json

import pytest
from click.testing import CliRunner

from league.cli import main
from league.core.db import db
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
