"""The background job that takes deals from the queue, one at a time, and has a worker process solve them."""

import logging
from datetime import datetime
from typing import Any

from league.db import db, find, transaction
from league.errors import Conflict
from league.isolation import isolated
from league.tables.models import Match
from league.tables.review import queue
from league.tables.review.deals import deals_of
from league.tables.review.models import Analysis, Progress
from league.tables.workers import Pool, WorkFailed
from league.times import utc_now

log = logging.getLogger(__name__)


class Analyst:
    """One for each process of the site, with a pool of its own, so that no practice move waits behind a review."""

    def __init__(self) -> None:
        self.pool = Pool(size=1, queue_limit=0)
        self._claimed: tuple[str, int] | None = None

    def work(self, now: datetime) -> None:
        """Empties the queue."""
        while queue.has_work(now):
            try:
                self._solve_next(now)
            finally:
                self._claimed = None
            now = utc_now()

    def keep_claim(self, now: datetime) -> None:
        """However long a deal takes, its claim runs out only when this process has gone."""
        if claimed := self._claimed:
            with transaction():
                db.session.get_one(Analysis, claimed).claimed_until = now + queue.CLAIM

    def _solve_next(self, now: datetime) -> None:
        with transaction():
            analysis = queue.claim_next(now)
            if analysis is None:  # another process was quicker
                return
            self._claimed = claimed = analysis.match_id, analysis.deal
        findings = self._findings(*claimed)
        with transaction():
            analysis = db.session.get_one(Analysis, claimed)
            analysis.progress = Progress.DONE if findings else Progress.FAILED
            analysis.findings, analysis.claimed_until = findings, None

    def _findings(self, match_id: str, number: int) -> dict[str, Any] | None:
        with isolated(f"analyse deal {number} of match {match_id}"):
            try:
                deal = deals_of(find(Match, match_id))[number - 1]
                db.session.rollback()  # no connection is held while the worker thinks
                arguments = deal.dealer, deal.dealt, deal.raise_after_ruff, deal.actions
                return self.pool.ask("league.tables.review.solving:findings", *arguments)
            except (Conflict, WorkFailed) as failure:
                log.warning("deal %d of match %s was not analysed: %s", number, match_id, failure)
        return None


analyst = Analyst()
