"""What the site does by the clock. Deadlines are columns, so a job holds no state and may run twice or late."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from apscheduler.schedulers.background import BackgroundScheduler
from flask import Flask
from sqlalchemy.exc import OperationalError

from league import lookout, settlement
from league.accounts import inbox, tokens
from league.accounts.sockets import close_those_revoked_unheard
from league.analysis import jobs as analysis_jobs
from league.core import idempotency, mail, scheduler
from league.core.config import config
from league.core.db import transaction
from league.core.isolation import isolated
from league.core.locks import LEDGER
from league.core.process import process
from league.core.realtime import server as realtime
from league.core.times import utc_now
from league.lobby import attendance, by_name
from league.notices import delivery, reminders, watching
from league.notices.push import jobs as push_jobs
from league.operating import metrics, network, settings
from league.operating.backups import jobs as backups_jobs
from league.practice import jobs as practice_jobs
from league.ratings import boards
from league.ratings import jobs as rating_jobs
from league.tables import broadcast
from league.tables.computer import driver as computer
from league.tables.jobs import deadlines, downtime, set_aside
from league.verify.aces import tallying

_CATCH_UP_APART = timedelta(seconds=10)
_UNLESS_HURRIED = 30  # seconds; the lookout starts these within one


def enforce_deadlines(now: datetime) -> None:
    downtime.keep_up(now)
    deadlines.sweep(now)
    set_aside.sweep(now)


def close_weeks(now: datetime) -> None:
    settlement.settle(now)
    with transaction(LEDGER):
        boards.close_past_weeks(now)


def drop_expired_secrets(now: datetime) -> None:
    with transaction():
        tokens.drop_expired(now)
        idempotency.drop_expired(now)
        inbox.drop_old(now)


def catch_up(now: datetime) -> None:
    """With whatever is in the database that this process was not told of. Seldom, unless Redis is away."""
    relay, last = process().relay, process().last_catch_up
    if relay and relay.is_listening and last and abs(now - last) < _CATCH_UP_APART:
        return
    process().last_catch_up = now
    broadcast.catch_up_everywhere()
    if config().is_clustered:
        close_those_revoked_unheard()


def send_mail(now: datetime) -> None:
    mail.sweep(now)
    delivery.send_letters(now)


def start(app: Flask) -> BackgroundScheduler:
    """Catches up on whatever fell due while the site was down, then keeps time."""

    def hurry_those_with_work(now: datetime) -> None:
        for name in lookout.jobs_with_work(now):
            scheduler.hurry(started, name, now)

    # Each job with its seconds between runs. The names are labels in /metrics, so they stay when a function moves.
    jobs: dict[str, tuple[Callable[[datetime], None], float]] = {
        "downtime.keep_up": (downtime.keep_up, 1),  # by itself, so that a long settlement is not taken for downtime
        "jobs.enforce_deadlines": (enforce_deadlines, 0.5),
        "settlement.settle": (settlement.settle, _UNLESS_HURRIED),
        "jobs.look_out": (hurry_those_with_work, 1),
        "watching.sweep": (watching.sweep, 1),
        "replaying.sweep": (rating_jobs.sweep, _UNLESS_HURRIED),
        "attendance.sweep": (attendance.sweep, 5),
        "by_name.forget_names": (by_name.forget_names, 60),
        "jobs.close_weeks": (close_weeks, 60),
        "reminders.write_due": (reminders.write_due, 5),
        "delivery.route": (delivery.route, _UNLESS_HURRIED),
        "push.sweep": (push_jobs.sweep, _UNLESS_HURRIED),
        "mail.sweep": (send_mail, _UNLESS_HURRIED),
        "jobs.drop_expired_secrets": (drop_expired_secrets, 60),
        "practice.sweep": (practice_jobs.sweep, 60),
        "backups.sweep": (backups_jobs.sweep, 30),
        "tallying.sweep": (tallying.sweep, 5),
        "analyst.work": (analysis_jobs.work, _UNLESS_HURRIED),
        "analyst.keep_claim": (analysis_jobs.keep_claim, 5),
        "settings.follow": (lambda _now: settings.follow(), 5),
        "network.follow": (lambda _now: network.follow(), 3),
        "computer.sweep": (computer.sweep, 5),
        "jobs.catch_up": (catch_up, 1 if process(app).relay else 30),
        "channel.drop_the_silent": (realtime.drop_the_silent, 3),
    }
    if process(app).relay:
        jobs["downtime.relieve_the_dead"] = downtime.relieve_the_dead, 2

    def run(name: str) -> None:
        try:
            with app.app_context(), isolated(f"run the job {name}"):
                metrics.run_job(name, jobs[name][0], utc_now())
        except OperationalError as error:
            logging.getLogger(__name__).error("the database failed: %s", error.orig)

    process(app).computer = driver = computer.Driver(app)
    driver.compile_if_needed()
    run("jobs.enforce_deadlines")
    run("jobs.close_weeks")
    started = scheduler.start({name: (partial(run, name), seconds) for name, (_job, seconds) in jobs.items()})
    return started
