"""A list as people really save or type it gives the same names, or a message with the row and the cause."""

import struct
import tracemalloc
from datetime import date
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from league.tournaments.rosters import guess, listings, sheets, workbooks
from league.tournaments.rosters.faults import Unreadable

FIRST, SECOND = ("Çağla Işık", "İbrahim Öz"), ("Gül Ünal", "Irmak Ağa")
NAMED, UNNAMED = [("Şahinler", FIRST), ("Koz", SECOND)], [("", FIRST), ("", SECOND)]
ROWS = "Şahinler;Çağla Işık;İbrahim Öz\nKoz;Gül Ünal;Irmak Ağa\n"
PAIRS = "Çağla Işık;İbrahim Öz\nGül Ünal;Irmak Ağa\n"
TABLE = [("Takım", "Oyuncu 1", "Oyuncu 2"), ("Şahinler", *FIRST), ("Koz", *SECOND)]


def read(data, per_entry=2):
    return listings.of(guess.of(data.encode() if isinstance(data, str) else data, per_entry))


def names(data, per_entry=2):
    roster = read(data, per_entry)
    assert roster.faults == roster.draft.doubts == []
    return [(listing.name, listing.players) for listing in roster.listings]


def faults(data, per_entry=2):
    try:
        roster = read(data, per_entry)
        found = roster.draft.doubts or roster.faults
    except Unreadable as unreadable:
        found = [unreadable.fault]
    return [(fault.row, fault.code) for fault in found]


def workbook(hidden=(), **by_sheet):
    book, file = Workbook(), BytesIO()
    for title, rows in by_sheet.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def repacked(data, change, part="worksheets/", packing=ZIP_DEFLATED):
    file = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(file, "w", packing) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if part in name else old.read(name))
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1254"])
@pytest.mark.parametrize("separator", ";,\t|")
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_encoding_separator_and_line_end(encoding, separator, line_end):
    text = f"Kış Kupası, 2026; liste\n\nTakım;Oyuncu 1;Oyuncu 2\n{ROWS}".replace(";", separator)
    assert names(text.replace("\n", line_end).encode(encoding)) == NAMED


@pytest.mark.parametrize(
    "top",
    [
        "TAKIM ADI;BİRİNCİ OYUNCU;İKİNCİ OYUNCU",
        "takim;oyuncu1;oyuncu2",
        "PAIR NAME;FIRST PLAYER;SECOND PLAYER",
        "team_name;player_1;player_2",
        "TeamName;Player A;Player B",
        "Name;Player;Partner",
        "Ekip;Adı Soyadı;Eşinin adı soyadı",
        "Çift;1. Oyuncunun Adı (zorunlu);2. Oyuncunun Adı (zorunlu)",
        "Takım;Oyuncu;Oyuncu",
        "sep=;\nTakım;Oyuncu I;Oyuncu II",
        "Oyuncular\nTarih:;25.12.2026;Cuma\nTakım;Oyuncu 1;Oyuncu 2",
        "Oyuncular",
        "Çınaraltı Kıraathanesi;;\n;;",
        "",
    ],
)
def test_headings_in_either_language_or_none(top):
    assert names(f"{top}\n{ROWS}") == NAMED


@pytest.mark.parametrize(
    "text",
    [
        PAIRS,
        f"Player 1;Player 2\n{PAIRS}",
        f"Kış Kupası\n{PAIRS}",
        "1;Çağla Işık;İbrahim Öz\n2;Gül Ünal;Irmak Ağa",
        ";Çağla Işık;;İbrahim Öz;\n;Gül Ünal;;Irmak Ağa;",
        "1. Çağla Işık - İbrahim Öz\n2) Gül Ünal & Irmak Ağa",
        "Oyuncular\nÇağla Işık ve İbrahim Öz\nGül Ünal / Irmak Ağa",
        "Oyuncu 2;Oyuncu 1 telefon;Oyuncu 1\nİbrahim Öz;0532;Çağla Işık\nIrmak Ağa;;Gül Ünal",
        "Ad;Soyad;Eş adı;Eş soyadı\nÇağla;Işık;İbrahim;Öz\nGül;Ünal;Irmak;Ağa",
        "No;Takım;Oyuncu;Eşi\n1;-;Çağla Işık;İbrahim Öz\nNo;Takım;Oyuncu;Eşi\n2;;Gül Ünal;Irmak Ağa\n3;;;",
    ],
)
def test_pairs_need_no_name(text):
    assert names(text) == UNNAMED


