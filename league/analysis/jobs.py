"""The background job that takes deals from the queue, one at a time, and has a worker process solve them."""

import logging
import math
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import update

from engine.bots.judging import grades
from engine.cards import SEATS, partner_of
from league.analysis import queue
from league.analysis.deals import deals_of
from league.analysis.models import Analysis, Progress
from league.core.db import db, find, transaction
from league.core.errors import Conflict
from league.core.isolation import isolated
from league.core.process import process
from league.core.times import utc_now
from league.core.workers.pool import WorkFailed
from league.tables import event_store
from league.tables.commands import takebacks
from league.tables.computer import driver as computer
from league.tables.models import Match
from league.tables.state import Table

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
        with transaction(queue.SCOPE):
            db.session.get_one(Analysis, claimed).claimed_until = now + queue.CLAIM


def _solve_next(now: datetime) -> None:
    with transaction(queue.SCOPE):
        analysis = queue.claim_next(now)
        if analysis is None:  # another process was quicker
            return
        process().claimed_analysis = claimed = analysis.match_id, analysis.deal
    found = _found(*claimed)
    with transaction(queue.SCOPE):
        outcome = {"progress": Progress.DONE if found else Progress.FAILED, "claimed_until": None, **found}
        db.session.execute(update(Analysis).filter_by(match_id=claimed[0], deal=claimed[1]).values(outcome))


def _found(match_id: str, number: int) -> dict[str, Any]:
    """As the row's columns."""
    with isolated(f"analyse deal {number} of match {match_id}"):
        try:
            deals, table = deals_of(find(Match, match_id))[:number], event_store.load(match_id)
            db.session.rollback()  # no connection is held while the worker thinks
            rules, told = table.terms.rules, [(deal.dealer, deal.dealt, deal.actions) for deal in deals]
            found = process().analysis_pool.ask("league.analysis.solving:last_of", rules.as_json(), told)
            choices = _peoples_own(map(grades.Choice._make, found["choices"]), table, number)
            marks = [grades.marks((each for each in choices if each.seat == seat), rules) for seat in SEATS]
            return found | {"choices": choices, "marks": [(sum(each), len(each)) for each in marks]}
        except (Conflict, WorkFailed) as failure:
            logger.warning("deal %d of match %s was not analysed: %s", number, match_id, failure)
    return {}


def _peoples_own(choices: Iterable[grades.Choice], table: Table, number: int) -> list[grades.Choice]:
    """Nobody is graded on what was played for them. In practice, the person answers for a seat that they took over."""
    lent, lent_from = partner_of(takebacks.OWN_SEAT), table.take_overs.get(number, math.inf)
    return [
        each._replace(seat=takebacks.OWN_SEAT) if each.seat == lent and each.at >= lent_from else each
        for each in choices
        if (number, each.at) not in table.unchosen
    ]
