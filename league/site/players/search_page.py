from flask import Blueprint, render_template, request

from league.names import NAME_LENGTH
from league.site.players import finding, slices
from league.web import PAGE_SIZE, page_number

pages = Blueprint("search", __name__)

_KINDS = {
    "players": finding.players,
    "clubs": finding.clubs,
    "tournaments": finding.tournaments,
    "seasons": finding.seasons,
}
_GLIMPSE = 8


@pages.get("/search")
def find() -> str:
    """The first few of every kind, or a page of one kind."""
    text, kind = request.args.get("q", ""), request.args.get("kind", "")
    is_too_long, page = len(text.strip()) > NAME_LENGTH, page_number() if kind in _KINDS else None
    words = [] if is_too_long else finding.words_of(text)
    if not words:
        found = {}
    elif page:
        found = {kind: slices.of(_KINDS[kind](words), PAGE_SIZE, page)}
    else:
        found = {name: slices.of(query(words), _GLIMPSE) for name, query in _KINDS.items()}
    return render_template(
        "players/search.html", text=text, found=found, page=page, is_too_long=is_too_long, longest=NAME_LENGTH
    )
