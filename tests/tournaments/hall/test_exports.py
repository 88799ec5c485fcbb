import csv
from io import BytesIO, StringIO
from zoneinfo import ZoneInfo

import pytest
from openpyxl import load_workbook

from league.core.times import rfc3339

NAMES = ["=1+1", "{=A1}", "@Şahinler", 'Koz; "Kupa",-2']


@pytest.fixture
def event(api):
    made = api.event(0, start=False, play="paper", name='Kış "Kupası"; ../2026')
    for number, name in enumerate(NAMES):
        api.enter(made, name, [f"Çağla {number}", f"+İpek {number}"])
    api.start(made)
    first, second = api.matches(made, "ready")
    api.result(made, first, (31, -12))
    api.call("PUT", f"/matches/{second['id']}/result", made.organiser, absent=[0])
    return made


def export(api, event, name, language="en"):
    answer = api.client.get(f"/tournaments/{event.id}/export/{name}", headers={"Accept-Language": language})
    assert answer.status_code == 200
    return answer


def test_csv_keeps_names_as_text_and_scores_as_numbers(api, event):
    rows = list(csv.reader(StringIO(export(api, event, "matches.csv").data.decode("utf-8-sig"))))
    assert [row[:9] for row in rows[:3]] == [
        ["Round", "Table", "Side 1", "Side 2", "Score 1", "Score 2", "Winner", "Status", "Ending"],
        ["1", "1", "'=1+1", 'Koz; "Kupa",\'-2', "31", "-12", "'=1+1", "Finished", "Real cards"],
        ["1", "2", "{=A1}", "'@Şahinler", "", "", "'@Şahinler", "Finished", "Forfeit"],
    ]


def test_turkish_csv_is_as_turkish_excel_expects(api, event):
    api.result(event, next(each for each in api.matches(event, "ready") if event.entries[0] in each["entries"]), (2, 0))
    data = export(api, event, "standings.csv", "tr").data
    assert data.startswith("\ufeffSıra;Takım;Oyuncu 1;".encode())
    assert ";22,5;" in data.decode()


def test_a_workbook_holds_no_formula(api, event):
    sheet = load_workbook(BytesIO(export(api, event, "matches.xlsx").data)).active
    assert [cell.value for cell in sheet[2]][2:6] == ["=1+1", NAMES[3], 31, -12]
    assert sheet["C3"].value == "{=A1}"
    assert {cell.data_type for row in sheet for cell in row} == {"s", "n"}


def test_json_has_the_same_keys_and_codes_in_every_language(api, event):
    standings = export(api, event, "standings.json", "tr").json
    assert standings == export(api, event, "standings.json").json
    assert [(row["entry"], row["rank"], row["points"]) for row in standings["standings"]] == [
        (row["entry"], row["rank"], row["points"]) for row in api.state(event)["standings"]
    ]
    played = export(api, event, "matches.json").json["matches"][0]
    assert (played["side_1"], played["score_2"], played["ending"]) == ("=1+1", -12, "paper")


def test_the_file_name_is_plain(api, event):
    disposition = export(api, event, "standings.xlsx", "tr").headers["Content-Disposition"]
    assert disposition == "attachment; filename=kis-kupasi-2026-puan-durumu.xlsx"


@pytest.mark.parametrize(("name", "language"), [("entries.csv", "tr"), ("entries.csv", "en"), ("entries.xlsx", "tr")])
def test_exported_entries_are_a_roster_for_next_week(api, event, name, language):
    following = api.event(0, start=False, organiser=event.organiser, club=event.club)
    file = {"file": (BytesIO(export(api, event, name, language).data), name)}
    token = {"Authorization": f"Bearer {event.organiser.token}"}
    api.client.post(f"/api/v1/tournaments/{following.id}/roster", data=file, headers=token)
    assert [(each["name"], each["players"]) for each in api.state(following)["entries"]] == [
        (each["name"], each["players"]) for each in api.state(event)["entries"]
    ]


def test_matches_have_their_date_and_group(api, clock):
    event = api.event(8, format="groups", play="paper")
    api.result(event, api.matches(event, "ready")[0], (31, -12))
    played = [row for row in export(api, event, "matches.json").json["matches"] if row["winner"]]
    assert [(row["group"], row["date"]) for row in played] == [("A", rfc3339(clock.now))]
    assert (
        f",{clock.now.astimezone(ZoneInfo('Europe/Istanbul')):%Y-%m-%d %H:%M},A"
        in export(api, event, "matches.csv").text
    )


def test_a_struck_match_is_no_win(api, event):
    api.call("DELETE", f"/tournaments/{event.id}/entries/{event.entries[0]}", event.organiser)
    played = export(api, event, "matches.json").json["matches"][0]
    assert (played["score_1"], played["winner"], played["set_aside"]) == (31, None, "struck")
    assert "Struck from the standings" in export(api, event, "matches.csv").text


def test_standings_have_their_byes(api):
    event = api.event(3, play="paper")
    api.result(event, api.matches(event, "ready")[0], (31, -12))
    assert sorted(row["byes"] for row in export(api, event, "standings.json").json["standings"]) == [0, 0, 1]
