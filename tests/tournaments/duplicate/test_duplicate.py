import json
import re

import pytest
from sqlalchemy import select

from league.core.db import db
from league.tables.models import Shuffle
from tests.support.audit import audit, audit_chain
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, catch_up, play

CARD = re.compile(r'"[SHDC][2-9TJQKA]"')


class Round:
    def __init__(self, app, api, size=4, **plan):
        self.app, self.api = app, api
        self.event = api.event(size, **{"format": "swiss", "rounds": 1, "duplicate": True} | plan)
        self.take_seats()

    def take_seats(self):
        self.matches = self.api.matches(self.event, "ready")
        self.tables = [
            [InProcessSeat(self.app, match["id"], account) for account in self.event.seats(match)]
            for match in self.matches
        ]

    def do(self, *steps, at=None):
        for step in steps:
            for seats in self.tables if at is None else [self.tables[number] for number in at]:
                for seat in seats:
                    assert getattr(seat, step)().get("ok")
        return self

    def deal(self):
        return self.do("join", "pledge", "reveal")

    def phases(self):
        return [seats[0].join()["view"]["phase"] for seats in self.tables]

    def listed(self, number):
        return next(each for each in self.api.matches(self.event) if each["id"] == self.matches[number]["id"])

    def archive(self, number):
        return self.api.attempt("GET", f"/matches/{self.matches[number]['id']}/archive")


@pytest.fixture
def duplicate(app, api):
    return lambda *arguments, **plan: Round(app, api, *arguments, **plan)


def test_the_tables_start_together_and_hold_the_same_cards(duplicate):
    played = duplicate().do("join", "pledge", at=[0])
    assert played.phases() == ["waiting", "waiting"]
    played.do("join", "pledge", at=[1]).do("reveal", at=[0])
    assert played.phases() == ["shuffle", "shuffle"]
    played.do("reveal", at=[1])
    first, second = ([seat.catch_up()["hand"] for seat in seats] for seats in played.tables)
    assert first == second and len(first[0]) == 13
    assert len(played.tables[1][0].view["shuffle"]["pledges"]) == 8


def test_nothing_of_the_deals_gets_out_until_the_last_table_ends(duplicate, app, api):
    played = duplicate()
    event, finished = played.event, played.matches[0]["id"]
    watchers = [InProcessSeat(app, finished), InProcessSeat(app, finished, event.seats(played.matches[1])[0])]
    for watcher in watchers:
        watcher.join()
    result = play(played.deal().tables[0])["result"]
    assert result["ending"] == "played"

    for watcher in watchers:
        seen = watcher.catch_up()
        assert (seen["phase"], watcher.join()["view"]["result"]) == ("over", None)
        assert not CARD.search(json.dumps(watcher.traffic))
        views = [view for name, view in watcher.traffic if name == "view"]
        assert not any(
            view[key] for view in views for key in ("actions", "calls", "contract", "sheet", "clock", "turn")
        )
        assert {tuple(view["score"] + view["taken"]) for view in views} == {(0, 0, 0, 0)}
    assert [played.listed(0)[key] for key in ("status", "score", "winner")] == ["finished", None, None]
    assert played.archive(0).status == 409
    assert api.get(f"/players/{event.seats(played.matches[0])[0].name}")["matches"] == 0

    organiser = Visitor(app, event.organiser)
    before = _every_page(app, organiser, event, finished)
    with app.app_context():
        seed = db.session.scalar(select(Shuffle.seed))
    assert not [path for path, page in before.items() if seed in page or CARD.search(page) or "compass" in page]
    assert "Score sheet" not in before[f"/matches/{finished}"]

    play(played.tables[1], seed=1)
    assert played.listed(0)["score"] == result["score"] == watchers[0].catch_up()["result"]["score"]
    after = _every_page(app, organiser, event, finished)
    assert any(seed in page for page in after.values()) and any("compass" in page for page in after.values())
    assert "Score sheet" in after[f"/matches/{finished}"]
    assert audit(played.archive(0).body) == [] and len(played.archive(0).body["matches"]) == 2
    audit_chain(api, event)


def _every_page(app, visitor, event, match):
    """Whatever can be fetched about the event or the match, by the routes that exist."""
    values = {"tournament_id": event.id, "match_id": match, "number": 1, "club_id": event.club}
    adapter, pages = app.url_map.bind(""), {}
    for rule in app.url_map.iter_rules():
        if "GET" in rule.methods and rule.arguments and rule.arguments <= values.keys():
            path = adapter.build(rule.endpoint, {name: values[name] for name in rule.arguments})
            answer = visitor.client.get(path)
            assert answer.status_code < 500, path
            pages[path] = answer.data.decode(errors="replace")
    return pages


