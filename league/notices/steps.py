"""One line of the card of what is next: its words, its buttons and how loudly it is said."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum, auto

from flask import get_template_attribute
from markupsafe import Markup


class Tone(StrEnum):
    URGENT = auto()  # rings, and is laid over a table that the person only watches or practises at
    QUESTION = auto()  # rings, and stays until it is answered
    NEWS = auto()  # rings, stands beside the leading step, and stays until it is dismissed
    CALM = auto()


class Kind(StrEnum):
    """The most pressing first."""

    SIGNED_OUT = auto()
    PLAYING = auto()
    TABLE_OPEN = auto()
    CHECK_IN = auto()
    SEAT_OFFERED = auto()
    SCORE_TO_CONFIRM = auto()
    PAPER_TABLE = auto()
    PARTNER_ASKS = auto()
    PROPOSAL = auto()
    FOR_THE_ORGANISER = auto()
    FOURTH_WANTED = auto()
    GUEST_RECORD = auto()
    LINEUP = auto()
    FORFEIT = auto()
    NEW_TIME = auto()
    ANNOUNCEMENT = auto()
    PAUSE = auto()
    WAITING_ROOM = auto()
    WINDOW = auto()
    BYE = auto()
    ROUND_GOES_ON = auto()
    NEXT_MATCH = auto()
    FINISHED = auto()
    ENTERED = auto()


RANKS = {kind: rank for rank, kind in enumerate(Kind)}


@dataclass(frozen=True)
class Button:
    label: str
    url: str
    posts: bool = False


@dataclass(frozen=True)
class Step:
    kind: Kind
    tone: Tone
    key: str  # a step rings once, and stays dismissed, for as long as its key is the same
    title: str
    details: list[str] = field(default_factory=list)
    main: Button | None = None
    other: Button | None = None
    shown_at: tuple[str, ...] = ()  # pages that say the same themselves
    may_be_put_away: bool = False
    changes_at: datetime | None = None  # when the clock alone makes it out of date
    holds_seat_at: str | None = None  # a waiting room

    @property
    def is_dismissable(self) -> bool:
        return self.tone == Tone.NEWS or self.may_be_put_away


def timed(pattern: str, time: datetime, style: str = "full", **values: object) -> Markup:
    """Words around a time that the browser can put in the reader's zone. The values stay text."""
    return Markup(pattern) % {"time": get_template_attribute("site/lists.html", "when")(time, style), **values}
