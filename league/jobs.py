"""What the site does by the clock. Deadlines are columns, so a job holds no state and may run twice or late."""

import logging
from collections.abc import Callable
from datetime import datetime
from functools import partial

from apscheduler.schedulers.background import BackgroundScheduler
from flask import Flask
from sqlalchemy.exc import OperationalError

from league import channel, mail, scheduler, settlement
from league.accounts import tokens
from league.accounts.sockets import close_those_revoked_unheard
from league.config import config
from league.db import transaction
from league.isolation import isolated
from league.operating import metrics, scheduled_backups
from league.ratings import boards, replaying
from league.site import lobby, practice_pruning
from league.site.aces import tallying
from league.tables import computer, deadlines, downtime, log, set_aside, showing
from league.tables.review.analyst import analyst
from league.times import utc_now


def enforce_deadlines(now: datetime) -> None:
    downtime.keep_up(now)
    for match_id in deadlines.overdue_matches(now):
        with isolated(f"enforce the deadline of match {match_id}"), transaction():
            deadlines.enforce(log.load(match_id), now)
    set_aside.sweep(now)


def close_weeks(now: datetime) -> None:
    settlement.settle(now)
    with transaction():
        boards.close_past_weeks(now)


def drop_expired_secrets(now: datetime) -> None:
    with transaction():
        tokens.drop_expired(now)


def catch_up(_now: datetime) -> None:
    """With whatever is in the database that this process was not told of."""
    showing.catch_up_everywhere()
    if config().is_clustered:
        close_those_revoked_unheard()


def start(app: Flask) -> BackgroundScheduler:
    """Catches up on whatever fell due while the site was down, then keeps time."""

    def run(job: Callable[[datetime], None]) -> None:
        try:
            with app.app_context(), isolated(f"run the job {job.__module__}.{job.__name__}"):
                metrics.run_job(job, utc_now())
        except OperationalError as error:
            logging.getLogger(__name__).error("the database failed: %s", error.orig)

    computer.Driver(app)
    run(enforce_deadlines)
    run(close_weeks)

    with app.app_context():
        catching_up = 1 if config().is_clustered else 30
    seconds_between_runs: dict[Callable[[datetime], None], float] = {
        downtime.keep_up: 1,  # a job of its own, so that a long settlement is not mistaken for downtime
        enforce_deadlines: 0.5,
        settlement.settle: 1,
        replaying.sweep: 1,
        lobby.sweep: 5,
        close_weeks: 60,
        mail.sweep: 5,
        drop_expired_secrets: 60,
        practice_pruning.sweep: 60,
        scheduled_backups.sweep: 30,
        tallying.sweep: 5,
        analyst.work: 1,
        analyst.keep_claim: 5,
        computer.sweep: 5,
        catch_up: catching_up,
        channel.drop_the_silent: 3,
    }
    return scheduler.start({partial(run, job): seconds for job, seconds in seconds_between_runs.items()})