@pytest.mark.parametrize("ranked_by", ["matches", "matchpoints"])
def test_the_organiser_chooses_what_ranks_the_event(duplicate, api, ranked_by):
    played = duplicate(6, ranked_by=ranked_by).deal()
    sheets = [play(seats, seed=number)["sheet"] for number, seats in enumerate(played.tables)]
    margins = [[row["score"][0] - row["score"][1] for row in sheet] for sheet in sheets]
    standings = {row["entry"]: row for row in api.state(played.event)["standings"]}
    for number, own in enumerate(margins):
        others = margins[:number] + margins[number + 1 :]
        won = sum((mine > theirs[deal]) + (mine >= theirs[deal]) for theirs in others for deal, mine in enumerate(own))
        match = played.listed(number)
        north_south, east_west = (standings[entry] for entry in match["entries"])
        assert north_south["matchpoints"] == pytest.approx(100 * won / 12) == 100 - east_west["matchpoints"]
        by_result = {0: 2, None: 1, 1: 0}[match["winner"]]
        assert north_south["points"] == (by_result if ranked_by == "matches" else north_south["matchpoints"])


def test_the_round_starts_at_the_deadline_without_a_table_that_is_late(duplicate, api, clock):
    played = duplicate(6, ranked_by="matchpoints", latecomers="ask").do("join").do("pledge", at=[0, 2])
    for seat in played.tables[1][::2]:
        seat.pledge()
    clock.pass_time(minutes=10)
    assert played.phases() == ["shuffle", "over", "shuffle"]
    assert played.tables[0][0].view["shuffle"]["seating"][1] is None
    assert played.archive(1).status == 409
    played.do("reveal", at=[0, 2])
    for number in (0, 2):
        play(played.tables[number], seed=number)
    (archive,) = audit_chain(api, played.event)
    assert audit(archive) == []
    late = next(match for match in archive["matches"] if match["ending"] == "forfeit")
    assert (late["shuffle"], late["winner"]) == (None, 0)
    points = {row["entry"]: row["points"] for row in api.state(played.event)["standings"]}
    assert [points[entry] for entry in played.matches[1]["entries"]] == [60, 0]


def test_forfeiting_the_last_late_table_lets_the_others_start(duplicate, api):
    played = duplicate().do("join", "pledge", at=[0])
    api.call("PUT", f"/matches/{played.matches[1]['id']}/result", played.event.organiser, absent=[1])
    assert played.phases() == ["shuffle", "over"]


def test_a_contribution_missing_at_one_table_is_shown_at_all(duplicate, clock):
    played = duplicate().do("join", "pledge").do("reveal", at=[0])
    for seat in played.tables[1][1:]:
        seat.reveal()
    clock.pass_time(seconds=15)
    assert [catch_up(seats)["shuffle"]["missing"] for seats in played.tables] == [[4], [4]]


@pytest.mark.parametrize("stage", ["locked", "playing", "sealed"])
@pytest.mark.parametrize("verb", ["rule", "replay"])
def test_an_organisers_word_on_one_table_opens_nothing(duplicate, app, api, clock, stage, verb):
    played = duplicate().do("join", "pledge")
    if stage != "locked":
        played.do("reveal")
    if stage == "sealed":
        played.tables[0][0].send("resign")
    organiser, match = Visitor(app, played.event.organiser), played.matches[0]
    if verb == "rule":
        assert api.result(played.event, match, (5, 0), reason="A phone rang").status == 200
    else:
        organiser.open(f"/matches/{match['id']}").submit("/replay", {"replay-reason": "A phone rang"})
    if stage == "locked":
        played.do("reveal", at=[1])
    assert played.phases() == ["over", "auction"]
    assert played.archive(0).status == 409
    assert (
        organiser.open(f"/matches/{match['id']}").status
        == organiser.open(f"/tournaments/{played.event.id}/desk").status
    )
    assert api.get(f"/tournaments/{played.event.id}/archives")["archives"] == []

    played.tables[1][0].send("resign")
    if verb == "replay":
        played.take_seats()
        played.deal().tables[0][0].send("resign")
    assert api.state(played.event)["status"] == "finished"
    assert "ruling" in audit(*audit_chain(api, played.event))


def test_the_tables_of_a_round_share_one_archive_which_follows_a_later_ruling(duplicate, api):
    played = duplicate().deal()
    for seats in played.tables:
        seats[0].send("resign")
    assert played.archive(0).body == played.archive(1).body and audit(played.archive(0).body) == []
    api.result(played.event, played.matches[1], (5, 0), reason="A phone rang")
    assert audit(played.archive(0).body) == ["ruling"]


def test_each_round_of_a_round_robin_has_one_shuffle_and_no_match_moves_alone(duplicate, app, api):
    played = duplicate(format="round_robin", rounds=None)
    shuffles = {(match["round"], match["shuffle"]["id"]) for match in api.matches(played.event)}
    assert len(shuffles) == len({shuffle for _, shuffle in shuffles}) == 3
    page = Visitor(app, played.event.organiser).open(f"/matches/{played.matches[0]['id']}")
    assert "starts together" in page.submit("/move", {"move-time": "2027-01-05T20:00"}).text
    for _ in range(3):
        for seats in played.deal().tables:
            seats[0].send("resign")
        played.take_seats()
    assert len(audit_chain(api, played.event)) == 3


