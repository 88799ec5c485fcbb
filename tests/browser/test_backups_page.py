"""An administrator on a phone, in Turkish, makes a backup and downloads it."""

import pytest

from league.operating.backups import file as backup_file
from tests.browser.table import serious_violations
from tests.support.api import PASSWORD, Api
from tests.support.server import Server


@pytest.fixture
def server(tmp_path):
    running = Server(tmp_path / "site", BATAK_BACKUP_FOLDER=str(tmp_path / "stick"))
    yield running
    running.stop()


def test_backing_up_and_downloading(browser, server, tmp_path):
    phone = {"viewport": {"width": 360, "height": 640}, "base_url": server.public_url, "locale": "tr"}
    with browser.new_context(**phone) as context:
        page = context.new_page()
        page.goto(server.setup_path())
        page.fill("#username", "Yönetici")
        page.fill("#password", PASSWORD)
        page.press("#password", "Enter")
        page.get_by_text("Yönetici", exact=True).click()
        page.get_by_role("link", name="Yedekler").click()
        page.get_by_text("Belleği takın").wait_for()

        (tmp_path / "stick").mkdir()
        page.get_by_role("button", name="Şimdi yedekle").click()
        page.get_by_text("Buradaki en yeni yedek: az önce").wait_for()
        assert serious_violations(page) == [] and page.evaluate("document.documentElement.scrollWidth") <= 360

        Api(server.url).live_match()  # whose seed that backup does not hold
        for _again in range(2):
            page.fill("#present", PASSWORD)
            with page.expect_download() as download:
                page.get_by_role("button", name="İndir").click()
            assert (server.data / "backups" / download.value.suggested_filename).exists()
            assert backup_file.checked_header(download.value.path()).site_key == (server.data / "site.key").read_text()
