from contextlib import contextmanager

from tests.browser.seat import PATIENCE_MS
from tests.support.api import PASSWORD


@contextmanager
def page_of(server, browser, account, **options):
    """That person's own browser, in English. It says yes to every question, and no script may fail in it."""
    with browser.new_context(locale="en", base_url=server.public_url, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.on("dialog", lambda question: question.accept())
        page.goto("/sign-in?next=/healthz")
        page.fill("[name=username]", account.name)
        page.fill("[name=password]", PASSWORD)
        page.keyboard.press("Enter")
        page.wait_for_url(f"{server.public_url}/healthz")
        yield page
        assert errors == []
