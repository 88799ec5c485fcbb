"""Getting notices to their channels. A delivery is deleted only once it has left, so a crash repeats it at worst."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from itertools import groupby
from typing import NamedTuple, TypeVar

from sqlalchemy import ColumnElement, delete, select, update

from league.accounts.inbox import About, Notice
from league.accounts.models import Person, Token
from league.core import mail, runtime
from league.core.db import db, insert_all, new_id, transaction
from league.core.isolation import isolated
from league.core.locks import Scope
from league.notices import letters, quiet_hours, wording
from league.notices.models import Delivery, Subscription
from league.notices.subjects import Subjects

Packed = TypeVar("Packed")

BATCH = 10  # the tables wait while one is read and worded
_BATCHES_A_SWEEP = 5  # so a crowd's notices are spread over many seconds, and few moves meet a batch
_TOO_BRIEF_FOR_MAIL = (About.TABLE_OPEN, About.FOURTH_WANTED)
_HEARD_IN_QUIET_HOURS = (About.TABLE_OPEN, About.TRIAL)  # silence would cost the match; or it was just asked for


class Text(NamedTuple):
    title: str
    details: str
    path: str


class Batch(NamedTuple):
    dropped: list[str]  # no longer true, or no longer wanted
    put_off: dict[str, datetime]


def route(now: datetime) -> None:
    """Queues each new notice for the channels that its person has now."""
    unrouted = select(Notice.id).where(Notice.is_unrouted).limit(4 * BATCH)
    for _batch in range(_BATCHES_A_SWEEP):
        if db.session.scalar(unrouted) is None:
            return
        with transaction(Scope("deliveries")):
            fresh = Notice.id.in_(db.session.scalars(unrouted).all())
            devices = (
                select(Notice.id, Token.digest).join(Token, Token.person_id == Notice.person_id).join(Subscription)
            )
            owed: list[tuple[str, str | None]] = [
                (row.id, row.digest) for row in db.session.execute(devices.where(fresh))
            ]
            if mail.is_set_up():
                mailed = select(Notice.id).join(Person).where(fresh, Notice.about.not_in(_TOO_BRIEF_FOR_MAIL))
                mailed = mailed.where(Person.email.is_not(None), Person.wants_reminders)
                owed += [(notice_id, None) for notice_id in db.session.scalars(mailed)]
            rows = [
                {"id": new_id(), "notice_id": notice, "device": to, "due_at": now, "tries": 0} for notice, to in owed
            ]
            insert_all(Delivery, rows)
            db.session.execute(update(Notice).where(fresh).values(is_unrouted=False))
        runtime.let_others_run()


def send_letters(now: datetime) -> None:
    def pack(delivery: Delivery, person: Person, text: Text) -> mail.Message:
        return letters.about_a_notice(delivery.id, person, *text)

    def hand_over(messages: Sequence[mail.Message]) -> Collection[str]:
        return mail.send(messages, now)

    if mail.is_set_up():
        work_through(Delivery.device.is_(None), pack, hand_over, now)


def work_through(
    channel: ColumnElement[bool],
    pack: Callable[[Delivery, Person, Text], Packed],
    hand_over: Callable[[Sequence[Packed]], Collection[str]],
    now: datetime,
) -> None:
    """``hand_over`` returns the deliveries that need no other try. With none, the rest wait for a later sweep."""
    for _batch in range(_BATCHES_A_SWEEP):
        if not (claimed := _claim(channel, now)):
            return
        runtime.let_others_run()
        batch = Batch([], {})
        parcels = _packed(claimed, pack, batch, now)
        db.session.rollback()  # nobody waits for a slow service with a connection in hand
        done = hand_over(parcels) if parcels else ()
        with transaction(Scope("deliveries")):
            db.session.execute(delete(Delivery).where(Delivery.id.in_([*done, *batch.dropped])))
            put_off(batch.put_off)
        if parcels and not done:
            return
        runtime.let_others_run()


def _claim(channel: ColumnElement[bool], now: datetime) -> Sequence[str]:
    """Put off before they are sent, so that no other process sends them, and a failure needs only a later sweep."""
    due = select(Delivery.id).where(channel, Delivery.due_at <= now)
    if db.session.scalar(due.limit(1)) is None:
        return []
    with transaction(Scope("deliveries")):
        ids = db.session.scalars(due.join(Notice).order_by(Notice.expires_at).limit(BATCH)).all()
        again = {"due_at": now + mail.RETRY_AFTER, "tries": Delivery.tries + 1}
        db.session.execute(update(Delivery).where(Delivery.id.in_(ids)).values(again))
    return ids


def _packed(
    ids: Sequence[str], pack: Callable[[Delivery, Person, Text], Packed], batch: Batch, now: datetime
) -> list[Packed]:
    claimed = select(Delivery, Person).join(Delivery.notice).join(Person).where(Delivery.id.in_(ids))
    rows = db.session.execute(claimed.order_by(Person.language, Person.zone, Notice.at)).all()
    subjects, parcels = Subjects([delivery.notice for delivery, _person in rows]), []
    for _reader, alike in groupby(rows, lambda row: (row[1].language, row[1].zone)):
        group = list(alike)
        with letters.written_for(group[0][1]):
            for delivery, person in group:
                notice = delivery.notice
                with isolated(f"word notice {notice.id}") as attempt:
                    if not (_is_wanted(delivery, person) and subjects.stands(notice, now)):
                        batch.dropped.append(delivery.id)
                    elif notice.about not in _HEARD_IN_QUIET_HOURS and (morning := quiet_hours.end_of(person, now)):
                        batch.put_off[delivery.id] = morning
                    else:
                        parcels.append(pack(delivery, person, _text(notice, subjects)))
                if attempt.has_failed:
                    batch.put_off[delivery.id] = now + timedelta(hours=1)
    return parcels


def _is_wanted(delivery: Delivery, person: Person) -> bool:
    return person.may_sign_in and bool(delivery.device or (person.email and person.wants_reminders))


def _text(notice: Notice, subjects: Subjects) -> Text:
    title, details, button = wording.of(notice, subjects)
    return Text(wording.as_text(title), " · ".join(map(wording.as_text, details)), button.url)


def put_off(until: dict[str, datetime]) -> None:
    by_time = defaultdict(list)
    for delivery_id, time in until.items():
        by_time[time].append(delivery_id)
    for time, ids in by_time.items():
        db.session.execute(update(Delivery).where(Delivery.id.in_(ids)).values(due_at=time))
