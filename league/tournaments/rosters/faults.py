"""What can be wrong with a roster. Files are read outside the request, so messages are put into words late."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flask_babel import gettext as _

from league.core.errors import Refusal

MAX_FAULTS = 100
_FAULTS_IN_A_MESSAGE = 20


class Fault(NamedTuple):
    row: int | None  # as the spreadsheet numbers it; None for the file as a whole
    code: str
    cause: Any  # a string, perhaps a lazy one

    @property
    def message(self) -> str:
        return f"{_('Row %(number)d', number=self.row)}: {self.cause}" if self.row else str(self.cause)


class Unreadable(Exception):
    """A fault after which no row can be trusted."""

    def __init__(self, code: str, cause: Any, row: int | None = None) -> None:
        super().__init__(code)
        self.fault = Fault(row, code, cause)


class Refused(Refusal):
    """Takes its code from the first fault, and lists the first hundred."""

    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults, self.has_more = faults[:MAX_FAULTS], len(faults) > MAX_FAULTS
        listed = [{"row": fault.row, "error": fault.code, "message": fault.message} for fault in self.faults]
        told = " ".join(fault.message for fault in faults[:_FAULTS_IN_A_MESSAGE])
        told += " …" if faults[_FAULTS_IN_A_MESSAGE:] else ""
        super().__init__(faults[0].code, told, faults=listed, more_faults=self.has_more)
        if self.code == "too_large":
            self.status = 413
