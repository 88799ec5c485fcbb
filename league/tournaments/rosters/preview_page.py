"""What the preview's template shows: the columns, one page of rows, and what each row comes to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from league.tournaments.models import Admission
from league.tournaments.rosters import corrections
from league.tournaments.rosters.draft import Draft, Role
from league.tournaments.rosters.faults import MAX_FAULTS, Fault
from league.tournaments.rosters.listings import Roster
from league.tournaments.rosters.preview import Preview, Proposal

_EXAMPLES = 3


class Column(NamedTuple):
    place: int
    heading: str
    examples: list[str]
    role: Role


class Line(NamedTuple):
    number: int
    is_ticked: bool
    texts: dict[int, str]  # by column
    as_written: str  # empty if the fields show all of it
    proposal: Proposal | None
    partner_of: int | None  # the row that this one completes
    is_nameless: bool
    faults: list[Fault]
    cautions: list[Fault]


def of(roster: Roster, preview: Preview, page_number: int) -> dict[str, Any]:
    draft, page = roster.draft, corrections.page_of(roster.draft, page_number)
    cautions = [doubt for doubt in preview.doubts if doubt is not draft.doubt_of_columns]
    cautions += (warning for proposal in preview.proposals for warning in proposal.warnings)
    cautions.sort(key=lambda caution: caution.row or 0)
    faults_of, cautions_of = _by_row(preview.faults), _by_row(cautions)
    proposals = {proposal.row: proposal for proposal in preview.proposals}
    partners = {listing.partners_row: listing.row for listing in roster.listings}
    passed_over, editable = {row.number for row in roster.passed_over}, corrections.editable_columns(draft)
    lines = []
    for row in page.rows:
        number, texts = row.number, {column: draft.text(row, column) for column in editable}
        is_all_shown = list(filter(None, texts.values())) == row.filled
        lines.append(
            Line(
                number,
                is_ticked=number not in draft.choices.left_out,
                texts=texts,
                as_written="" if is_all_shown else " · ".join(row.filled),
                proposal=proposals.get(number),
                partner_of=partners.get(number),
                is_nameless=number in passed_over or not any(texts.values()),
                faults=faults_of[number],
                cautions=cautions_of[number],
            )
        )
    return {
        "draft": draft,
        "preview": preview,
        "page": page,
        "page_numbers": corrections.page_numbers(draft),
        "choices": corrections.packed_choices(draft.choices, page.number),
        "columns": _columns(draft),
        "roles": corrections.offered_roles(draft.per_entry),
        "lines": lines,
        "faults": preview.faults[:MAX_FAULTS],
        "has_more_faults": len(preview.faults) > MAX_FAULTS,
        "cautions": cautions[:MAX_FAULTS],
        "caution_count": len(cautions),
        "waiting": sum(proposal.status == Admission.WAITING for proposal in preview.proposals),
    }


def _columns(draft: Draft) -> list[Column]:
    examples: dict[int, list[str]] = {column: [] for column in draft.choices.roles}
    for row in draft.rows:
        for column, cell in enumerate(row.cells):
            if cell and len(examples.setdefault(column, [])) < _EXAMPLES and row.number not in draft.choices.left_out:
                examples[column].append(cell)
    return [
        Column(
            column,
            draft.headings.at(column) if draft.headings else "",
            found,
            (draft.choices.roles | draft.choices.private).get(column, Role.IGNORED),
        )
        for column, found in sorted(examples.items())
    ]


def _by_row(faults: Iterable[Fault]) -> defaultdict[int | None, list[Fault]]:
    by_row = defaultdict(list)
    for fault in faults:
        by_row[fault.row].append(fault)
    return by_row
