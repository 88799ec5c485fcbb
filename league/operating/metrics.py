"""What Prometheus may read. Counters and times are this process's; what is counted in the database is the site's."""

import time
from collections.abc import Callable, Iterator
from datetime import datetime

from flask import Flask, Response, g, request
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from sqlalchemy import ColumnElement, func, select, true

from league.core import mail
from league.core.db import Model, db
from league.core.process import process
from league.core.times import utc_now
from league.tables.models import OPEN, Match, MatchStatus
from league.tournaments.models import Tournament

_SECONDS = (0.005, 0.025, 0.1, 0.5, 2.5, 10)
disable_created_metrics()
_registry = CollectorRegistry()
ProcessCollector(registry=_registry)

_moves = Counter("batak_table_events", "Moves stored, with the few other events of tables.", registry=_registry)
_grouped = Counter("batak_grouped_moves", "Moves offered to the group commit.", ["outcome"], registry=_registry)
_answers = Counter("batak_responses", "HTTP answers.", ["status"], registry=_registry)
_requests = Histogram("batak_request_seconds", "Time to answer.", ["route"], buckets=_SECONDS, registry=_registry)
_jobs = Histogram("batak_job_seconds", "Time of a job's run.", ["job"], buckets=_SECONDS, registry=_registry)
_failures = Counter("batak_job_failures", "Runs that ended in an error.", ["job"], registry=_registry)


def install(app: Flask) -> None:
    """Before anything else that may answer a request."""
    app.before_request(_note_the_time)
    app.after_request(_count_answer)


def exposition() -> bytes:
    return generate_latest(_registry)


def run_job(name: str, job: Callable[[datetime], None], now: datetime) -> None:
    process().unfinished_jobs.setdefault(name, now)
    with _jobs.labels(name).time(), _failures.labels(name).count_exceptions():
        job(now)
    process().unfinished_jobs.pop(name, None)


def count_table_event(_table: object) -> None:
    _moves.inc()


def count_grouped_moves(count: int) -> None:
    _grouped.labels("stored").inc(count)


def count_ungrouped_moves(count: int) -> None:
    _grouped.labels("failed").inc(count)


def _note_the_time() -> None:
    g.asked_at = time.perf_counter()


def _count_answer(response: Response) -> Response:
    # By route and never by path: a path may be a one-time link, and there is no end to them.
    _requests.labels(request.url_rule.rule if request.url_rule else "none").observe(time.perf_counter() - g.asked_at)
    _answers.labels(response.status_code).inc()
    return response


def _count(model: type[Model], *conditions: ColumnElement[bool]) -> int:
    return db.session.scalars(select(func.count()).select_from(model).where(*conditions)).one()


def _gauges() -> Iterator[tuple[str, str, Callable[[], float]]]:
    yield "connections", "Open sockets of this process.", lambda: len(process().connections)
    yield "tables_in_play", "Matches being played.", lambda: _count(Match, Match.status == MatchStatus.PLAYING)
    yield "tables_waiting", "Open tables that have not begun.", lambda: _count(Match, Match.status == MatchStatus.READY)
    set_aside = (Match.status.in_(OPEN), Match.is_set_aside == true())
    yield "tables_set_aside", "Unreadable matches that wait for a ruling.", lambda: _count(Match, *set_aside)
    yield "failing_tasks", "Items that a job passes over, as they fail.", lambda: len(process().failing_tasks)
    yield "unsettled_matches", "Results still to be applied.", lambda: _count(Match, Match.is_unsettled == true())
    yield "due_tournaments", "Tournaments owed a step.", lambda: _count(Tournament, Tournament.due_at <= utc_now())
    yield "unsent_letters", "Mail in the outbox.", lambda: _count(mail.Letter)


for _name, _meaning, _measure in _gauges():
    Gauge(f"batak_{_name}", _meaning, registry=_registry).set_function(_measure)
