"""The machine's clock may be put back or forward while the site serves."""

from datetime import timedelta

import pytest
from apscheduler.schedulers.background import BackgroundScheduler

from league.core import scheduler
from league.core.times import utc_now
from tests.support.sockets import catch_up, seats_at, sit_down


@pytest.fixture
def jobs():
    idle = BackgroundScheduler()
    idle.start(paused=True)
    yield idle
    idle.shutdown()


def test_a_job_planned_before_the_clock_went_back_runs_at_once(jobs):
    now = utc_now()
    early, timely = (jobs.add_job(print, scheduler.Every(seconds)).id for seconds in (1, 7200))
    scheduler.bring_forward(jobs, now + timedelta(seconds=0.5))
    assert jobs.get_job(early).next_run_time > now

    jobs.modify_job(timely, next_run_time=now)
    scheduler.bring_forward(jobs, now - timedelta(hours=1))
    assert [jobs.get_job(each).next_run_time for each in (early, timely)] == [now - timedelta(hours=1), now]


def test_a_job_runs_once_for_a_year_that_the_clock_has_skipped(jobs):
    job = jobs.add_job(print, scheduler.Every(0.5))
    assert len(job._get_run_times(utc_now() + timedelta(days=365))) == 1


def test_a_move_has_its_usual_time_after_the_clock_went_back_an_hour(app, api, clock):
    event = api.event(2)
    sit_down(seats := seats_at(app, event, api.matches(event)[0]))
    clock.pass_time(seconds=20)
    clock.pass_downtime(hours=-1)
    clock.pass_time(seconds=141)
    assert catch_up(seats)["result"] is None
    clock.pass_time(seconds=2)
    assert catch_up(seats)["result"]["ending"] == "timeout"
