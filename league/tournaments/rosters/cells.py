"""The names in one cell, without the numbers, bullets and ticks that people put around them."""

import re

from league.tournaments.rosters import contacts

_TICKS = "✅✔☑✓👍🆗\ufe0f"
_PICTURES = "\u2190-\u2bff\U0001f000-\U0001faff\ufe0f\u200d"
STRUCK_OUT = "~❌❎✖✗✘🚫⛔❓"  # these change what a line means, so they are never dropped
_LIST_MARK = re.compile(r"^(?:[#(]?\d{1,4} ?[.):-]{1,2} ?(?=\D|$)|(?:\d\ufe0f?\u20e3)+ ?|🔟 ?|[-–—*] |[•·▪◦●] ?)")
_SENDER = re.compile(r"^(?:\[[\d./, :APM]{9,24}\] |[\d./]{6,10},? [\d:]{4,5} - )[^:]+: ")  # of a copied message
_COUNT = re.compile(r"^\W{0,2}(\d{1,4})(?: ?[.):-]{1,2} ?(?=\D|$)|\ufe0f?\u20e3| |$)")
_ORNAMENT = rf"(?![{STRUCK_OUT}])[{_PICTURES}*_ ]"
_ORNAMENTS = re.compile(rf"^(?:{_ORNAMENT}|[@>-](?=[^\W\d]))+|(?<=[^{_PICTURES}*_ ])(?:{_ORNAMENT}|[,;])++$")
_PICTURES_ALONE = re.compile(rf" ?(?:(?![{STRUCK_OUT}])[{_PICTURES}])++(?= ?[&/+,–—-] ?\w| ve )")
_LEFT_OPEN = re.compile(r"[-–—?.…:_ ]*")
_TEXT_MARK = re.compile(r"(?:^|(?<=[,;]))'(?= ?[=+@-])")  # what keeps a name from being a formula in a CSV file

COMMA_BEFORE_INITIALS = r", (?:[^\W\d]\. ?){1,3}(?= ?(?:$|[&/+–—-]|ve |and ))"  # "Kavak, S."
_AND = r" ?[&/+–—] ?| (?:-|ve|and|ile) "
_BETWEEN_PARTNERS = re.compile(rf"{_AND}|(?!{COMMA_BEFORE_INITIALS}) ?, ?", re.IGNORECASE)
_TWO_NAMES = re.compile(rf"\w\.?(?:{_AND})[^\W\d]", re.IGNORECASE)
_NAMED_PAIR = re.compile(r"(?P<name>[^:()\[\]]+?) ?(?:: ?(?P<after>[^:]+)|\((?P<inside>[^()]+)\))")


def count_of(cell: str) -> int | None:
    """The number that a cell begins with, if it could be its place in a list."""
    return int(found[1]) if (found := _COUNT.match(cell)) else None


def is_bulleted(cell: str) -> bool:
    return _LIST_MARK.match(cell) is not None


def as_pair_name(cell: str) -> str:
    return "" if _LEFT_OPEN.fullmatch(cell) else contacts.removed_from(_TEXT_MARK.sub("", cell))


def as_players(cell: str, is_counted: bool = False, is_typed: bool = False) -> str:
    """A bare number goes only from a list that counts, and a picture only from a typed line: a name may hold either."""
    if is_typed:
        cell = _SENDER.sub("", cell)
        cell = _PICTURES_ALONE.sub("", cell if _COUNT.match(cell) else _ORNAMENTS.sub("", cell))
    if not contacts.found_in(cell[:14]) or not cell[:1].isdigit() or is_counted:
        unmarked = _LIST_MARK.sub("", cell)
        cell = _COUNT.sub("", cell) if is_counted and unmarked == cell else unmarked
    cell = _ORNAMENTS.sub("", cell) if is_typed else cell
    return as_pair_name(cell.strip(f"{_TICKS} ") if cell.strip("\ufe0f") != cell.strip(_TICKS) else cell)


def partners(cell: str) -> list[str]:
    """Each name in a cell, with an empty one for a place left open."""
    names = _BETWEEN_PARTNERS.split(cell)
    if len(names) == 1:
        halves = cell.split("-")
        # "Ayşe Kaya-Demir" is one person, and "Ali Kaya-Can Demir" two.
        if "- " in cell or " -" in cell or len({" " in half for half in halves}) == 1:
            names = halves
    return ["" if _LEFT_OPEN.fullmatch(name) else name.strip() for name in names]


def holds_a_pair(cell: str) -> bool:
    return not contacts.found_in(cell) and sum(any(map(str.isalpha, name)) for name in partners(cell)) > 1


def holds_two_names(name: str) -> bool:
    """Stricter than ``holds_a_pair``, since one player's name may hold a comma or a hyphen."""
    return _TWO_NAMES.search(name) is not None


def name_and_players(cell: str) -> tuple[str, str]:
    """Parts "Şahinler: Ali - Veli" and "Şahinler (Ali - Veli)"."""
    found = _NAMED_PAIR.fullmatch(cell)
    if found and holds_a_pair(players := found["after"] or found["inside"]) and not holds_two_names(found["name"]):
        return found["name"], players
    return "", cell
