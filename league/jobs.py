"""What the site does by the clock. Deadlines are columns, so a job holds no state and may run twice or late."""

import logging
from collections.abc import Callable
from datetime import datetime

from apscheduler.schedulers.background import BackgroundScheduler
from flask import Flask
from sqlalchemy.exc import OperationalError

from league import channel, mail, settlement
from league.accounts import tokens
from league.accounts.sockets import close_those_revoked_unheard
from league.config import config
from league.db import transaction
from league.operating import metrics
from league.ratings import boards, replaying
from league.site import lobby
from league.site.aces import tallying
from league.tables import computer, deadlines, downtime, log, showing
from league.tables.review.analyst import analyst
from league.times import utc_now


def enforce_deadlines(now: datetime) -> None:
    downtime.keep_up(now)
    for match_id in deadlines.overdue_matches(now):
        with transaction():
            deadlines.enforce(log.load(match_id), now)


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
            with app.app_context():
                metrics.run_job(job, utc_now())
        except OperationalError as error:
            logging.getLogger(__name__).error("the database failed: %s", error.orig)

    computer.Driver(app)
    run(enforce_deadlines)
    run(close_weeks)
    # A sweep that finds the last one still at work is skipped, which is no cause for a warning.
    logging.getLogger("apscheduler.scheduler").setLevel(logging.ERROR)
    with app.app_context():
        scheduler = BackgroundScheduler(timezone=config().zone, job_defaults={"misfire_grace_time": None})
        catching_up = 1 if config().is_clustered else 30
    # The heartbeat has its own job, so that a long settlement is not mistaken for downtime.
    scheduler.add_job(run, "interval", [downtime.keep_up], seconds=1, name="heartbeat")
    scheduler.add_job(run, "interval", [enforce_deadlines], seconds=0.5, name="deadlines")
    scheduler.add_job(run, "interval", [settlement.settle], seconds=1, name="settlement")
    scheduler.add_job(run, "interval", [replaying.sweep], seconds=1, name="rating replays")
    scheduler.add_job(run, "interval", [lobby.sweep], seconds=5, name="lobby")
    scheduler.add_job(run, "cron", [close_weeks], minute=0, name="weekly board")
    scheduler.add_job(run, "interval", [mail.sweep], seconds=5, name="mail")
    scheduler.add_job(run, "cron", [drop_expired_secrets], minute=30, name="expired secrets")
    scheduler.add_job(run, "interval", [tallying.sweep], seconds=5, name="card tallies")
    scheduler.add_job(run, "interval", [analyst.work], seconds=1, name="reviews")
    scheduler.add_job(run, "interval", [analyst.keep_claim], seconds=5, name="review claim")
    scheduler.add_job(run, "interval", [computer.sweep], seconds=5, name="computer players")
    scheduler.add_job(run, "interval", [catch_up], seconds=catching_up, name="catching up")
    scheduler.add_job(run, "interval", [channel.drop_the_silent], seconds=3, name="silent sockets")
    scheduler.start()
    return scheduler
