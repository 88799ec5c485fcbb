import html
import re


def text_of(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def section(visitor, name):
    """The text of the page's section with this id, or None."""
    found = re.search(rf'<section[^>]* id="{name}">(.*?)</section>', visitor.response.text, re.DOTALL)
    return found and text_of(found[1])


def table_rows(visitor):
    return [text_of(row) for row in re.findall(r"<tr[^>]*>\s*<td.*?</tr>", visitor.response.text, re.DOTALL)]
