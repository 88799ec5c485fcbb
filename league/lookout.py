"""One query that says which of the frequent jobs have work, so that a quiet site does not ask for each by itself."""

from datetime import datetime

from sqlalchemy import bindparam, exists, select

from league.accounts.inbox import Notice
from league.analysis.models import Analysis, Progress
from league.core.db import UtcDateTime, db
from league.core.mail import Letter
from league.notices.models import Delivery
from league.ratings.models import ClosedWeek, Replay
from league.tables.models import Match
from league.tournaments.models import Tournament

_NOW = bindparam("now", type_=UtcDateTime)
_TO_DELIVER = exists().where(Delivery.due_at <= _NOW)
# By the job's name. A condition may be true too often; were it too seldom, the job would only be late.
HAS_WORK = {
    "settlement.settle": exists().where(Match.is_unsettled) | exists().where(Tournament.due_at <= _NOW),
    "replaying.sweep": exists(Replay) | exists().where(ClosedWeek.is_stale),
    "delivery.route": exists().where(Notice.is_unrouted),
    "push.sweep": _TO_DELIVER.where(Delivery.device.is_not(None)),
    "mail.sweep": _TO_DELIVER.where(Delivery.device.is_(None)) | exists().where(Letter.due_at <= _NOW),
    "analyst.work": exists().where(Analysis.progress == Progress.WAITING),
}
_ALL = select(*HAS_WORK.values())


def jobs_with_work(now: datetime) -> list[str]:
    answers = db.session.connection().execute(_ALL, {"now": now}).one()
    return [name for name, has_work in zip(HAS_WORK, answers, strict=True) if has_work]
