"""What people write in a list besides names, in Turkish or English: titles, subheadings, totals and notes."""

import re

from league.core.names import plain
from league.tournaments.rosters.cells import STRUCK_OUT

_MONTHS = (
    "ocak|subat|mart|nisan|mayis|haziran|temmuz|agustos|eylul|ekim|kasim|aralik"
    "|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|(nov|dec)(ember)?"
)
_WHEN = rf"\b\d\d?(st|nd|rd|th)? ({_MONTHS})\b|\b\d\d?[:.]\d\d\b|\b\d\d?/\d\d?/\d\d|\d ?[ap]m\b"
_TITLE = re.compile(
    r"\b(kupasi|turnuva\w*|liste\w*|katilimci\w*|kayit\w*|ligi|gecesi|batak|sezon\w*"
    r"|cup|tournament|list|roster|players|entries|league|night|season)\b|^sep=|^#(?!\d)|:$|\b(who|kim|kimler)\b.*\?$"
)
_DAYS = r"\b(pazartesi|sali|carsamba|persembe|cumartesi|cuma|pazar|gunu|aksami|saat|tarih|\w+day|date|at|[ap]m)\b"
_ASIDE = re.compile(
    r"\W*((yedek(ler)?|asil(ler)?|bekleme)( (liste(si)?|oyuncular|takimlar))?|reserves?|subs|wait(ing)? ?list"
    r"|gelenler|(\d+\. ?)?masa(?=\W*\d|(?<=\. masa))|table(?= \d)|(grup|group) \w|\w grubu"
    r"|(genel |ara )?toplam|(grand |sub)?total)[\W\d]*(kisi|takim|cift|oyuncu|players|pairs|teams|tl)?\W*"
)
_NOT_COMING = r"iptal|gelmiyor\w*|gelemiyor\w*|gelemeyecek|gelmeyecek|vazgecti|katilmiyor\w*|cancell?ed|not coming"
_NOTE = re.compile(
    rf"\b({_NOT_COMING}|gele?meyen\w*|yedek(ler)?|ode(n?di|medi|yecek|me)|ucret\w*|belki|gelecek|gelir|geliyor\w*"
    r"|araniyor|ariyor\w*|belli degil|belirsiz|herkes\w*|arkadas\w*|lutfen|tesekkur\w*|kontenjan|merhaba|saat|varim"
    r"|(un)?paid|maybe|reserve|tb[acd]|needed|wanted|looking|please|thanks|everyone)\b|\d ?(tl\b|₺)"
    rf"|^(yok|bos|esi|esim|ben|not|evet|hayir|none|yes|no|me|wife|husband)$|{_WHEN}"
)
_NO_NAME_HOLDS = re.compile(rf"[{STRUCK_OUT}]|: |:$|\(\D*$(?<!\))|^[^(]*\)")
_NO_TYPED_NAME_HOLDS = re.compile(r"!|\+ ?\d| \d+ [^\W\d]|(?:^| )[(\[][^A-ZÇĞİÖŞÜ]")
_MOST_WORDS = 5


def is_title(text: str) -> bool:
    """Eylül and Cuma are names too, so a date is a title only if nothing else stands with it."""
    rest, dates = re.subn(_WHEN, "", text := plain(text))
    return bool(_TITLE.search(text) or (dates and not any(map(str.isalpha, re.sub(_DAYS, "", rest)))))


def is_aside(text: str) -> bool:
    """A subheading or a total, after which the list goes on as before."""
    return _ASIDE.fullmatch(plain(text)) is not None


def says_not_coming(answer: str, question: str) -> bool:
    if plain(answer) in ("hayir", "no"):
        return re.search(r"\b(katil|gel[ei]|oyna|attend|coming|playing)", plain(question)) is not None
    return re.fullmatch(_NOT_COMING, plain(answer)) is not None


def is_note(text: str) -> bool:
    return _NOTE.search(plain(text)) is not None


def may_be_in(name: str, is_typed: bool) -> bool:
    """Whether a player's name seems to hold more than a name. A typed line has no other column for a remark."""
    if is_note(name) or _NO_NAME_HOLDS.search(name):
        return True
    words = name.split()
    trails_off = (
        len(words) > 2 and words[0].istitle() and words[1].istitle() and words[-1].isalpha() and words[-1].islower()
    )
    return is_typed and (len(words) > _MOST_WORDS or trails_off or _NO_TYPED_NAME_HOLDS.search(name) is not None)
