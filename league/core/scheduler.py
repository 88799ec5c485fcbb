"""APScheduler, made to go on when the machine's clock is put back or forward."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from apscheduler.executors.pool import ThreadPoolExecutor
from apscheduler.jobstores.base import JobLookupError
from apscheduler.schedulers.background import BackgroundScheduler
from apscheduler.triggers.base import BaseTrigger

from league.core.times import utc_now


class Every(BaseTrigger):
    """Counts from now. APScheduler's own interval would step through every run that a sleeping laptop missed."""

    def __init__(self, seconds: float) -> None:
        self._interval = timedelta(seconds=seconds)

    def get_next_fire_time(self, _previous: datetime | None, now: datetime) -> datetime:
        return now + self._interval


def start(jobs: dict[str, tuple[Callable[[], None], float]]) -> BackgroundScheduler:
    """Runs each job every so many seconds."""
    # A sweep that finds the last one still at work is skipped, which is no cause for a warning.
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)
    scheduler = BackgroundScheduler(timezone=UTC, job_defaults={"misfire_grace_time": None})
    scheduler.add_executor(ThreadPoolExecutor(len(jobs)))  # so that no job waits for another
    for name, (job, seconds) in jobs.items():
        scheduler.add_job(job, Every(seconds), id=name)
    scheduler.start()
    threading.Thread(target=_watch_the_clock, args=[scheduler], daemon=True).start()
    return scheduler


def hurry(scheduler: BackgroundScheduler, name: str, now: datetime) -> None:
    with suppress(JobLookupError):  # the server is stopping
        scheduler.modify_job(name, next_run_time=now)


def bring_forward(scheduler: BackgroundScheduler, now: datetime) -> None:
    """A run that is further off than its interval was planned before the clock was put back."""
    for job in scheduler.get_jobs():
        if job.next_run_time > job.trigger.get_next_fire_time(None, now):
            job.modify(next_run_time=now)


def _watch_the_clock(scheduler: BackgroundScheduler) -> None:
    while scheduler.running:
        bring_forward(scheduler, utc_now())
        time.sleep(1)
