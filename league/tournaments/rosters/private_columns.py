"""What a list says of telephones, payment and notes. It goes to the private list, and never refuses a row."""

import re
from collections.abc import Sequence

from league.core.names import is_storable, plain, tidy
from league.tournaments.private_list.operations import LENGTHS, Private
from league.tournaments.rosters import contacts
from league.tournaments.rosters.column_guess import SAMPLE
from league.tournaments.rosters.draft import Draft, Role
from league.tournaments.rosters.sheets import Row

_HEADINGS = {
    Role.TELEPHONE: re.compile(r"\b(tel|telefon\w*|cep|gsm|(tele)?phone|mobile|whatsapp)\d?\b"),
    Role.PAID: re.compile(r"\b(oden?di|odeme\w*|ucret\w*|aidat\w*|paid|payment|fee)\b"),
    Role.NOTE: re.compile(r"^(not(lar)?|notunuz|aciklama(lar)?|notes?|comments?|remarks?)\W*$"),
}
_YES = re.compile(r"(evet|e|oden?di|alindi|tamam|var|dogru|yes|y|paid|ok|true|1|\+|[✓✔✅☑]\ufe0f?)\.?")
_NO = re.compile(r"(hayir|h|oden?medi|yok|yanlis|no|n|unpaid|not paid|false|0|[-–❌✗✘]|)\.?")


def guessed(draft: Draft) -> dict[int, Role]:
    """By the headings. A column of numbers to dial needs none."""
    rows, roles = draft.ticked[:SAMPLE], {}
    for column in range(max((len(row.cells) for row in rows), default=0)):
        filled = [cell for row in rows if (cell := row.at(column))]
        heading = plain(draft.headings.at(column)) if draft.headings else ""
        role = next((role for role, words in _HEADINGS.items() if words.search(heading)), None)
        if not heading and 2 * sum(bool(contacts.telephones_in(cell)) for cell in filled) > len(filled):
            role = Role.TELEPHONE
        if role and filled and column not in draft.choices.roles:
            roles[column] = role
    return roles


def of(draft: Draft, rows: Sequence[Row]) -> Private:
    """Of one entry's rows. What is neither a yes nor a no, such as an amount, counts as unpaid and becomes a note."""
    found: dict[Role, list[str]] = {Role.TELEPHONE: [], Role.PAID: [], Role.NOTE: []}
    for row in rows:
        for column in draft.choices.roles:
            found[Role.TELEPHONE] += contacts.telephones_in(row.at(column))
        for column, role in draft.choices.private.items():
            found[role].append(row.at(column))
    answers = [cell for cell in found[Role.PAID] if cell]
    unclear = [cell for cell in answers if not (_YES.fullmatch(plain(cell)) or _NO.fullmatch(plain(cell)))]
    return Private(
        is_paid=bool(answers) and all(_YES.fullmatch(plain(cell)) for cell in answers),
        telephone=_joined(found[Role.TELEPHONE], LENGTHS["telephone"]),
        note=_joined([*unclear, *found[Role.NOTE]], LENGTHS["note"]),
    )


def _joined(cells: list[str], longest: int) -> str:
    text = ", ".join(dict.fromkeys(filter(None, cells)))
    text = tidy(text if is_storable(text) else "".join(filter(is_storable, text)), longest)
    return text if len(text) <= longest else text[: longest - 1] + "…"
