"""A visitor with cookies, who fills in a real server's forms without a browser."""

import requests

from tests.support.api import PASSWORD
from tests.support.pages import forms_in


class RemoteVisitor(requests.Session):
    def __init__(self, url, account=None):
        super().__init__()
        self.url, self.headers["Accept-Language"] = url, "en"
        if account:
            self.submit("/sign-in", username=account.name, password=PASSWORD)

    def open(self, path):
        return self.get(self.url + path, timeout=60)

    def submit(self, path, action="", files=None, **values):
        """Sends that page's first form whose action holds ``action``; with none given, the form without one."""
        page = self.open(path)
        url, untouched = next(form for form in forms_in(page.text) if (action in form[0] if action else not form[0]))
        target = requests.compat.urljoin(page.url, url)
        return self.post(target, untouched | values, files=files, headers={"Referer": page.url}, timeout=120)
