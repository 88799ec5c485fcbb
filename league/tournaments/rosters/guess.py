"""Our best guess at a list: where it is, which rows are entries, and which of that is in doubt."""

import re
from collections.abc import Iterable
from itertools import dropwhile, pairwise, zip_longest
from typing import Any

from flask_babel import lazy_gettext as _l

from league.tournaments.rosters import cells, column_guess, private_columns, remarks, sheets
from league.tournaments.rosters.draft import Draft, Role
from league.tournaments.rosters.faults import Fault, Unreadable
from league.tournaments.rosters.headings import heading, is_numbered_team
from league.tournaments.rosters.sheets import Row

_MOST_TITLE_ROWS = 3


def of(data: bytes, per_entry: int) -> Draft:
    """Pure and slow: call it off the loop."""
    draft = Draft(_the_list(sheets.read(data)), per_entry)
    draft.headings = _row_of_headings(draft.rows)
    body = draft.rows[draft.rows.index(draft.headings) + 1 :] if draft.headings else _below_the_title(draft)
    repeated = draft.headings.filled if draft.headings else None
    draft.choices.left_out = {row.number for row in draft.rows[: len(draft.rows) - len(body)]}
    draft.choices.left_out |= {row.number for row in body if row.filled == repeated or _is_an_aside(row.filled)}
    draft.is_counted = _counts(draft.ticked)
    draft.is_typed = not any(any(row.cells[1:]) for row in draft.ticked)
    if draft.is_typed:
        _doubt_stray_lines(draft)
        _doubt_brackets(draft)
    were_split = draft.is_typed and per_entry > 1 and not draft.headings and _split_lines_of_three(draft)

    if top := draft.headings:
        guess = column_guess.by_headings(_with_the_row_above(top, draft.rows), draft.ticked, per_entry)
    else:
        guess = column_guess.by_contents(draft.ticked, per_entry)
    draft.choices.roles, draft.choices.row_a_player = guess.roles, guess.row_a_player
    doubted = draft.ticked[0] if were_split else guess.doubted_at
    if not draft.is_typed:  # a total may have other words beside it
        draft.choices.left_out |= {row.number for row in body if _is_an_aside(map(row.at, guess.roles))}
    if not top and _begins_with_unknown_headings(draft):
        doubted = draft.headings = draft.ticked[0]
        draft.choices.left_out.add(doubted.number)
    if doubted:
        draft.doubt_of_columns = Fault(doubted.number, "ambiguous_columns", _which_columns(per_entry))
    _doubt_rows_of_a_table(draft, top)
    draft.choices.private = private_columns.guessed(draft)
    return draft


def _the_list(by_sheet: dict[str, list[Row]]) -> list[Row]:
    filled = {title: rows for title, rows in by_sheet.items() if rows}
    likely = {title: rows for title, rows in filled.items() if _row_of_headings(rows)} or filled
    if len(likely) > 1:
        cause = _l("Several sheets could be the list: %(names)s. Keep one, or paste it.", names=", ".join(likely))
        raise Unreadable("several_sheets", cause)
    if not likely:
        raise sheets.empty()
    return next(iter(likely.values()))


def _row_of_headings(rows: list[Row]) -> Row | None:
    def headings_in(row: Row) -> int:
        return 0 if any(map(is_numbered_team, row.filled)) else sum(heading(cell) is not None for cell in row.filled)

    top = rows[: sheets.TOP_ROWS]
    best = max(top, key=headings_in)
    if not headings_in(best):
        return None
    # A lone "Players" over several columns is a title.
    is_lone = len(best.filled) == 1 and all(len(row.filled) > 1 for row in top if row.number > best.number)
    return None if is_lone and best is not top[-1] else best


def _with_the_row_above(top: Row, rows: list[Row]) -> Row:
    """Headings over two rows leave gaps in the lower one."""
    above = rows[max(rows.index(top) - 1, 0)]
    if sum(heading(cell) is not None for cell in above.filled) < 2:
        return top
    return Row(top.number, tuple(lower or upper for lower, upper in zip_longest(top.cells, above.cells, fillvalue="")))


