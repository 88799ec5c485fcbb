"""An xlsx file's cells, and nothing else of it.

openpyxl's loader runs patterns over much else. The one for number formats takes quadratic time, and holds up every
thread meanwhile. So only its parsers of sheets' names, shared texts and rows are used.
"""

from collections.abc import Iterator
from io import BytesIO
from itertools import count
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.worksheet._reader import ROW_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE
from openpyxl.xml.functions import fromstring, iterparse

MAX_UNPACKED_BYTES = 10 * 1024 * 1024
MAX_TAGS = 300_000  # the time goes on a workbook's XML tags, however short
MAX_SHEETS = 20
_MAX_PARTS = 2_000
_FORMAT_LENGTH, _TITLE_LENGTH, _LAST_ROW = 255, 31, 1_048_576  # Excel's own limits

Record = tuple[int, list[Any]]  # a row's number and its values


class Swollen(Exception):
    """The workbook holds far more than any list does."""


def visible_sheets(data: bytes, columns: int) -> Iterator[tuple[str, Iterator[Record]]]:
    reader = ExcelReader(_unpacked(data), read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_workbook()
    if len(reader.parser.sheets) > MAX_SHEETS:
        raise Swollen
    reader.read_strings()
    dates, tags = _styles_of_dates(reader.archive), count()  # counted again, since sheets may share one part
    for sheet, part in reader.parser.find_sheets():
        if sheet.state == "visible" and part.target in reader.valid_files:
            source = reader.archive.open(part.target)
            parser = WorkSheetParser(source, reader.shared_strings, True, reader.wb.epoch, dates)
            yield sheet.name[:_TITLE_LENGTH], _records(source, parser, columns, tags)


def _unpacked(data: bytes) -> BytesIO:
    """The same archive, uncompressed. Asked for a whole member, zipfile inflates a gigabyte whatever size it states."""
    packed, unpacked, tags = ZipFile(BytesIO(data)), BytesIO(), 0
    members = packed.infolist()
    if len(members) > _MAX_PARTS or sum(member.file_size for member in members) > MAX_UNPACKED_BYTES:
        raise Swollen
    with ZipFile(unpacked, "w") as plain:
        for member in {each.filename: each for each in members}.values():
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError("no spreadsheet packs its files so, and zipfile would unpack them without bound")
            content = packed.open(member).read(member.file_size)
            tags += content.count(b"<")
            if tags > MAX_TAGS:
                raise Swollen
            plain.writestr(member.filename, content)
    return unpacked


def _styles_of_dates(archive: ZipFile) -> set[int]:
    if ARC_STYLE not in archive.namelist():
        return set()
    styles = fromstring(archive.read(ARC_STYLE))
    own = {int(each.get("numFmtId", 0)): each.get("formatCode", "") for each in styles.iterfind("{*}numFmts/*")}
    dates = {number for number, code in (BUILTIN_FORMATS | own).items() if is_date_format(code[:_FORMAT_LENGTH])}
    used = (int(each.get("numFmtId", 0)) for each in styles.iterfind("{*}cellXfs/{*}xf"))
    return {style for style, number in enumerate(used) if number in dates}


def _records(source: IO[bytes], parser: Any, columns: int, tags: Iterator[int]) -> Iterator[Record]:
    for _event, element in iterparse(source):
        if next(tags) > MAX_TAGS:
            raise Swollen
        if element.tag == ROW_TAG:
            number, cells = parser.parse_row(element)
            element.clear()
            if not 1 <= number <= _LAST_ROW:
                raise Swollen
            if values := {cell["column"]: cell["value"] for cell in cells if cell["value"] is not None}:
                yield number, [values.get(column) for column in range(1, columns + 1)]
