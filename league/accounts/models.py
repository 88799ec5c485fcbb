from collections.abc import Container
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import ForeignKey, Index, String, false
from sqlalchemy.orm import Mapped, mapped_column, relationship, validates

from league.core.db import Model, OptionalJSON, new_id
from league.core.languages import DEFAULT
from league.core.names import alphabetical, folded, plain

# The key spells the Turkish alphabet in code points, which a language's collation would put in another order.
_SortKey = String().with_variant(String(collation="C"), "postgresql")


def _plain_name_of(inserting: Any) -> str:
    return plain(inserting.get_current_parameters()["name"])


class Findable:
    """What a search finds by its ``name``. Each such table has an index on ``plain_name`` and ``id``."""

    plain_name: Mapped[str] = mapped_column(default=_plain_name_of, server_default="")

    @validates("name")
    def _keep_keys_in_step(self, _column: str, name: str) -> str:
        self.plain_name = plain(name)
        return name


class Person(Findable, Model):
    """Someone who plays: the holder of an account, or a guest whom a club entered by name."""

    __tablename__ = "people"
    __table_args__ = (
        Index(None, "guest_of", "folded_name"),
        Index(None, "plain_name", "id"),
        Index(None, "is_unlisted", "created_at"),
    )

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    name: Mapped[str]
    folded_name: Mapped[str]
    sort_name: Mapped[str] = mapped_column(_SortKey)
    login: Mapped[str | None] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    is_administrator: Mapped[bool] = mapped_column(default=False)
    guest_of: Mapped[str | None] = mapped_column(ForeignKey("clubs.id"))
    created_at: Mapped[datetime]
    is_banned: Mapped[bool] = mapped_column(default=False)
    # The row stays, nameless, for the results that cite it.
    is_deleted: Mapped[bool] = mapped_column(default=False, index=True)
    # A pair's name or a reason may still hold one, and deleting the person must find it.
    former_names: Mapped[list[str] | None] = mapped_column(OptionalJSON, deferred=True)
    computer_level: Mapped[str | None]  # the server sits down and moves for such a player
    is_unlisted: Mapped[bool] = mapped_column(default=False, server_default=false())  # exists only to practise

    email: Mapped[str | None] = mapped_column(index=True)  # set only once it is confirmed
    language: Mapped[str] = mapped_column(default=DEFAULT)  # of notices that are sent; pages follow the browser
    wants_reminders: Mapped[bool] = mapped_column(default=True)  # and every other notice, by mail
    wants_fourths: Mapped[bool] = mapped_column(default=False, server_default=false(), index=True)
    # Hours of the day in ``zone``, or else in the site's. If the two are equal, no hour is quiet.
    quiet_from: Mapped[int] = mapped_column(default=23, server_default="23")
    quiet_until: Mapped[int] = mapped_column(default=8, server_default="8")
    zone: Mapped[str | None]
    telephone: Mapped[str | None] = mapped_column(deferred=True)  # for the week's opponents alone

    passes_issued: Mapped[int] = mapped_column(default=0)
    offered_to: Mapped[str | None] = mapped_column(ForeignKey("people.id"), index=True)  # a member, yet to consent
    # A merged guest stays as an alias, since signed archives cite the id. An alias never points to another alias.
    merged_into: Mapped[str | None] = mapped_column(ForeignKey("people.id"), index=True)

    @validates("name")
    def _keep_keys_in_step(self, _column: str, name: str) -> str:
        self.folded_name, self.sort_name, self.plain_name = folded(name), alphabetical(name), plain(name)
        return name

    def rename(self, name: str) -> None:
        self.former_names = sorted({*(self.former_names or ()), self.name} - {name}) or None
        self.name = name

    @property
    def is_guest(self) -> bool:
        return self.guest_of is not None

    @property
    def may_sign_in(self) -> bool:
        return not (self.is_banned or self.is_deleted or self.merged_into)

    def name_among(self, shared_names: Container[str]) -> str:
        """With a tag, where the name alone would not say which guest is meant."""
        return f"{self.name} #{self.id[:4]}" if self.folded_name in shared_names else self.name


class Purpose(StrEnum):
    BROWSER = "browser"
    API = "api"
    SETUP = "setup"
    PASS = "pass"
    RESET = "reset"
    EMAIL = "email"


class Token(Model):
    """A secret that was handed out. Only its digest is kept."""

    __tablename__ = "tokens"
    __table_args__ = (Index(None, "expires_at", "purpose"),)

    digest: Mapped[str] = mapped_column(primary_key=True)
    purpose: Mapped[str]
    person_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"), index=True)
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime | None]  # each use of a sign-in puts it off
    last_used_at: Mapped[datetime | None]  # of a sign-in or an API token
    device: Mapped[str | None]  # a plain name for what uses it
    issuer_id: Mapped[str | None] = mapped_column(ForeignKey("people.id"))  # who made it on the person's behalf
    email: Mapped[str | None]  # the address that it would confirm
    is_own_phone: Mapped[bool] = mapped_column(default=False, server_default=false())  # as a guest said of the device

    person: Mapped[Person | None] = relationship(lazy="joined", foreign_keys=person_id)
    issuer: Mapped[Person | None] = relationship(foreign_keys=issuer_id)

    @property
    def may_be_borrowed(self) -> bool:
        """Such a device forgets its guest soon."""
        return self.person is not None and self.person.is_guest and not self.is_own_phone


class Club(Findable, Model):
    __tablename__ = "clubs"
    __table_args__ = (Index(None, "plain_name", "id"),)

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    name: Mapped[str]
    sort_name: Mapped[str] = mapped_column(_SortKey, index=True)
    created_at: Mapped[datetime]
    logo: Mapped[bytes | None] = mapped_column(deferred=True)  # a square PNG
    logo_mark: Mapped[str | None]  # in its address, so that a browser may keep it for ever


class Membership(Model):
    __tablename__ = "memberships"

    club_id: Mapped[str] = mapped_column(ForeignKey("clubs.id"), primary_key=True)
    person_id: Mapped[str] = mapped_column(ForeignKey("people.id"), primary_key=True, index=True)
    is_organiser: Mapped[bool] = mapped_column(default=False)
    joined_at: Mapped[datetime]

    club: Mapped[Club] = relationship()
    person: Mapped[Person] = relationship()
