"""Rows as files that a spreadsheet opens rightly: a name is never a formula, and a score is always a number."""

import csv
import re
from io import BytesIO, StringIO

from xlsxwriter import Workbook

from league.core.names import folded
from league.tournaments.hall.export_lists import Value

# After a separator too: Excel in another language splits the line at the other one, whatever the quotation marks.
_FORMULA_START = re.compile(r"(?:^|(?<=[,;]))(?= ?[=+@-])")
_WIDEST_COLUMN = 40


def as_csv(rows: list[list[Value]], decimal_mark: str) -> bytes:
    """Where the decimal mark is a comma, Excel expects semicolons. It reads UTF-8 only after a byte-order mark."""

    def cell(value: Value) -> str:
        if isinstance(value, str):
            return _FORMULA_START.sub("'", value)
        return "" if value is None else str(value).replace(".", decimal_mark)

    text = StringIO()
    csv.writer(text, delimiter=";" if decimal_mark == "," else ",").writerows(map(cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(rows: list[list[Value]], title: str) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as workbook:
        sheet, bold = workbook.add_worksheet(title), workbook.add_format({"bold": True})
        for number, row in enumerate(rows):
            for column, value in enumerate(row):
                if value is not None:
                    # Not write(), which takes some strings for formulas or links whatever its options say.
                    write = sheet.write_string if isinstance(value, str) else sheet.write_number
                    write(number, column, value, None if number else bold)
        for column, values in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, min(2 + max(len(str(value)) for value in values), _WIDEST_COLUMN))
        sheet.freeze_panes(1, 0)
    return file.getvalue()


def file_name(*parts: str, extension: str) -> str:
    """Plain letters, digits and dashes, which every header and disk takes."""
    plain = folded(" ".join(parts)).translate(str.maketrans("çğıöşüâîû", "cgiosuaiu"))
    return f"{'-'.join(re.findall('[a-z0-9]+', plain))}.{extension}"
