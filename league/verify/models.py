from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from league.core import signing
from league.core.db import Model


class SiteKey(Model):
    """Every key that the site has signed with."""

    __tablename__ = "site_keys"

    key: Mapped[str] = mapped_column(primary_key=True)
    since: Mapped[datetime]

    @property
    def fingerprint(self) -> str:
        return signing.fingerprint(self.key)


class RoundArchive(Model):
    """A link in a tournament's chain. It is never changed: a correction adds another."""

    __tablename__ = "round_archives"

    tournament_id: Mapped[str] = mapped_column(ForeignKey("tournaments.id"), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    round: Mapped[int]
    is_final: Mapped[bool]
    digest: Mapped[str]
    published_at: Mapped[datetime]
    signed: Mapped[dict[str, Any]] = mapped_column(JSON, deferred=True)