@pytest.mark.parametrize(
    "text",
    [
        "Çağla Işık\n\nGül Ünal",
        "Kış Kupası\nÇağla Işık\nGül Ünal",
        "Çınaraltı\nAD SOYAD\nÇağla Işık\nGül Ünal",
        "1;Çağla Işık\n2;Gül Ünal",
        "Last name,First name,Paid\nIşık,Çağla,yes\nÜnal,Gül,no",
    ],
)
def test_an_individual_event_takes_one_name_a_row(text):
    assert names(text, 1) == [("", ("Çağla Işık",)), ("", ("Gül Ünal",))]


def test_a_first_row_that_only_resembles_headings_is_an_entry():
    assert names("Takım 1;oyuncu1;oyuncu2\nTakım 2;oyuncu3;oyuncu4")[0] == ("Takım 1", ("oyuncu1", "oyuncu2"))


def test_a_nickname_in_quotation_marks_and_a_note_over_two_lines_do_no_harm():
    text = 'Oyuncu 1,Oyuncu 2,Not\nCan,Oya,"geç\ngelecek"\n"Kara" Mehmet,Ali,'
    assert [(each.row, each.players) for each in read(text).listings] == [
        (2, ("Can", "Oya")),
        (3, ("Kara Mehmet", "Ali")),
    ]


@pytest.mark.parametrize(
    ("text", "row", "code"),
    [
        ("Takım,Oyuncu 1,Oyuncu 2\n\nKoz, Kupa,Gül,Irmak", 3, "extra_cells"),
        ('Oyuncu 1,Oyuncu 2,Not\nAli,Veli,"geç\nCan,Oya,', 2, "unclosed_quote"),
        (f"Sinek;Can Ak;Oya Su\nTakım;Oyuncu 1;Oyuncu 2\n{ROWS}", 1, "above_headings"),
        (f"Takım;Kaptan;Yardımcı\n{ROWS}", 1, "ambiguous_columns"),
        (f"Équipe;Joueur 1;Joueur 2\n{ROWS}", 1, "ambiguous_columns"),
        ("Oyuncu 1;Oyuncu 2;Oyuncu 3\nAli;Veli;Can", 1, "ambiguous_columns"),
        ("Koz;Ali;Veli\nKupa;Can;Oya;Cem", 2, "ambiguous_columns"),
        ("Çağla Işık;İbrahim Öz;Şahinler\nGül Ünal;Irmak Ağa;Koz", 1, "ambiguous_columns"),
        ("Ali - Veli\nCan - Oya - Cem", 2, "too_many_players"),
        ("", None, "empty"),
        ("Takım;Oyuncu 1;Oyuncu 2\n;;", None, "empty"),
    ],
)
def test_what_is_in_doubt_is_not_guessed(text, row, code):
    assert faults(text) == [(row, code)]


def test_pairs_are_not_taken_for_an_individual_event():
    assert faults(PAIRS, 1) == faults(f"Player 1;Player 2\n{PAIRS}", 1) == [(1, "ambiguous_columns")]


def test_the_list_is_found_among_a_workbooks_sheets():
    assert names(workbook(Notlar=[("Çay", date(2026, 1, 1))], Liste=TABLE, Eski=TABLE[:2], hidden=["Eski"])) == NAMED
    assert faults(workbook(Ocak=TABLE, Mart=TABLE)) == [(None, "several_sheets")]


def test_a_workbook_that_understates_its_size_is_read_whole():
    stated = repacked(workbook(Liste=TABLE), lambda xml: xml.replace(b"A1:C3", b"A1:B2"))
    assert b"A1:B2" in ZipFile(BytesIO(stated)).read("xl/worksheets/sheet2.xml")
    assert names(stated) == NAMED


