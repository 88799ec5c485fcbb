"""What a verification finds: at most one fault, or else any number of reservations."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from league.core.signing import fingerprint
from league.verify.checking.reasons import REASONS

Json = dict[str, Any]
Status = Literal["verified", "reservations", "fault", "nothing"]

LONGEST_QUOTE = 80
SIGNED_FAULTS = ("commitment", "pledge", "action", "score", "result", "chain")


class Place(NamedTuple):
    """Deals and tricks count from 1, tables and seats from 0. ``card`` may also be a call or a trump suit."""

    file: str | None = None
    path: str | None = None
    tournament: str | None = None
    shuffle: str | None = None
    table: int | None = None
    match: str | None = None
    deal: int | None = None
    trick: int | None = None
    seat: int | None = None
    card: str | None = None

    def as_json(self) -> Json:
        return {name: value for name, value in self._asdict().items() if value is not None}


class Fault(Exception):
    def __init__(self, reason: str, place: Place, *, expected: Any = None, found: Any = None) -> None:
        self.reason = reason
        self.place = place
        self.code, wording = REASONS[reason]
        self.message = wording.format(expected=_quoted(expected), found=_quoted(found))
        super().__init__(self.message)


class Reservation(NamedTuple):
    code: str
    place: Place = Place()


class Counts(NamedTuple):
    """A match counts once, however many archives list it. ``unplayed`` ones had no deals to check."""

    archives: int = 0
    matches: int = 0
    deals: int = 0
    unplayed: int = 0
    receipts: int = 0


@dataclass(frozen=True)
class Verdict:
    fault: Fault | None = None
    reserved: tuple[Reservation, ...] = ()
    keys: tuple[str, ...] = ()
    counts: Counts = field(default_factory=Counts)
    are_names_signed: bool = False

    @property
    def ok(self) -> bool:
        return self.fault is None

    @property
    def code(self) -> str | None:
        return self.fault.code if self.fault else None

    @property
    def place(self) -> Place | None:
        return self.fault.place if self.fault else None

    @property
    def is_proof(self) -> bool:
        """Whether the fault lies wholly in what one key signed, so that nobody's word is needed."""
        is_signed = self.fault is not None and (self.code in SIGNED_FAULTS or self.fault.reason == "lock_broken")
        return is_signed and len(self.keys) == 1

    @property
    def reservations(self) -> list[str]:
        return sorted({reservation.code for reservation in self.reserved})

    @property
    def status(self) -> Status:
        if self.fault:
            return "fault"
        if not self.counts.matches:
            return "nothing"
        return "reservations" if self.reserved else "verified"

    def as_json(self) -> Json:
        return {
            "ok": self.ok,
            "code": self.code,
            "reservations": self.reservations,
            "status": self.status,
            "message": self.fault.message if self.fault else None,
            "place": self.fault.place.as_json() if self.fault else None,
            "proof": self.is_proof,
            "reserved": [{"code": code, "place": place.as_json()} for code, place in self.reserved],
            "keys": [{"key": key, "fingerprint": fingerprint(key)} for key in self.keys],
            "names": "signed" if self.are_names_signed else "unsigned",
            "counts": self.counts._asdict(),
        }


def _quoted(value: Any) -> str:
    """As JSON, so that a file's control characters cannot reach a terminal."""
    return json.dumps(value)[:LONGEST_QUOTE]
