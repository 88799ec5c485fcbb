"""An organiser's text as HTML: paragraphs, lists, emphasis and links. Whatever else it holds stays text."""

from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

from league.core import runtime

_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(["newline", "escape", "emphasis", "list", "link", "autolink"])


@lru_cache(maxsize=256)
def formatted(text: str) -> Markup:
    return Markup(runtime.off_loop(_MARKDOWN.render, text))
