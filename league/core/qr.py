"""QR codes for pages and for the terminal."""

from io import StringIO

import segno
from markupsafe import Markup


def svg(text: str, title: str) -> Markup:
    """Black on white whatever the page's theme, and as large as its container."""
    code = segno.make_qr(text, error="m")
    return Markup(code.svg_inline(omitsize=True, light="#fff", border=4, svgclass="qr", lineclass=None, title=title))


def blocks(text: str) -> str:
    """Lines of half blocks, to be shown white on black."""
    drawn = StringIO()
    segno.make_qr(text, error="m").terminal(drawn, compact=True)
    return drawn.getvalue()
