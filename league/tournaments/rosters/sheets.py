"""A file's bytes as numbered rows of tidy cells, within the limits of size."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from io import StringIO
from itertools import islice
from typing import Any, NamedTuple

import charset_normalizer
from flask_babel import lazy_gettext as _l

from league.core.names import tidy
from league.tournaments.rosters import workbooks
from league.tournaments.rosters.cells import COMMA_BEFORE_INITIALS
from league.tournaments.rosters.faults import Unreadable

MEGABYTE = 1024 * 1024
MAX_BYTES = 2 * MEGABYTE
MAX_ROWS = 5000
TOP_ROWS = 30  # where a title and the headings may stand, on top of MAX_ROWS
_COLUMNS_READ = 64
_SEPARATORS = "\t;,|"  # the rarer in a name, the earlier
_FENCE = re.compile(
    r"(?<![^\r\n]) {0,3}(?:`{3,20}|~{3,20})[\w -]{0,20}(?![^\r\n])"
)  # around a list copied from Markdown
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


def read(data: bytes) -> dict[str, list[Row]]:
    """The rows that hold something, by the name of their sheet."""
    if len(data) > MAX_BYTES:
        raise too_large()
    if data.startswith(_OLD_EXCEL):
        cause = _l("This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, without one.")
        raise Unreadable("unreadable", cause)
    return _workbook(data) if data.startswith(_ZIP) else {"": _text(data)}


def too_large() -> Unreadable:
    return Unreadable("too_large", _l("A list may be at most %(size)d MB.", size=MAX_BYTES // MEGABYTE))


def too_many_rows() -> Unreadable:
    return Unreadable("too_many_rows", _l("A list may have at most %(count)d rows.", count=MAX_ROWS))


def empty() -> Unreadable:
    return Unreadable("empty", _l("There are no names in this list."))


def _not_a_list() -> Unreadable:
    return Unreadable("unreadable", _l("This file is damaged, or is not a list. Save it as .xlsx or CSV."))


def _text(data: bytes) -> list[Row]:
    decoded = charset_normalizer.from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1254"], threshold=1.0).best()
    if decoded is None or "\0" in (text := str(decoded)):
        raise _not_a_list()
    text = _FENCE.sub("", text)
    return _rows(enumerate(_records(text, _separator(text)), 1), _as_shown)


def _separator(text: str) -> str:
    """Names hold commas, so a comma must split many more lines than a tab or semicolon does."""
    top = islice(filter(str.strip, StringIO(text, newline=None)), 2 * TOP_ROWS)
    lines = [re.sub(COMMA_BEFORE_INITIALS, "", line) for line in top]
    split = {each: sum(each in line.strip(f" \n{each}") for line in lines) for each in _SEPARATORS}
    if not any(split.values()):
        return max(
            _SEPARATORS, key=re.sub(COMMA_BEFORE_INITIALS, "", text.replace("\r", "\n"), flags=re.MULTILINE).count
        )
    return next(each for each in _SEPARATORS if 2 * split[each] >= max(split.values()))


def _records(text: str, separator: str) -> Iterator[list[str]]:
    """Forgives a stray quotation mark, as in "Kara" Mehmet, unless it swallows the lines after it."""
    lines = StringIO(text, newline=None).readlines()
    reader, number, start = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1, 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                next(csv.reader(lines[start : reader.line_num], reader.dialect, strict=True))
            yield record
            number, start = number + 1, reader.line_num
    except csv.Error:
        cause = _l("A quotation mark is never closed, or a cell is far too long.")
        raise Unreadable("unclosed_quote", cause, number) from None


def _workbook(data: bytes) -> dict[str, list[Row]]:
    as_shown = lru_cache(maxsize=None, typed=True)(_as_shown)  # any number of cells may share one long text
    try:
        return {title: _rows(records, as_shown) for title, records in workbooks.visible_sheets(data, _COLUMNS_READ)}
    except workbooks.Swollen:
        cause = _l("This workbook holds too much. Copy the names into a new one, or paste them.")
        raise Unreadable("too_large", cause) from None
    except Unreadable:
        raise
    except Exception as error:  # openpyxl has no error of its own: damage comes out as any of a dozen
        raise _not_a_list() from error


def _rows(records: Iterable[workbooks.Record], as_shown: Callable[[Any], str]) -> list[Row]:
    rows: list[Row] = []
    for number, record in records:
        if any(record) and any(cells := tuple(map(as_shown, record[:_COLUMNS_READ]))):
            rows.append(Row(number, cells))
            if len(rows) > MAX_ROWS + TOP_ROWS:
                raise too_many_rows()
    return rows


def _as_shown(value: Any) -> str:
    if value is None:
        return ""
    return tidy(str(int(value) if isinstance(value, float) and value.is_integer() else value))
