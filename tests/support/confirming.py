"""Says yes on the page that tells what an action will do."""

import html
import re


def confirmation_on(page):
    """The field to send again with the form, or nothing if the page does not ask."""
    asked = re.search(r'name="confirmed" value="(\w+)"', page) if 'id="confirmation"' in page else None
    return {"confirmed": html.unescape(asked[1])} if asked else {}


def post_and_confirm(client, url, data, **options):
    response = client.post(url, data=data, **options)
    yes = confirmation_on(response.text) if response.mimetype == "text/html" else {}
    return client.post(url, data=data | yes, **options) if yes else response