def test_no_table_opens_while_one_of_the_rounds_players_is_busy_elsewhere(api, clock):
    event = api.event(4, start=False, format="swiss", rounds=1, duplicate=True)
    other = api.event(1, start=False, organiser=event.organiser, club=event.club)
    api.enter(other, "Meşgul", event.players[event.entries[0]])
    api.start(other)
    api.start(event)
    assert [match["status"] for match in api.matches(event)] == ["pending"] * 2
    api.result(other, api.matches(other)[0], (1, 0))
    clock.pass_time(seconds=5)
    assert [match["status"] for match in api.matches(event)] == ["ready"] * 2


def test_a_late_pair_is_never_dealt_from_a_seed_that_is_already_public(duplicate, api):
    played = duplicate(3, format="round_robin", rounds=None)
    event = played.event
    api.call("DELETE", f"/tournaments/{event.id}/entries/{event.entries[0]}", event.organiser)
    chain = api.get(f"/tournaments/{event.id}/archives")["archives"]
    public = {shuffle["id"] for archive in chain for shuffle in archive["shuffles"]}
    api.enter(event, "Geç Gelen", [api.member(event.club), api.member(event.club)])
    waiting = {match["shuffle"]["id"] for match in api.matches(event, "pending", "ready")}
    assert public and len(waiting) > 1 and public.isdisjoint(waiting)
    while api.matches(event, "ready"):
        played.take_seats()
        for seats in played.deal().tables:
            seats[0].send("resign")
    assert audit_chain(api, event)[-1]["chain"]["final"]


def test_a_ruling_on_a_sealed_match_is_sealed_with_it(duplicate, app, api):
    played = duplicate().deal()
    played.tables[0][0].send("resign")
    match, stranger = played.matches[0], Visitor(app)
    for _tap in range(2):
        assert api.result(played.event, match, (7351, 0), reason="A phone rang").status == 200
    assert [
        path for path, page in _every_page(app, stranger, played.event, match["id"]).items() if "7351" in page
    ] == []
    assert {row["points"] for row in api.state(played.event)["standings"]} == {0}
    assert stranger.open(f"/tournaments/{played.event.id}/log").text.count("Result changed") == 1
    assert "The ruling is shown when" in stranger.open(f"/matches/{match['id']}").text

    played.tables[1][0].send("resign")
    assert played.listed(0)["score"] == [7351, 0]
    assert "7351 : 0" in stranger.open(f"/tournaments/{played.event.id}/log").text


def test_a_sealed_match_takes_no_substitute(duplicate, app):
    played = duplicate().deal()
    path = f"/matches/{played.matches[0]['id']}"
    stale = Visitor(app, played.event.organiser).open(path)
    played.tables[0][0].send("resign")
    assert "Seat a substitute" not in Visitor(app, played.event.organiser).open(path).text
    leaving = played.tables[0][0].join()["view"]["players"][0]["id"]
    stale.submit("/substitute", {"substitute-leaving": leaving, "substitute-coming": played.event.organiser.name})
    assert "This match is over" in stale.text and played.listed(0)["status"] == "finished"


def totals_on(page):
    rows = re.findall(r'scope="row">(.*?)\s+<small>(.*?)</small>\s+</th>\s+<td class="key">(.*?)<', page.response.text)
    return {name: (float(figure), reason) for name, reason, figure in rows}


def test_the_traveller_has_the_figures_that_make_up_the_standings(duplicate, app, api):
    played = duplicate(7, ranked_by="matchpoints").deal()
    play(played.tables[0], until=lambda view: view["deal"] == 2)
    played.tables[0][1].send("resign")
    for seats in played.tables[1:]:
        play(seats, seed=len(seats[0].match))
    api.result(played.event, played.matches[2], (5, 0), reason="A phone rang")

    shown = totals_on(Visitor(app).open(f"/tournaments/{played.event.id}/rounds/1/traveller"))
    state = api.state(played.event)
    names = {each["id"]: each["name"] for each in state["entries"]}
    assert {name: figure for name, (figure, _reason) in shown.items()} == {
        names[row["entry"]]: round(row["points"], 1) for row in state["standings"]
    }
    reasons = [shown[names[entry]][1] for match in played.matches[::2] for entry in match["entries"]]
    assert " · 60 · 60. The opponents resigned" in reasons[0] and " · 0 · 0. Resigned" in reasons[1]
    assert reasons[2:] == ["An organiser ruled on the match. A win counts 60, a draw 50 and a loss 40."] * 2
    assert (60, "Had a bye.") in shown.values()


def test_a_round_with_no_finished_deal_says_so_and_stays_in_reach_during_the_next(duplicate, app):
    played, anyone = duplicate(rounds=2).deal(), Visitor(app)
    event = f"/tournaments/{played.event.id}"
    for seats in played.tables:
        assert "when the round's last table has ended" in anyone.open(f"{event}/rounds/1/traveller").text
        seats[0].send("resign")
    assert "no table finished a deal" in anyone.open(f"{event}/rounds/1/traveller").text
    page = anyone.open(event).response.text
    assert "Round 2" in page and f"{event}/rounds/1/traveller" in page and "Verify round 1" in page
