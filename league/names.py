"""Names as people type them: tidied, then compared and sorted the Turkish way."""

import unicodedata

from flask_babel import gettext as _

from league.errors import Refusal

NAME_LENGTH = 80
_ALPHABET = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_ALPHABET_PLACES = {ord(letter): ord("a") + place for place, letter in enumerate(_ALPHABET)}
_CIRCUMFLEXES = str.maketrans("âîû", "aiu")
_MARKS = str.maketrans("âçğıîöşüû’", "acgiiosuu'")


def tidy(text: str) -> str:
    """One form of each letter, single spaces, and none of the invisible marks that pasting brings along."""
    visible = "".join(character for character in text if unicodedata.category(character) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def checked_name(text: str, longest: int = NAME_LENGTH) -> str:
    name = tidy(text)
    if not name:
        raise Refusal("name_missing", _("This cannot be left empty."))
    if len(name) > longest:
        raise Refusal("name_too_long", _("Use at most %(count)d characters.", count=longest))
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in name):
        raise Refusal("name_unreadable", _("This holds a character that cannot be shown."))
    return name


def folded(name: str) -> str:
    """Equal for two spellings of one name: IŞIK is ışık, and İPEK is ipek."""
    return tidy(name).translate(_TURKISH_CAPITALS).lower()


def plain(name: str) -> str:
    """As a search compares it, so that "isik" finds Işık."""
    return folded(name).translate(_MARKS)


def alphabetical(name: str) -> str:
    return folded(name).translate(_CIRCUMFLEXES).translate(_ALPHABET_PLACES)
