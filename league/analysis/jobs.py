"""The background job that takes deals from the queue, one at a time, and has a worker process solve them."""

import logging
from datetime import datetime
from typing import Any

from league.analysis import queue
from league.analysis.deals import deals_of
from league.analysis.models import Analysis, Progress
from league.core.db import db, find, transaction
from league.core.errors import Conflict
from league.core.isolation import isolated
from league.core.process import process
from league.core.times import utc_now
from league.core.workers.pool import WorkFailed
from league.tables.computer import driver as computer
from league.tables.models import Match

logger = logging.getLogger(__name__)


def work(now: datetime) -> None:
    """Empties the queue."""
    while not computer.is_compiling() and queue.has_work(now):
        try:
            _solve_next(now)
        finally:
            process().claimed_analysis = None
        now = utc_now()


def keep_claim(now: datetime) -> None:
    """However long a deal takes, its claim runs out only when this process has gone."""
    if claimed := process().claimed_analysis:
        with transaction():
            db.session.get_one(Analysis, claimed).claimed_until = now + queue.CLAIM


def _solve_next(now: datetime) -> None:
    with transaction():
        analysis = queue.claim_next(now)
        if analysis is None:  # another process was quicker
            return
        process().claimed_analysis = claimed = analysis.match_id, analysis.deal
    findings = _findings(*claimed)
    with transaction():
        analysis = db.session.get_one(Analysis, claimed)
        analysis.progress = Progress.DONE if findings else Progress.FAILED
        analysis.findings, analysis.claimed_until = findings, None


def _findings(match_id: str, number: int) -> dict[str, Any] | None:
    with isolated(f"analyse deal {number} of match {match_id}"):
        try:
            deal = deals_of(find(Match, match_id))[number - 1]
            db.session.rollback()  # no connection is held while the worker thinks
            arguments = deal.dealer, deal.dealt, deal.rules.as_json(), deal.actions
            return process().analysis_pool.ask("league.analysis.solving:findings", *arguments)
        except (Conflict, WorkFailed) as failure:
            logger.warning("deal %d of match %s was not analysed: %s", number, match_id, failure)
    return None
