"""A visitor with cookies, who fills in the site's real forms without a browser."""

import html
import re
from html.parser import HTMLParser

from league.core.db import new_id
from tests.support.api import PASSWORD
from tests.support.confirming import post_and_confirm


class _Forms(HTMLParser):
    """Collects each form's action and the values that a browser would send untouched."""

    def __init__(self, page):
        super().__init__()
        self.forms, self.values, self.select = [], {}, None
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name, value = attributes.get("name"), attributes.get("value") or ""
        if tag == "form":
            self.values = {}
            if attributes.get("method") == "post":
                self.forms.append((attributes.get("action", ""), self.values))
        elif (
            tag == "input" and name and (attributes.get("type") not in ("checkbox", "radio") or "checked" in attributes)
        ):
            self.values[name] = value
        elif tag == "select":
            self.select = name
        elif tag == "option" and self.select and ("selected" in attributes or self.select not in self.values):
            self.values[self.select] = value

    def handle_endtag(self, tag):
        if tag == "select":
            self.select = None


def forms_in(page):
    return _Forms(page).forms


class Visitor:
    def __init__(self, app, account=None):
        self.client, self.confirms = app.test_client(), True
        self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "en"
        if account:
            self.open("/sign-in").submit(username=account.name, password=PASSWORD)
            assert "Sign out" in self.text

    def open(self, path):
        return self._show(self.client.get(path, follow_redirects=True))

    def submit(self, action="", values=None, **more):
        """Sends the page's first form whose action holds ``action``; with none given, the form without one."""
        forms = forms_in(self.response.text)
        url, untouched = next((url, each) for url, each in forms if (action in url if action else not url))
        data = {name: value for name, value in (untouched | (values or {}) | more).items() if value is not None}
        here = self.response.request.url
        return self._show(
            self._post(url.partition("#")[0] or here, data, headers={"Referer": here}, follow_redirects=True)
        )

    def force(self, url, **data):
        """Posts to an address that the page may not offer, with this visitor's own CSRF token."""
        token = next(each["csrf_token"] for _, each in forms_in(self.client.get("/sign-up").text))
        return self._show(self._post(url, {"csrf_token": token, "drawn_as": new_id(), **data}))

    def asking(self):
        """From now on, stops at the page that says what an action will do. ``submit()`` then says yes."""
        self.confirms = False
        return self

    def _post(self, url, data, **options):
        if self.confirms:
            return post_and_confirm(self.client, url, data, **options)
        return self.client.post(url, data=data, **options)

    def _show(self, response):
        self.response, self.status, self.path = response, response.status_code, response.request.path
        self.text = " ".join(html.unescape(re.sub(r"<[^>]*>", " ", response.text)).split())
        return self
