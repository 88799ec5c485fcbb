"""Hands the deliveries that are due to the worker, and acts on what each push service answered."""

import json
import logging
from collections import Counter
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from functools import partial
from http import HTTPStatus
from typing import Any, NamedTuple

from sqlalchemy import delete, select, update
from werkzeug.http import parse_date

from league.accounts.models import Person
from league.core.db import db, transaction
from league.core.process import process
from league.notices import delivery
from league.notices.models import Delivery, Subscription
from league.notices.push import subscriptions

logger = logging.getLogger(__name__)

FIRST_RETRY, LONGEST_RETRY = timedelta(seconds=15), timedelta(hours=1)
_LONGEST_KEPT = timedelta(days=2)  # by the service, for a phone that is off
_WAKES_THE_PHONE = timedelta(hours=1)  # a notice that lasts no longer than this


class Parcel(NamedTuple):
    delivery_id: str
    tries: int
    message: dict[str, Any]


def sweep(now: datetime) -> None:
    delivery.work_through(Delivery.device.is_not(None), partial(_pack, now), partial(_hand_over, now), now)


def _pack(now: datetime, owed: Delivery, person: Person, text: delivery.Text) -> Parcel:
    device, lasts = owed.subscription, owed.notice.expires_at - now
    assert device
    # The tag lets a phone show once what a crash made the site send twice.
    payload = {"title": text.title, "body": text.details, "url": text.path, "tag": owed.notice_id}
    message = {
        "subscription": {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}},
        "service": device.service,
        "site_host": device.site_host,
        "payload": json.dumps(payload | {"lang": person.language}, ensure_ascii=False),
        "ttl": int(min(lasts, _LONGEST_KEPT).total_seconds()),
        "urgency": "high" if lasts <= _WAKES_THE_PHONE else "normal",
    }
    return Parcel(owed.id, owed.tries, message)


def _hand_over(now: datetime, batch: Sequence[Parcel]) -> Collection[str]:
    parcels = [each for each in batch if subscriptions.is_known_service(each.message["service"])]  # the list may change
    secret = subscriptions.site_key().secret
    db.session.rollback()
    messages = [each.message for each in parcels]
    answers = process().push_pool.ask("league.notices.push.sending:send_all", secret, messages) if parcels else []
    gone, again, faults = [], dict[str, datetime](), Counter[tuple[str, int | None]]()
    for parcel, (status, retry_after) in zip(parcels, answers, strict=True):
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            gone.append(parcel.message["subscription"]["endpoint"])
        elif status is None or status >= HTTPStatus.MULTIPLE_CHOICES:
            faults[parcel.message["service"], status] += 1
        if status is None or status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            again[parcel.delivery_id] = _next_try(parcel.tries, retry_after, now)
    for (service, status), count in faults.items():
        logger.warning("push through %s: %s for %d notice(s)", service, status or "no answer", count)
    if gone or again:
        with transaction():
            db.session.execute(delete(Subscription).where(Subscription.endpoint.in_(gone)))
            _try_again(parcels, again)
    return [each.delivery_id for each in batch if each.delivery_id not in again]


def _next_try(tries: int, retry_after: str, now: datetime) -> datetime:
    is_seconds = retry_after.isascii() and retry_after.isdecimal() and len(retry_after) < 9
    asked_for = now + timedelta(seconds=int(retry_after)) if is_seconds else parse_date(retry_after)
    backed_off = now + FIRST_RETRY * 2 ** min(tries - 1, 10)
    return min(max(asked_for or now, backed_off), now + LONGEST_RETRY)


def _try_again(parcels: Sequence[Parcel], again: dict[str, datetime]) -> None:
    """A service that took nothing is left alone with all that is queued for it, so that it keeps no other waiting."""
    answering = {each.message["service"] for each in parcels if each.delivery_id not in again}
    failed = {each.message["service"]: each for each in parcels if each.delivery_id in again}
    for service in failed.keys() - answering:
        until = min(again[each.delivery_id] for each in parcels if each.message["service"] == service)
        its = Delivery.device.in_(select(Subscription.token_digest).filter_by(service=service))
        db.session.execute(update(Delivery).where(its, Delivery.due_at < until).values(due_at=until))
    delivery.put_off(again)
