"""Twelve pairs, eleven weeks. After the start, the organiser does nothing but follow their own card."""

import re
from collections import Counter

from sqlalchemy import select

from league.core.db import db
from league.tournaments.models import LogLine, Tournament
from league.verify.checking import verify_files
from tests.support.api import Event
from tests.support.home_league import HomeLeague
from tests.support.pages import Visitor
from tests.tournaments.entries.test_own_substitutes import ask, link_on

HABITS = ("meet", "agree", "meet", "postpone", "meet", "substitute", "meet", "forget", "meet", "vanish", "meet")
DROPS_OUT_IN_WEEK = 8


def open_a_season(app, api, clock):
    organiser = api.account()
    club = api.call("POST", "/clubs", organiser, name="Evden Batak")["id"]
    dates = {"starts_on": "2026-12-23", "ends_on": "2027-03-31", "first_round_at": "2026-12-23T20:00"}
    season = Visitor(app, organiser).open(f"/clubs/{club}/seasons/new").submit(name="Kış", divisions=1, **dates)
    with app.app_context():
        event = Event(db.session.scalar(select(Tournament.id)), club, organiser, [], {})
    for number in range(12):
        api.enter(event, f"Takım {number + 1}", [api.member(club) for _ in range(2)])
    season.open(season.path).submit("/start")
    return HomeLeague(app, api, clock, event=event)


def answer_questions(league, habits):
    """A week more for a pair that tried, and a forfeit against one that ignored it."""
    card, answered = league.visitor(league.event.organiser), []
    while asked := re.findall(r'href="[^"]*/desk#table-(\w+)"', card.open("/").response.text):
        desk = league.desk
        if habits[asked[0]] == "forget":
            desk.submit(f"{asked[0]}/longer")
        else:
            desk.submit(f"{asked[0]}/absent", side="second")
        answered.append(asked[0])
    return answered


def test_a_season_runs_itself(app, api, clock):
    league, reserve = open_a_season(app, api, clock), api.account("Yedek")
    event, habits, lineups, asked = league.event, {}, {}, []
    for week in range(1, 13):
        asked += (questions := answer_questions(league, habits))
        late = [each for each in questions if habits[each] == "forget"]
        if week == DROPS_OUT_IN_WEEK:
            leaver = event.entries[4]
            league.visitor(event.players[leaver][0]).open(f"/entries/{leaver}").submit("/withdraw")
        for match in (each["id"] for each in api.matches(event, "ready") if each["round"] == week):
            habits[match] = HABITS[len(habits) % len(HABITS)]
        this_week = {each["id"]: habits[each["id"]] for each in api.matches(event, "ready") if each["round"] == week}
        for match, habit in this_week.items():
            if habit in ("agree", "postpone"):
                league.agree(48, match)
            elif habit == "vanish":
                league.offer(0, 24, 48, match_id=match)
            elif habit == "substitute":
                seat = next(seat for seat in (0, 1) if "Find a substitute" in league.page(seat, match).text)
                league.visitor(reserve).open(link_on(ask(league, seat=seat, match_id=match))).submit("/take")
                lineups[match] = league.accounts(match)
                lineups[match][seat] = reserve
        clock.pass_time(days=2)
        for match, habit in this_week.items():
            if habit == "postpone":
                league.agree(72, match)
            elif habit in ("meet", "agree", "substitute"):
                league.play(match, lineups.get(match))
        clock.pass_time(days=3)
        for match in [*late, *(match for match, habit in this_week.items() if habit == "postpone")]:
            if league.match(match)["status"] == "ready":
                league.play(match)
        for match in (match for match, habit in this_week.items() if habit == "forget"):
            assert "has no time yet, and must be played by" in league.notices(league.accounts(match)[0])
        clock.pass_time(days=2)

    state, done = api.state(event), Counter(habits.values())
    assert state["status"] == "finished" and state["champion"] and min(done.values()) >= 5
    assert sorted(asked) == sorted(match for match, habit in habits.items() if habit in ("forget", "vanish"))
    assert Counter(each["ending"] for each in state["matches"]) == {
        "resigned": len(habits) - done["vanish"],
        "forfeit": done["vanish"] + 12 - DROPS_OUT_IN_WEEK,
    }
    assert api.get("/players/Yedek")["matches"] == done["substitute"]
    with app.app_context():
        deeds = Counter(
            each.code
            for each in db.session.scalars(select(LogLine))
            if each.actor and each.actor.name == event.organiser.name
        )
    assert deeds == {"started": 1, "window_extended": done["forget"], "decided": done["vanish"]}
    chain = app.test_client().get(f"/api/v1/tournaments/{event.id}/archives")
    assert verify_files([("chain", chain.data)]).ok
    assert {each["chain"]["round"] for each in chain.json["archives"]} == set(range(1, 12))