def test_five_thousand_rows_are_the_most():
    rows = ["Liste", "Oyuncu 1;Oyuncu 2", *(f"Ali {number};Veli {number}" for number in range(5001))]
    assert len(names("\n".join(rows[:-1]))) == 5000
    assert faults("\n".join(rows)) == faults("a;b\n" * 400_000) == [(None, "too_many_rows")]


def test_size_is_limited_packed_and_unpacked():
    swollen = repacked(workbook(Liste=TABLE), lambda xml: xml + b" " * workbooks.MAX_UNPACKED_BYTES)
    many_sheets = workbook(**{f"s{number}": [] for number in range(workbooks.MAX_SHEETS)})
    assert len(swollen) < 100_000
    assert faults(swollen) == faults(many_sheets) == faults(b" " * (sheets.MAX_BYTES + 1)) == [(None, "too_large")]


def test_a_small_workbook_cannot_hold_endless_empty_cells_or_rows():
    def with_row(row, **by_sheet):
        return repacked(
            workbook(**by_sheet), lambda xml: xml.replace(b"</row></sheetData>", b"</row>%b</sheetData>" % row)
        )

    last_row = b'<row r="1048576"/>'
    assert names(with_row(last_row, Liste=TABLE)) == NAMED
    assert faults(with_row(b'<row r="1048577"/>', Liste=TABLE)) == [(None, "too_large")]
    assert faults(with_row(b"<row>%b</row>" % (b"<c/>" * workbooks.MAX_TAGS), Liste=TABLE)) == [(None, "too_large")]


def test_a_part_that_understates_its_size_is_not_unpacked():
    data = bytearray(repacked(workbook(Liste=TABLE), lambda xml: xml + b" " * 30_000_000, "sheet2"))
    struct.pack_into("<I", data, data.rindex(b"xl/worksheets/sheet2.xml") - 22, 1000)  # in the archive's directory
    tracemalloc.start()
    found, (_, peak) = faults(bytes(data)), tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (found, peak < 3_000_000) == ([(None, "unreadable")], True)
    assert faults(repacked(workbook(Liste=TABLE), bytes, packing=ZIP_BZIP2)) == [(None, "unreadable")]


def test_a_long_number_format_is_not_parsed_whole():
    """openpyxl's own loader takes quadratic time over it."""
    dated = workbook(Liste=[*TABLE, (date(2026, 3, 1), "Can", "Oya")])
    data = repacked(dated, lambda xml: xml.replace(b"yyyy-mm-dd", b"yyyy" + b"[" * 2_000_000), "styles")
    assert names(data) == [*NAMED, ("2026-03-01 00:00:00", ("Can", "Oya"))]


def test_a_long_note_beside_the_names_does_no_harm():
    note = "a" + "\u0301\u0316" * 16_000
    table = [(*TABLE[0], "Not"), *((*row, note) for row in TABLE[1:])]
    assert names(workbook(Liste=table)) == names("\n".join(map(";".join, table))) == NAMED


def test_other_files_are_refused_in_words():
    whole = workbook(Liste=TABLE)
    with_entities = repacked(whole, lambda xml: b'<!DOCTYPE w [<!ENTITY a "b">]>' + xml)
    for data in (whole[:900], with_entities, b"\xd0\xcf\x11\xe0" + bytes(99), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"):
        assert faults(data) == [(None, "unreadable")]


CELLS = ["", " ", "1", "2", "Ali", "Ali Öz", "a & b", "Takım", "Oyuncu", "Oyuncular", "Ad", "Soyad", "Liste", '"', "-"]


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=5), st.sampled_from([1, 2]))
def test_every_row_that_names_someone_is_accounted_for(rows, per_entry):
    lines = [";".join(row).replace('"', '""') for row in rows]
    try:
        roster = read("\n".join(lines), per_entry)
    except Unreadable:
        return
    told = {each.row for each in roster.listings + roster.faults} | {row.number for row in roster.passed_over}
    if any(fault.row is None for fault in roster.faults):
        return
    told |= {each.partners_row for each in roster.listings}
    assert told >= {number for number, line in enumerate(lines, 1) if "Ali" in line}
    assert all(len(listing.players) == per_entry for listing in roster.listings)
