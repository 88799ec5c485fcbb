from flask import Blueprint, render_template, request

from league.core import web
from league.core.names import NAME_LENGTH, words_of
from league.core.web import PAGE_SIZE, page_number
from league.site import search

pages = Blueprint("search", __name__)

_KINDS = {
    "players": search.players,
    "clubs": search.clubs,
    "tournaments": search.tournaments,
    "seasons": search.seasons,
}
_GLIMPSE = 8


@pages.get("/search")
def find() -> str:
    """The first few of every kind, or a page of one kind."""
    text, kind = request.args.get("q", ""), request.args.get("kind", "")
    is_too_long, page = len(text.strip()) > NAME_LENGTH, page_number() if kind in _KINDS else None
    words = [] if is_too_long else words_of(text)
    if not words:
        found = {}
    elif page:
        found = {kind: web.slice_of(_KINDS[kind](words), PAGE_SIZE, page)}
    else:
        found = {name: web.slice_of(query(words), _GLIMPSE) for name, query in _KINDS.items()}
    return render_template(
        "site/search.html", text=text, found=found, page=page, is_too_long=is_too_long, longest=NAME_LENGTH
    )
