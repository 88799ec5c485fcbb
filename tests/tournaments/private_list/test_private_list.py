from io import BytesIO
from zipfile import ZipFile

from tests.support.pages import forms_in
from tests.support.visitor import Visitor

TELEPHONE, NOTE = "0532 555 71 93", "Borcunu haftaya verecek"


def private(api, event):
    rows = api.call("GET", f"/tournaments/{event.id}/private", event.organiser)["entries"]
    return [(row["is_paid"], row["telephone"], row["note"]) for row in rows]


def noted(api, event):
    path = f"/tournaments/{event.id}/private/{event.entries[0]}"
    api.call("PATCH", path, event.organiser, is_paid=True, telephone=TELEPHONE, note=NOTE)
    return event


def test_a_roster_fills_it_in_and_the_unpaid_are_named(api, desk):
    event = api.event(0, start=False, play="paper")
    roster = "Takım;Oyuncu 1;Oyuncu 2;Telefon;Ödendi;Not\n"
    roster += f"Maça;Ali Can;Veli Su;{TELEPHONE};evet;\nKupa;Ece Ak;Nur Er;;;{NOTE}"
    page = desk(event).open(f"/tournaments/{event.id}/roster").submit("/roster", text=roster)
    [preview] = (fields for action, fields in forms_in(page.response.text) if action.endswith("#preview"))
    page.force(f"/tournaments/{event.id}/roster/confirm", **preview)
    assert private(api, event) == [(True, TELEPHONE, ""), (False, "", NOTE)]
    assert "Not paid: 1 of 2. Kupa" in page.open(f"/tournaments/{event.id}/private").text


def test_two_organisers_on_one_page_do_not_undo_each_other(api, desk):
    event = api.event(2, play="paper")
    one, other = (desk(event).open(f"/tournaments/{event.id}/private") for _each in range(2))
    one.submit("", {f"is_paid-{event.entries[0]}": "y"})
    other.submit("", {f"note-{event.entries[0]}": NOTE})
    assert private(api, event)[0] == (True, "", NOTE)


def test_it_is_in_a_players_own_export_and_goes_when_they_are_deleted(app, api):
    event = noted(api, api.event(2))
    api.play_out(event)
    own, opponent = (Visitor(app, event.players[entry][0]) for entry in event.entries)
    assert own.export["entries"][0]["organisers_notes"] == {"is_paid": True, "telephone": TELEPHONE, "note": NOTE}
    assert NOTE not in str(opponent.export)

    own.delete_account()
    assert private(api, event)[0] == (False, "", "")


def test_no_address_but_the_list_itself_gives_any_of_it_away(app, api, desk):
    event = noted(api, api.event(4, play="paper"))
    match = api.play_out(event)["matches"][0]["id"]
    values = {"tournament_id": event.id, "entry_id": event.entries[0], "club_id": event.club, "match_id": match}
    values |= {"number": 1, "round": 1}
    routes = [
        route for route in app.url_map.iter_rules() if "GET" in route.methods and route.arguments <= values.keys()
    ]
    paths = [route.build({name: values[name] for name in route.arguments})[1] for route in routes]
    paths += [f"/tournaments/{event.id}/print/{each}" for each in ("poster", "pairings", "names", "slips", "standings")]
    paths += [
        f"/tournaments/{event.id}/export/{name}.{kind}"
        for name in ("standings", "matches", "entries")
        for kind in ("csv", "xlsx", "json")
    ]

    def leaking(client, **headers):
        bodies = {path: client.get(path, headers=headers).data for path in paths}
        for path in (each for each in paths if each.endswith("xlsx")):
            with ZipFile(BytesIO(bodies[path])) as book:
                bodies[path] = b"".join(map(book.read, book.namelist()))
        return {path for path, body in bodies.items() if TELEPHONE.encode() in body or NOTE.encode() in body}

    own = f"/tournaments/{event.id}/private"
    assert len(paths) > 70 and leaking(app.test_client()) == set()
    assert leaking(desk(event).client, Authorization=f"Bearer {event.organiser.token}") == {own, f"/api/v1{own}"}
