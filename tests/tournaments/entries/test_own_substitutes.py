import re

import pytest

from tests.support.api import PASSWORD
from tests.support.home_league import HomeLeague
from tests.support.pages import Visitor
from tests.support.sockets import play, sit_down


@pytest.fixture
def league(app, api, clock):
    return HomeLeague(app, api, clock, own_substitutes=1)


def ask(league, name="", seat=0, match_id=None):
    return league.page(seat, match_id).submit("/reserve", {"reserve-coming": name})


def link_on(page):
    return re.search(r'value="http://localhost(/play-for/\w+)"', page.response.text)[1]


def test_whoever_takes_the_link_plays_and_is_rated_and_the_pair_keeps_the_result(app, api, league):
    four, newcomer, slower = league.accounts(), api.account("Yedek"), api.account()
    link = link_on(ask(league))
    assert link_on(ask(league)) == link
    assert "Sign in" in Visitor(app).open(link).text and "in place of" not in league.log
    late = league.visitor(slower).open(link)
    assert "The seat is yours" in league.visitor(newcomer).open(link).submit("/take").text
    assert "just taken that seat" in late.submit("/take").text
    assert f"Yedek plays in place of {four[0].name}" in league.log
    assert all("Yedek plays in place of" in league.notices(each) for each in four)
    sit_down(seats := league.sockets(accounts=[newcomer, *four[1:]]))
    result = play(seats)["result"]
    earned = [api.get(f"/players/{each.name}") for each in (newcomer, four[0])]
    assert [(each["matches"], each["cekirdek"] > 0) for each in earned] == [(1, True), (0, False)]
    assert (league.match()["status"], league.match()["score"]) == ("finished", result["score"])


def test_a_named_reserve_is_asked_and_may_decline(api, league):
    reserve, four = api.member(league.event.club, "Yedek"), league.accounts()
    link = link_on(ask(league, "yedek"))
    assert f"Will you play a match in place of {four[0].name}?" in league.card(reserve)
    assert league.visitor(api.account()).force(f"{link}/take").status == 403
    league.visitor(reserve).open(link).submit("/cancel")
    assert "Will you play" not in league.card(reserve) and "Yedek cannot be your substitute" in league.card(four[2])
    assert "no longer needs a substitute" in league.visitor(reserve).open(link).text


def test_the_limit_holds_across_matches_and_a_seat_taken_back_does_not_count(api, league):
    reserve, entry = api.account(), league.match()["entries"][0]
    later = next(each for each in api.matches(league.event, "pending") if entry in each["entries"])
    links = [link_on(ask(league)), link_on(ask(league, seat=later["entries"].index(entry), match_id=later["id"]))]
    league.visitor(reserve).open(links[0]).submit("/take")
    assert "no more substitutes" in league.visitor(reserve).force(f"{links[1]}/take").text
    league.page(0).submit("/cancel")
    assert "The seat is yours" in league.visitor(reserve).open(links[1]).submit("/take").text
    league.play()
    api.call("PATCH", f"/tournaments/{league.event.id}", league.event.organiser, own_substitutes=4)
    assert "its own substitute to 4 match(es)" in league.log


def test_who_may_not_come(app, api, clock):
    league = HomeLeague(app, api, clock, own_substitutes=2, substitutes_from="club")
    rival = next(pair[0] for pair in league.event.players.values() if pair[0] not in league.accounts())
    assert "plays in this league" in ask(league, rival.name).text
    assert "not a member" in ask(league, api.account().name).text
    assert "Nobody in the club has that name" in ask(league, "Bilinmeyen").text
    link = link_on(ask(league))
    sit_down(league.sockets())
    assert "has begun" in league.visitor(api.member(league.event.club)).force(f"{link}/take").text


def test_without_the_organisers_leave_there_is_none(app, api, clock):
    league = HomeLeague(app, api, clock, 2)
    page = league.page(0)
    assert "Find a substitute" not in page.text
    own = page.client.get("/account/export.json").json["account"]["id"]
    token = re.search(r'name="csrf_token" value="([^"]+)"', page.response.text)[1]
    page.force(f"/matches/{league.id}/reserve", **{"reserve-leaving": own, "reserve-csrf_token": token})
    assert "may bring no more substitutes" in page.text and "play-for" not in league.page(0).response.text


def test_with_real_cards_a_friend_without_a_phone_is_seated_once_the_name_is_confirmed(app, api, clock):
    event = api.event(0, start=False, play="paper", own_substitutes=1)
    for name in "AB":
        api.enter(event, name, [api.member(event.club) for _ in range(2)])
    api.start(event)
    league = HomeLeague(app, api, clock, event=event)
    page = league.page(0).asking().submit("/reserve", {"reserve-coming": "Komşu Ali"})
    assert "Is Komşu Ali spelt right?" in page.text and "Komşu" not in league.log
    page.submit()
    assert "Komşu Ali plays in place of" in league.log


def test_a_substitute_who_deletes_their_account_gives_the_seat_back(api, league):
    reserve = league.visitor(api.account())
    reserve.open(link_on(ask(league))).submit("/take")
    reserve.open("/account/delete").submit(values={"delete-present": PASSWORD})
    league.play()
    assert league.match()["status"] == "finished"