def _split_lines_of_three(draft: Draft) -> bool:
    """Makes columns of "Şahinler - Ali - Veli", so that the organiser can say which is what."""

    def split(row: Row) -> Row:
        is_entry = row.number not in draft.choices.left_out and cells.holds_a_pair(line := draft.text(row, 0))
        return Row(row.number, tuple(cells.partners(line))) if is_entry else row

    sample = draft.ticked[: column_guess.SAMPLE]
    if sum(len(split(row).filled) == 3 for row in sample) <= max(len(sample) // 2, 1):
        return False
    draft.rows = [*map(split, draft.rows)]
    draft.is_counted = False
    return True


def _below_the_title(draft: Draft) -> list[Row]:
    """A numbered list begins at its 1, and any other at the first row that is not like a title."""
    rows = draft.rows
    sample = rows[: column_guess.SAMPLE]
    if draft.per_entry > 1 and 2 * sum(map(_is_a_typed_pair, sample)) >= len(sample):
        # Typed lines, of which those with a comma were taken for cells.
        rows = draft.rows = [Row(row.number, (", ".join(row.filled),)) for row in rows]
    widest = max(len(row.filled) for row in rows)

    def is_title(row: Row) -> bool:
        (first, *others) = row.filled
        is_alone = not others and len(rows) > 1 and not cells.is_bulleted(first.replace("-", " ", first[:1].isdigit()))
        return is_alone and (widest > 2 or remarks.is_title(first) or heading(first) is not None)

    below = rows if cells.count_of(rows[0].filled[0]) == 1 and _counts(rows[:2]) else list(dropwhile(is_title, rows))
    start = next((at for at, row in enumerate(below[: sheets.TOP_ROWS]) if cells.count_of(row.filled[0]) == 1), 0)
    if not _counts(below[start:]):
        return below
    for row in below[:start]:
        text = ", ".join(row.filled)
        could_be_an_entry = cells.holds_a_pair(text) if draft.per_entry > 1 else not remarks.is_note(text)
        if could_be_an_entry and not remarks.is_title(text) and not remarks.is_aside(text):
            draft.doubts_of_rows.append(_may_be_no_entry(row))
    return below[start:]


def _is_a_typed_pair(row: Row) -> bool:
    return len(row.filled) == 1 and cells.holds_a_pair(cells.as_players(row.at(0), is_typed=True))


def _is_an_aside(texts: Iterable[str]) -> bool:
    words = [text for text in texts if any(map(str.isalpha, text))]
    return len(words) == 1 and remarks.is_aside(words[0])


def _counts(rows: list[Row]) -> bool:
    """Whether most rows begin with a number, from 1 upward. People skip and repeat numbers, and start again."""
    counts = [count for row in rows if (count := cells.count_of(row.filled[0])) is not None]
    steps = sum(0 <= later - earlier <= 2 or later == 1 for earlier, later in pairwise(counts))
    return counts[:1] == [1] and 2 * len(counts) >= len(rows) and 2 * steps >= len(counts) - 1


def _doubt_stray_lines(draft: Draft) -> None:
    """Lines that lack the others' number or bullet, or stand alone above or below them, are likelier remarks."""
    rows = [row for row in draft.ticked if any(map(str.isalnum, row.at(0)))]
    numbers = {row.number for row in rows}
    unmarked = [
        row
        for row in rows
        if not cells.is_bulleted(row.at(0)) and not (draft.is_counted and cells.count_of(row.at(0)) is not None)
    ]
    if 2 * len(unmarked) <= len(rows):
        restarts = {above.number for above, row in pairwise(rows) if cells.count_of(row.at(0)) == 1}
        apart = [row for row in unmarked if row.number - 1 not in numbers or row.number in restarts]
        titles = [row for row in unmarked if remarks.is_title(row.at(0))]
    else:
        gaps = [(above, below) for above, below in pairwise(rows) if below.number > above.number + 1]
        alone = [above if above is draft.rows[0] else below for above, below in gaps]
        is_one_block = not draft.headings and len(rows) - len(alone) > 2 and {*alone} <= {draft.rows[0], rows[-1]}
        apart, titles = alone if is_one_block else [], []
    for row in sorted({*titles, *(row for row in apart if draft.per_entry == 1 or not _is_a_typed_pair(row))}):
        draft.choices.left_out.add(row.number)
        draft.doubts_of_rows.append(_may_be_no_entry(row))


def _doubt_brackets(draft: Draft) -> None:
    """One "Mehmet (Büyük)" is a name. On most lines, brackets are a column of something else."""
    rows = draft.ticked
    lines = {row.number: cells.name_and_players(draft.text(row, 0))[1] for row in rows if ")" in row.at(0)[5:]}
    bracketed = {number: line for number, line in lines.items() if line.endswith(")")}
    if len(bracketed) > max(len(rows) // 2, 1) and len({line.rpartition("(")[0] for line in bracketed.values()}) > 1:
        for number, line in bracketed.items():
            cause = _l("“%(text)s” ends in brackets, as most rows do. Is that part of a name?", text=line)
            draft.doubts_of_rows.append(Fault(number, "unclear_name", cause))


def _begins_with_unknown_headings(draft: Draft) -> bool:
    """Such as "Joueur 1" beside "Joueur 2", or a word over a column of numbers."""
    if len(rows := draft.ticked) < 2 or draft.is_typed:
        return False
    first, second = rows[:2]
    ends = first.filled[-2:]
    if len(ends) == 2 and "1" in ends[0] and ends[0].replace("1", "2") == ends[1]:
        return not any(map(str.isdigit, "".join(second.filled[-2:])))
    return any(
        column not in draft.choices.roles
        and re.fullmatch(r"[^\d@]+", cell)
        and all(re.search(r"[\d@]", row.at(column)) for row in rows[1:])
        for column, cell in enumerate(first.cells)
    )


def _doubt_rows_of_a_table(draft: Draft, top: Row | None) -> None:
    doubts, roles = draft.doubts_of_rows, draft.choices.roles
    for row in draft.ticked:
        if top and any(row.cells[len(top.cells) :]):
            cause = _l("There are more cells than headings. Put a name that holds a comma in quotation marks.")
            doubts.append(Fault(row.number, "extra_cells", cause))
        elif note := _says_not_coming(row, top):
            doubts.append(Fault(row.number, "unclear_row", _l("This row says “%(note)s”. Is it an entry?", note=note)))
    if top:
        above = draft.rows[: draft.rows.index(top)]
        players = [column for column, role in roles.items() if role != Role.PAIR_NAME]
        for row in above:
            is_full = len(row.filled) >= len(top.filled) and all(re.fullmatch(r"[^\d:]+", row.at(at)) for at in players)
            if is_full and (len(set(row.filled)) > 1 or len(above) > _MOST_TITLE_ROWS):
                cause = _l("This looks like an entry, but stands above the headings in row %(top)d.", top=top.number)
                doubts.append(Fault(row.number, "above_headings", cause))


def _says_not_coming(row: Row, top: Row | None) -> str | None:
    short = ((cell, top.at(column) if top else "") for column, cell in enumerate(row.cells) if 1 < len(cell) < 20)
    return next((answer for answer, question in short if remarks.says_not_coming(answer, question)), None)


def _may_be_no_entry(row: Row) -> Fault:
    cause = _l("“%(text)s” stands apart from the list. Is it an entry?", text=", ".join(row.filled)[:80])
    return Fault(row.number, "unclear_row", cause)


def _which_columns(per_entry: int) -> Any:
    if per_entry == 1:
        return _l("This event takes one player a row. Head the column of names “Player”.")
    return _l("It is not clear which columns hold the players. Head them “Team”, “Player 1” and “Player 2”.")
