"""The hours in which a person's phone and mailbox are left alone."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from league.accounts.models import Person
from league.core.config import config


def end_of(person: Person, now: datetime) -> datetime | None:
    """``None`` unless it is quiet now. The hours are those of the wall clock, also on a night when it is changed."""
    local = now.astimezone(ZoneInfo(person.zone) if person.zone else config().zone)
    hours_left = (person.quiet_until - local.hour) % 24
    if not 0 < hours_left <= (person.quiet_until - person.quiet_from) % 24:
        return None
    return (local.replace(minute=0, second=0, microsecond=0) + timedelta(hours=hours_left)).astimezone(UTC)
