from datetime import timedelta

import pytest
from sqlalchemy import func, select

from league.analysis import queue
from league.analysis.models import Analysis, Progress
from league.core.db import db, transaction
from league.practice import jobs as practice_jobs
from league.tables.computer import driver as computer
from league.tables.models import Match
from league.verify import register
from league.verify.aces import tallying
from league.verify.aces.measures import deals_in
from league.verify.aces.models import SITE, Tally
from tests.support.audit import audit
from tests.support.pages import Visitor


@pytest.fixture(autouse=True)
def _no_workers(monkeypatch):
    monkeypatch.setattr(computer, "warm_up", lambda: None)


@pytest.fixture
def swept(app, clock):
    """Lets time pass, runs the jobs, and gives the ids of the matches that are left."""

    def after(tallies=True, **duration):
        clock.pass_time(**duration)
        with app.app_context():
            if tallies:
                tallying.sweep(clock.now)
            practice_jobs.sweep(clock.now)
            return set(db.session.scalars(select(Match.id)))

    return after


def ended(table):
    assert table.deal().seat.send("resign")["ok"]
    table.seat.close()
    return table.match


def tables_citing(app, *ids):
    with app.app_context():
        rows = {name: repr(db.session.execute(select(table)).all()) for name, table in db.metadata.tables.items()}
    return {name for name, text in rows.items() if any(each in text for each in ids)}


def review(app, clock, match_id, progress):
    with app.app_context(), transaction():
        queue.ask(db.session.get_one(Match, match_id), clock.now)
        for analysis in db.session.scalars(select(Analysis)):
            analysis.progress = progress


def test_nothing_of_a_visitor_is_left_after_seven_days_and_an_accounts_practice_stays(app, api, clock, practise, swept):
    visitors, members = ended(practise()), ended(practise(api.account()))
    review(app, clock, visitors, Progress.DONE)
    assert swept(days=7, seconds=-1) == {visitors, members}
    with app.app_context():
        match = db.session.get_one(Match, visitors)
        ids = (match.id, match.shuffle_id, match.players[0])
    stored = {"people", "matches", "shuffles", "seats", "match_events", "analyses", "tallied_matches", "card_tallies"}
    assert tables_citing(app, *ids) == stored

    assert swept(seconds=1) == {members}
    assert tables_citing(app, *ids) == set()
    assert swept(days=400) == {members} and audit(api.get(f"/matches/{members}/archive")) == []
    assert [row["matches"][0]["id"] for row in api.get("/commitments")["commitments"]] == [members]


def test_matches_that_were_never_dealt_or_were_left_go_too(api, practise, swept):
    replaced = practise()
    for table in (replaced, practise(visitor=replaced.visitor), practise().deal()):
        table.seat.close()
    assert len(swept(minutes=11)) == 3
    members = ended(practise(api.account()))
    assert swept(days=8) == {members}


def test_a_visitor_keeps_their_newer_matches_and_may_come_back_after_the_last_has_gone(api, practise, swept):
    first = practise()
    visitor, old = first.visitor, ended(first)
    swept(days=5)
    new, members = ended(practise(visitor=visitor)), ended(practise(api.account()))
    assert swept(days=3) == {new, members}
    assert new in visitor.open("/practice").response.text and old not in visitor.response.text

    assert swept(days=5) == {members}
    assert [visitor.open(path).status for path in ("/", f"/tables/{new}", "/practice")] == [200, 404, 200]
    assert "Your last matches" not in visitor.text
    assert len(practise(visitor=visitor).deal().view["hand"]) == 13


def test_no_deal_is_lost_to_the_aces_page_and_no_number_is_used_twice(app, practise, swept):
    def counted():
        with app.app_context():
            deals = deals_in(db.session.get_one(Tally, (SITE, "0")).counts)
            return deals, db.session.scalar(select(func.max(Match.sequence))), tallying.matches_behind()

    first, last = ended(practise()), ended(practise())
    assert swept(days=8, tallies=False) == {first, last}
    assert swept() == {last} and counted() == (2, 2, 0)
    newest = ended(practise())
    assert swept() == {newest} and counted() == (3, 3, 0)
    assert Visitor(app).open("/verify/aces").status == 200


def test_a_match_waits_while_its_page_is_open_or_its_review_is_being_worked_out(app, api, clock, practise, swept):
    watched = practise()
    ended(watched), watched.reconnect()
    reviewed, members = ended(practise()), ended(practise(api.account()))
    review(app, clock, reviewed, Progress.WAITING)
    assert swept(days=8) == {watched.match, reviewed, members}
    watched.seat.close()
    review(app, clock, reviewed, Progress.DONE)
    assert swept() == {members}


def test_a_sweep_is_bounded_and_lets_the_tables_play_between_matches(app, api, clock, practise, swept, monkeypatch):
    for account in (None, None, None, api.account()):
        ended(practise(account))
    swept()
    left = []

    def rest():
        with db.engine.connect() as another:
            left.append(another.scalar(select(func.count()).select_from(Match)))

    monkeypatch.setattr(practice_jobs, "MATCHES_A_SWEEP", 2)
    monkeypatch.setattr(practice_jobs.runtime, "let_others_run", rest)
    with app.app_context():
        practice_jobs.sweep(clock.now + timedelta(days=8))
    assert left == [3, 2]


def test_a_match_that_cannot_be_deleted_stays_whole_and_holds_up_no_other(app, api, practise, swept, caplog):
    cited, _other, members = ended(practise()), ended(practise()), ended(practise(api.account()))
    with app.app_context(), transaction():
        db.session.get_one(Match, members).successor_id = cited
    assert swept(days=8) == {cited, members}
    assert audit(api.get(f"/matches/{cited}/archive")) == []
    assert caplog.messages == [f"could not delete practice match {cited}"]
    caplog.clear()


def test_whoever_walks_the_register_meanwhile_misses_nothing(app, api, practise, swept, monkeypatch):
    monkeypatch.setattr(register, "PAGE_SIZE", 2)
    visitors = [ended(practise()) for _ in range(3)]
    for _ in range(3):
        ended(practise(api.account()))
    assert "no such commitment" not in Visitor(app).open(f"/verify/commitments?q={visitors[0]}").text
    before = [api.get(f"/commitments?page={page}") for page in (1, 2, 3)]
    assert len(swept(days=8)) == 3
    assert [api.get(f"/commitments?page={page}") for page in (1, 2, 3)] == before


def test_only_a_visitor_is_told_how_long_matches_are_kept(app, api):
    assert "kept for 7 days" in Visitor(app).open("/practice").text
    assert "kept for" not in Visitor(app, api.account()).open("/practice").text
