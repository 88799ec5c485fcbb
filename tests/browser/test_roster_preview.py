"""An organiser, in Turkish, puts a list right in its preview: on a phone, on a desktop and without JavaScript."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import serious_violations
from tests.support.api import PASSWORD, Api

LIST = """Zaman;Kim;Kiminle;Semt;Cep
03.01.2027 18:02;Kerem Aksu;Derya Polat (ödedi);Moda;0555 000 00 01
03.01.2027 18:10;Hakan Yurt;;Kadıköy;0555 000 00 02
03.01.2027 18:11;Deneme;Deneme;Moda;0555 000 00 03
03.01.2027 19:44;Barış Ekin;Melis Uçar;Üsküdar;0555 000 00 04"""


@pytest.mark.parametrize(("width", "has_scripts"), [(360, True), (1280, True), (360, False)])
def test_putting_a_list_right(browser, server, tmp_path, width, has_scripts):
    api = Api(server.url)
    event = api.event(0, start=False, play="paper")
    screen = {"viewport": {"width": width, "height": 640}, "java_script_enabled": has_scripts}
    with browser.new_context(base_url=server.public_url, locale="tr", **screen) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)

        def shows(verdict):
            if not has_scripts:
                page.get_by_role("button", name="Yeniden denetle").last.click()
            expect(page.locator("#verdict")).to_contain_text(verdict)
            expect(page.locator("#preview")).not_to_have_attribute("aria-busy", "true")

        page.goto(f"/sign-in?next=/tournaments/{event.id}/roster")
        page.fill("#username", event.organiser.name)
        page.fill("#password", PASSWORD)
        page.press("#password", "Enter")
        page.fill("#text", LIST)
        page.get_by_role("button", name="Listeyi önizle").click()
        expect(page.locator("#summary")).to_contain_text("emin değiliz")
        page.wait_for_load_state()  # the script that checks again

        for heading, role in (("Kim", "name_1"), ("Kiminle", "name_2"), ("Semt", "ignored")):
            page.get_by_label(heading, exact=True).select_option(role)
        shows("Düzeltilecek: 2")
        expect(page.locator("#row-3")).to_contain_text("Hakan Yurt adlı oyuncunun eşi eksik.")
        expect(page.locator("#row-2")).to_contain_text("içinde bir not da var gibi")
        page.screenshot(path=tmp_path / "faults.png", full_page=True)
        if has_scripts:
            assert serious_violations(page) == [] and page.evaluate("document.documentElement.scrollWidth") <= width

        page.get_by_role("button", name="Hepsini kaydet").click()  # too soon
        expect(page.get_by_role("alert")).to_contain_text("Kimse kaydedilmedi.")
        page.uncheck("[name=row-4]")
        page.fill("[name=cell-2-2]", "Derya Polat")
        page.fill("[name=cell-3-2]", "Sevgi Tan")
        shows("Kaydedilecek: 3")
        if has_scripts:
            expect(page.locator("[name=cell-3-2]")).to_be_focused()
            expect(page.locator("[name=cell-3-2]")).to_be_in_viewport()
            page.screenshot(path=tmp_path / "mended.png")
            context.set_offline(True)
            page.fill("[name=cell-3-2]", "Sevgi Tanır")
            expect(page.locator("#unchecked")).to_be_visible()
            context.set_offline(False)
        page.fill("[name=cell-3-2]", "Sevgi Taner")
        page.press("[name=cell-3-2]", "Enter")  # checks, and enters nobody
        expect(page.locator("#outcome-3")).to_contain_text("Sevgi Taner")
        assert api.state(event)["entries"] == []

        page.get_by_role("button", name="Hepsini kaydet").click()
        expect(page.get_by_text("Listeden 3 katılımcı eklendi.")).to_be_visible()
        assert [entry["players"] for entry in api.state(event)["entries"]] == [
            ["Kerem Aksu", "Derya Polat"],
            ["Hakan Yurt", "Sevgi Taner"],
            ["Barış Ekin", "Melis Uçar"],
        ]
        assert errors == []
