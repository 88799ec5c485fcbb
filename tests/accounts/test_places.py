import re

import pytest
from sqlalchemy import select

from league.accounts import people
from league.core.db import db, transaction
from league.core.web import PAGE_SIZE
from league.ratings import boards, ranking
from league.ratings.models import SITE, Rating
from tests.players.history import casual, id_of
from tests.support.visitor import Visitor


def places_on(app, path):
    return [int(place) for place in re.findall(r'<td class="rank">(?:<span.*?>)?(\d+)', Visitor(app).get(path).text)]


def test_partners_with_one_elo_share_a_place_on_every_list(app, api):
    event = api.event(2, play="paper")
    api.play_out(event)
    assert [places_on(app, f"/clubs/{event.club}{tab}") for tab in ("", "/ratings")] == [[1, 1, 3, 3]] * 2


@pytest.mark.parametrize(
    ("elos", "places"),
    [
        ([1520.4, 1519.6, 1519.4], [1, 1, 3]),
        ([1521.5, 1521.2, 1520.5, 1520.0], [1, 2, 3, 3]),
        ([1600, *[1500] * PAGE_SIZE, 1400], [1, *[2] * PAGE_SIZE, PAGE_SIZE + 2]),
    ],
)
def test_the_list_and_the_profile_agree_on_a_place(app, api, clock, elos, places):
    club = api.event(0, start=False).club
    with app.app_context():
        with transaction():
            for elo in elos:
                guest = people.new_guest(club, "Misafir", clock.now)
                db.session.add(Rating(scope=SITE, person_id=guest.id, rating=elo, matches=1, cekirdek=0))
        ratings = db.session.scalars(select(Rating).order_by(Rating.rating.desc())).all()
        assert [ranking.place_of(each) for each in ratings] == places
    assert places_on(app, "/ratings") + places_on(app, "/ratings?page=2") == places


def test_the_deleted_leave_the_rankings_but_not_a_week_that_had_closed(app, api, clock):
    four = [api.account() for _seat in range(4)]
    casual(app, clock, four)
    clock.pass_time(days=7)
    casual(app, clock, four)
    loser = id_of(app, four[1])
    Visitor(app, four[0]).delete_account()
    assert places_on(app, "/ratings") == places_on(app, "/boards/weekly") == [1, 2, 2]
    with app.app_context():
        assert ranking.place_of(db.session.get_one(Rating, (SITE, loser))) == 2
        with transaction():
            boards.close_again_if_closed("2026-W52", clock.now)
    clock.pass_time(days=7)
    assert [places_on(app, f"/boards/weekly/2026-W{week}") for week in (52, 53)] == [[1, 1, 3, 3], [1, 2, 2]]
