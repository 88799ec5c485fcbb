"""What a column's heading says that it holds, in Turkish or English, however it is spelled."""

import re
from enum import Enum, auto
from typing import NamedTuple

from league.core.names import plain


class Holds(Enum):
    TEAM = auto()
    PLAYER = auto()
    PLAYERS = auto()  # both, in one cell
    NAME = auto()  # a player's, unless other columns hold the players
    SURNAME = auto()


class Heading(NamedTuple):
    holds: Holds
    place: int = 0  # which player of the pair, where the heading says


_LONGEST = 60
_PLACES = {
    word: place
    for place, words in enumerate(("1 i a bir birinci first one", "2 ii b iki ikinci second two", "3", "4"), 1)
    for word in words.split()
}
_WHOSE = "(i|in|inin|iniz|inizin)?"
_TEAM = re.compile(f"(takim|cift|ekip|ekib){_WHOSE}|ikili(nin)?|team|pair|entry")
_PLAYER = re.compile("oyuncu(nun)?|katilimci(nin)?|sporcu(nun)?|yarismaci|uye|kisi|player|participant|member|p")
_PLAYERS = re.compile("oyuncular(in)?|katilimcilar|isimler|players|participants|names")
_PARTNER = re.compile(f"(es|ortag|partner|arkadas){_WHOSE}|ortak|teammate")
_NAME = re.compile("ad(i|iniz)?|isim|ismi|isminiz|name|username")
_SURNAME = re.compile("soyad(i|iniz)?|soyisim|soyismi|surname")
_FILLER = re.compile("ve|and|of|the|full|your|what|is|nedir|kullanici|s|st|nd")
_RUN_TOGETHER = re.compile(r"(team|pair|player|partner|takim|oyuncu|full|first|last|adi?)(name|adi|soyadi?)")


def heading(cell: str) -> Heading | None:
    """None for anything else, such as "Player 1 phone" or a pair called "Team 1"."""
    if len(cell) > _LONGEST:
        return None
    text = _RUN_TOGETHER.sub(r"\1 \2", re.sub(r"\(\D*\)", "", plain(cell)))
    text = re.sub(r"(name - )?(last|family)[\W_]+name", "surname", re.sub(r"(first|given)[\W_]+name", "name", text))
    words = [word for word in re.findall(r"[^\W\d_]+|\d+", text) if not _FILLER.fullmatch(word)]
    places = [_PLACES[word] for word in words if word in _PLACES]
    kinds = {_kind(word) for word in words if word not in _PLACES}
    if not kinds or None in kinds or len(places) > 1:
        return None
    place = places[0] if places else 2 if _PARTNER in kinds else 0
    if _SURNAME in kinds and _NAME not in kinds:
        return Heading(Holds.SURNAME, place)
    if kinds & {_PLAYER, _PARTNER}:
        return Heading(Holds.PLAYER, place)
    if _PLAYERS in kinds:
        return Heading(Holds.PLAYERS)
    if _TEAM in kinds:
        return None if place else Heading(Holds.TEAM)
    return Heading(Holds.PLAYER if place else Holds.NAME, place)


def is_numbered_team(cell: str) -> bool:
    return re.fullmatch(rf"({_TEAM.pattern}) ?\d+", plain(cell)) is not None


def _kind(word: str) -> re.Pattern[str] | None:
    return next((kind for kind in (_TEAM, _PLAYER, _PLAYERS, _PARTNER, _NAME, _SURNAME) if kind.fullmatch(word)), None)
