"""The preview's form: one page of rows at a time, and the organiser's choices so far in one signed field.

The file travels with it too, so the server keeps nothing between steps, and the largest list fits in a request.
"""

import binascii
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from typing import NamedTuple

from flask import abort, current_app
from itsdangerous import BadData, URLSafeSerializer

from league.core.names import tidy
from league.tournaments.rosters.draft import PARTS_OF_NAMES, PRIVATE_ROLES, Choices, Draft, Role
from league.tournaments.rosters.sheets import Row

ROWS_ON_A_PAGE = 50
MOST_FIELDS_IN_A_ROW = 5  # a pair's name, and two first names and surnames


class Page(NamedTuple):
    number: int
    last: int
    rows: list[Row]


def page_of(draft: Draft, number: int) -> Page:
    last = -(-len(draft.rows) // ROWS_ON_A_PAGE)
    number = max(1, min(number, last))
    return Page(number, last, draft.rows[(number - 1) * ROWS_ON_A_PAGE : number * ROWS_ON_A_PAGE])


def page_numbers(draft: Draft) -> dict[int, int]:
    return {row.number: place // ROWS_ON_A_PAGE + 1 for place, row in enumerate(draft.rows)}


def offered_roles(per_entry: int) -> list[Role]:
    return list(Role) if per_entry > 1 else [Role.IGNORED, *PARTS_OF_NAMES[0][1:], *PRIVATE_ROLES]


def editable_columns(draft: Draft) -> list[int]:
    return sorted(draft.choices.roles)[:MOST_FIELDS_IN_A_ROW]


def packed_file(data: bytes) -> str:
    return urlsafe_b64encode(data).decode()


def unpacked_file(packed: str) -> bytes:
    try:
        return urlsafe_b64decode(packed.encode())
    except binascii.Error:
        abort(400)


def packed_choices(choices: Choices, page: int) -> str:
    edits = [(*place, text) for place, text in choices.edits.items()]
    roles = list((choices.roles | choices.private).items())
    return _signer().dumps([page, roles, choices.row_a_player, sorted(choices.left_out), edits])


def unpacked_choices(packed: str) -> tuple[Choices, int]:
    try:
        page, roles, row_a_player, left_out, edits = _signer().loads(packed)
    except BadData:
        abort(400)
    edited = {(row, column): text for row, column, text in edits}
    return _choices({column: Role(role) for column, role in roles}, row_a_player, set(left_out), edited), page


def apply(draft: Draft, shown: Choices, page: int, form: Mapping[str, str]) -> None:
    """Revises the draft by the choices that the page was drawn with, and then by what was changed on it."""
    guessed, draft.choices = draft.choices, shown
    edits, left_out = dict(shown.edits), set(shown.left_out)
    for row in page_of(draft, page).rows:
        (left_out.discard if f"row-{row.number}" in form else left_out.add)(row.number)
        for column in editable_columns(draft):
            typed = form.get(f"cell-{row.number}-{column}")
            if typed is not None and tidy(typed) != draft.text(row, column):
                edits[row.number, column] = tidy(typed)
    if (cut := form.get("untick_from", "")) in (numbers := [str(row.number) for row in draft.rows]):
        left_out.update(row.number for row in draft.rows[numbers.index(cut) :])
    offered: dict[str, Role] = {role.value: role for role in offered_roles(draft.per_entry) if role != Role.IGNORED}
    width = max(len(row.cells) for row in draft.rows)
    roles = {column: role for column in range(width) if (role := offered.get(form.get(f"column-{column}", "")))}
    draft.choices = guessed
    draft.revise(_choices(roles, draft.per_entry > 1 and "row_a_player" in form, left_out, edits))


def _choices(
    roles: dict[int, Role], row_a_player: bool, left_out: set[int], edits: dict[tuple[int, int], str]
) -> Choices:
    private = {column: role for column, role in roles.items() if role in PRIVATE_ROLES}
    of_names = {column: role for column, role in roles.items() if column not in private}
    return Choices(of_names, row_a_player, left_out, edits, private)


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], salt="roster choices")
