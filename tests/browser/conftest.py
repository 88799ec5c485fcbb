import pytest

from tests.browser.seat import PATIENCE_MS
from tests.browser.table import PHONE


@pytest.fixture
def phone(browser):
    """A page with a phone's size and touch screen."""
    with browser.new_context(viewport=PHONE, locale="en", has_touch=True, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        yield page
        assert errors == []
