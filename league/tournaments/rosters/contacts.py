"""Addresses and telephone numbers, which must never become a name: names are public."""

import re
from typing import Any

from flask_babel import lazy_gettext as _l

_YEARS = r"(?:19|20)\d\d ?[-–/ ] ?(?:19|20)\d\d(?![ .-]?\d)"  # as in "Şampiyon 2025-2026"
_TELEPHONE = rf"(?<!\d)(?!{_YEARS})\d(?:[ ()./_–-]{{0,3}}\d){{6,}}+"
_MAIL_HOST = r"(?:[\w-]++(?:\.[\w-]++)++|(?i:gmail|hotmail|outlook|yahoo|yandex|icloud)\b)"
_STREET = r"\b(?:mah|sok|sk|cad|cd|apt)\.|\b(?:mahallesi|soka[kğ]ı?|caddesi|bulvarı) (?:no\W*)?\d|\bno ?: ?\d"
_ANYWHERE = re.compile(
    rf"{_TELEPHONE}|\w ?(?:[@＠]|[(\[]at[)\]]) ?{_MAIL_HOST}|https?://|\bwww\.|\w\.(?:com|org|net)\b|{_STREET}"
    r"|\d \w+ (?:street|road|avenue)\b",
    re.IGNORECASE,
)
_LABEL = r"(?i:(?:tel|telefon|cep|gsm|phone|e?-?mail|e-?posta)\b[.: ]*)"
_DIALLED = r"(?:\+\d|\(?[05])(?:[ ()./_–-]{0,3}\d){9,}+"  # a username may end in a shorter number
_ONE = rf"[(<\[]?{_LABEL}?(?:{_DIALLED}|[a-z\d][a-z\d._+-]*+@{_MAIL_HOST})[)>\]]?"
# Only where a name plainly ends. Cut from between two words, a number could leave two names as one.
_BESIDE_A_NAME = re.compile(
    rf"^{_ONE}[ :,-]+|(?<![\d ()./_–,:-])(?:[ :,/–-]{{1,3}}|(?=[(<\[])){_ONE}(?=$| ?[&/+,–—-]| (?:ve|and) )"
)
_TO_DIAL = re.compile(rf"(?<!\d){_DIALLED}")
_ALONE = re.compile(rf"{_LABEL}?(?:[\W\d]+|\S+[@/]\S+)")


def found_in(text: str) -> bool:
    return _ANYWHERE.search(text) is not None


def removed_from(text: str) -> str:
    """What cannot be cut off cleanly stays, and so does a cell that holds nothing else, so that it is refused."""
    if not found_in(text):
        return text
    rest = _BESIDE_A_NAME.sub("", text).strip()
    return rest if any(map(str.isalpha, re.sub(_LABEL, "", rest))) else text


def telephones_in(text: str) -> list[str]:
    return _TO_DIAL.findall(text)


def is_all(text: str) -> bool:
    return found_in(text) and _ALONE.fullmatch(text) is not None


def refusal(text: str) -> Any:
    return _l("“%(name)s” holds an address or a telephone number. Names are public, so take it out.", name=text)
