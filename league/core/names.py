"""Names as people type them: tidied, then compared and sorted the Turkish way."""

import re
import unicodedata

from flask_babel import gettext as _

from league.core.errors import Refusal

NAME_LENGTH = 80
_ALPHABET = "abcçdefgğhıijklmnoöpqrsştuüvwxyz"
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_ALPHABET_PLACES = {ord(letter): ord("a") + place for place, letter in enumerate(_ALPHABET)}
_CIRCUMFLEXES = str.maketrans("âîû", "aiu")
_MARKS = str.maketrans("âçğıîöşüû’", "acgiiosuu'")
_TYPED_FOR_EACH_LETTER = 4  # a letter and its accents may come as separate characters
_EMOJI = "\u2190-\u2bff\U0001f000-\U0001faff"
# The joiner between two emoji, and the tags that spell out a region's flag.
_INSIDE_AN_EMOJI = re.compile(
    f"((?<=[{_EMOJI}\ufe0f])\u200d(?=[{_EMOJI}])|(?<=\U0001f3f4)[\U000e0030-\U000e007a]{{3,7}}\U000e007f)"
)
# Letters, signs and marks that are drawn as nothing: the Hangul fillers, the blank of Braille, and their like.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\U00016fe4\U0001d159]")


def tidy(text: str, longest: int = NAME_LENGTH) -> str:
    """One form of each letter, single spaces, and none of the invisible marks that pasting brings along.

    Normalising takes quadratic time, so a text that is far over ``longest`` is only cut, to what is still too long.
    """
    text, most = " ".join(text.split()), _TYPED_FOR_EACH_LETTER * longest
    if len(text) > most:
        return text[:most] + "…"
    if not text.isprintable():
        pieces = _INSIDE_AN_EMOJI.split(text)
        pieces[::2] = map(_without_format_marks, pieces[::2])
        text = "".join(pieces)
    return " ".join(unicodedata.normalize("NFC", text).split())


def checked_name(text: str, longest: int = NAME_LENGTH) -> str:
    name = tidy(text, longest)
    if not name:
        raise Refusal("name_missing", _("This cannot be left empty."))
    if is_too_long(name, longest):
        raise Refusal("name_too_long", _("Use at most %(count)d characters.", count=longest))
    require_visible(name)
    return name


def is_too_long(name: str, longest: int = NAME_LENGTH) -> bool:
    """Of a tidy name. What only holds an emoji together does not count."""
    return len(name) > _TYPED_FOR_EACH_LETTER * longest or len(_INSIDE_AN_EMOJI.sub("", name)) > longest


def require_visible(name: str) -> None:
    if not is_storable(name) or set(map(unicodedata.category, name)) <= {"Mn", "Me", "Zs"} or _BLANK.search(name):
        raise Refusal("name_unreadable", _("This holds a character that cannot be shown."))


def is_storable(text: str) -> bool:
    """A database refuses a query that holds a null or half a surrogate pair."""
    return {"Cc", "Cs"}.isdisjoint(map(unicodedata.category, text))


def folded(name: str) -> str:
    """Equal for two spellings of one name: IŞIK is ışık, and İPEK is ipek. Stored keys depend on its result."""
    return _INSIDE_AN_EMOJI.sub("", tidy(name)).translate(_TURKISH_CAPITALS).lower()


def plain(name: str) -> str:
    """As a search compares it, so that "isik" finds Işık."""
    return folded(name).translate(_MARKS)


def words_of(text: str) -> list[str]:
    """What a search looks for, in any order."""
    return "".join(filter(str.isprintable, plain(text))).split()


def alphabetical(name: str) -> str:
    return folded(name).translate(_CIRCUMFLEXES).translate(_ALPHABET_PLACES)


def _without_format_marks(text: str) -> str:
    return "".join(character for character in text if unicodedata.category(character) != "Cf")
