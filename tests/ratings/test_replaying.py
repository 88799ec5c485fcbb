"""A correction travels through a long ledger in short steps, and ends where rating every match afresh would."""

from collections import Counter, defaultdict
from random import Random

import pytest
from sqlalchemy import select

from league import settlement
from league.core.db import db, transaction
from league.ratings import boards, ledger
from league.ratings import jobs as rating_jobs
from league.ratings.formulas import Strength, elo_changes
from league.ratings.models import SITE, LedgerLine, Rating, Replay
from league.tables.commands import director
from league.tables.models import Match
from tests.support import large_site

WEEKS, MATCHES = 6, 120
FIRST_WEEK, THIS_WEEK = "2026-W47", "2026-W52"


@pytest.fixture(autouse=True)
def history(app, clock):
    with app.app_context():
        large_site.build(1, WEEKS, clock.now)
        yield


def lines():
    order = (LedgerLine.scope, LedgerLine.sequence, LedgerLine.seat)
    return db.session.execute(select(LedgerLine.__table__).order_by(*order)).all()


def annul(match_id, now):
    """Settlement, as far as the ledger goes: the synthetic tournaments have no logs from which to publish."""
    with transaction():
        match = db.session.get_one(Match, match_id)
        ledger.post(SITE, match.sequence, None)
        boards.close_again_if_closed(boards.week_of(match.ended_at, now.tzinfo), now)


def finish(now):
    while rating_jobs.step(now):
        db.session.remove()  # as after a crash, or in another process: nothing is remembered


def assert_exact(*weeks):
    strengths, cekirdek, stored = defaultdict(Strength), Counter(), lines()
    for table in zip(*[iter(stored)] * 4, strict=True):
        before = [strengths[line.scope, line.person_id] for line in table]
        for line, was, change in zip(table, before, elo_changes(before, [line.result for line in table]), strict=True):
            assert (line.rating_before, line.matches_before, line.change) == (*was, change)
            strengths[line.scope, line.person_id] = Strength(was.rating + change, was.matches + 1)
            cekirdek[line.scope, line.person_id] += line.cekirdek
    ratings = db.session.scalars(select(Rating).where(Rating.matches > 0))
    totals = {(row.scope, row.person_id): (row.rating, row.matches, row.cekirdek) for row in ratings}
    assert totals == {key: (*strength, cekirdek[key]) for key, strength in strengths.items()}
    for week in weeks:
        sums = defaultdict(Counter)
        for line in stored:
            if (line.scope, line.week) == (SITE, week):
                sums[line.person_id].update(cekirdek=line.cekirdek, elo=line.change, matches=1)
        shown = {row.person_id: (row.cekirdek, row.elo_gained, row.matches) for row in boards.rows(week)}
        assert shown == {person: pytest.approx(tuple(each.values()), abs=1e-9) for person, each in sums.items()}


def test_annulling_an_old_match_rewrites_one_stretch_at_a_time(clock):
    assert_exact(FIRST_WEEK, THIS_WEEK)
    before, second_week, rewritten = set(lines()), boards.rows("2026-W48"), []
    with transaction():
        director.annul(db.session.get_one(Match, "m16"))  # the first casual one
    settlement.settle(clock.now)
    while (after := set(lines())) != before:
        rewritten.append(len({line.sequence for line in after - before}))
        before = after
        rating_jobs.step(clock.now)
    assert len(rewritten) == 5
    assert max(rewritten) <= ledger.STRETCH
    assert not rating_jobs.step(clock.now)
    assert_exact(FIRST_WEEK, THIS_WEEK)
    assert boards.rows("2026-W48") == second_week


@pytest.mark.parametrize("seed", range(3))
def test_corrections_new_results_and_steps_may_come_in_any_order(clock, seed):
    chance, sequence = Random(seed), MATCHES
    for _ in range(25):
        what, place = chance.choice(["annul", "correct", "play", "step", "step"]), chance.randint(1, MATCHES)
        players, results = [f"p{each}" for each in chance.sample(range(100), 4)], [1.0, 0.0] * 2
        if what == "step":
            rating_jobs.step(clock.now)
        elif what == "annul":
            annul(f"m{place}", clock.now)
        else:
            scope, at = ("c0", place) if what == "correct" else (SITE, sequence := sequence + 1)
            with transaction():
                ledger.post(scope, at, ledger.Posting(at, f"m{place}", THIS_WEEK, players, results, [3, 1] * 2))
    finish(clock.now)
    assert_exact(THIS_WEEK)


def test_a_merge_reaches_the_end_of_the_ledger(clock):
    tables = defaultdict(set)
    for line in lines():
        tables[line.match_id].add(line.person_id)
    leaving = min(tables["m1"])
    met = set().union(*(table for table in tables.values() if leaving in table))
    with transaction():
        ledger.merge(leaving, min(tables[f"m{MATCHES}"] - met))
    assert set(db.session.scalars(select(Replay.scope))) == {SITE, "c0"}
    finish(clock.now)
    assert_exact(THIS_WEEK)


def test_a_week_that_ends_during_a_replay_is_stored_again_after_it(clock):
    annul("m1", clock.now)
    with transaction():
        boards.close_past_weeks(clock.now.replace(year=2027))
    finish(clock.now)
    assert boards.is_closed(THIS_WEEK)
    assert_exact(FIRST_WEEK, THIS_WEEK)


def test_any_page_of_an_open_board_and_any_players_row_agree_with_the_whole():
    whole = boards.rows(THIS_WEEK)
    assert len({row.rank for row in whole}) < len(whole)
    assert [boards.rows(THIS_WEEK, person_id=row.person_id)[0] for row in whole] == whole
    assert [boards.rows(THIS_WEEK, first=place, count=1)[0] for place in range(len(whole))] == whole
