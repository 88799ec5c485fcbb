"""From an organiser's printed sheet to a guest's cards on a borrowed phone."""

import re
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from tests.support.api import PASSWORD
from tests.support.sockets import RemoteSeat

PHONE = {"width": 390, "height": 844}
PATIENCE_MS = 30_000


@pytest.fixture
def device(browser, server):
    contexts, faults = [], []

    def opened(path):
        contexts.append(browser.new_context(viewport=PHONE, locale="tr", base_url=server.public_url))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda said: "Content Security Policy" in said.text and faults.append(said.text))
        page.goto(path)
        return page

    yield opened
    for context in contexts:
        context.close()
    assert faults == []


def printed_passes(device, event, script=""):
    desk = device(f"/tournaments/{event.id}/passes")
    desk.add_init_script(script)
    desk.get_by_label("Kullanıcı adı").fill(event.organiser.name)
    desk.get_by_label("Şifre").fill(PASSWORD)
    desk.get_by_role("button", name="Giriş yap").click()
    desk.get_by_role("button", name="İşaretlilere fiş ver").click()
    desk.locator(".passes").wait_for()
    return desk


def test_a_guest_scans_a_pass_is_dealt_in_and_moves_to_another_phone(server, server_api, device):
    event = server_api.event(1, start=False, move_seconds=600)
    server_api.enter(event, "", ["Işık Çağlar", server_api.member(event.club)])
    server_api.start(event)
    code = printed_passes(device, event).locator(".pass-code").inner_text()

    phone = device(f"/pass/{code}")
    expect(phone.get_by_role("heading", level=1)).to_have_text("Işık Çağlar")
    phone.get_by_role("button", name="Bu cihazda oyna").click()
    phone.get_by_role("link", name="Masaya git").click()
    (match,) = server_api.matches(event)
    others = [RemoteSeat(server.url, match["id"], each) for each in event.seats(match) if each != "Işık Çağlar"]
    for seat in others:
        seat.join()
        seat.pledge()
    for seat in others:
        seat.wait_for(lambda view: view["phase"] != "waiting")
        seat.reveal()
    expect(phone.locator("[data-card]")).to_have_count(13)

    another = device("/sign-in")
    another.get_by_role("link", name="Kodum var").click()
    another.get_by_label("Fişinizdeki kod").fill(code.lower().replace("-", " "))
    another.keyboard.press("Enter")
    another.get_by_role("link", name="Masaya git").click()
    expect(another.locator("[data-card]")).to_have_count(13)
    expect(phone.locator("[data-card]")).to_have_count(0)
    for seat in others:
        seat.close()


def test_a_pass_is_sent_as_a_link_and_ones_own_phone_remembers_it(server, server_api, device):
    desk = printed_passes(device, server_api.event(1, start=False, play="paper"))
    slip = desk.locator(".passes > li").last
    link = f"{server.public_url}/pass/{slip.locator('.pass-code').inner_text()}"
    expect(slip.get_by_role("button", name="Bağlantıyı gönder")).to_have_count(0)  # plain http has no share sheet
    assert unquote(slip.get_by_role("link", name="WhatsApp").get_attribute("href")) == f"whatsapp://send?text={link}"
    slip.get_by_role("button", name="Bağlantıyı kopyala").click()
    expect(slip.get_by_role("button", name="Kopyalandı")).to_be_visible()
    desk.goto("/search")
    desk.get_by_role("searchbox").press("Control+V")
    expect(desk.get_by_role("searchbox")).to_have_value(link)

    phone = device(link)
    phone.get_by_label("Bu benim telefonum").check()
    phone.get_by_role("button", name="Bu cihazda oyna").click()
    expect(phone.locator(".menu summary")).to_have_text("Misafir 1b")
    phone.context.clear_cookies(name="session")  # as closing the browser does
    phone.goto("/")
    expect(phone.locator(".menu summary")).to_have_text("Misafir 1b")


def test_a_phone_with_a_share_sheet_is_handed_the_link(server, server_api, device):
    sheet = "navigator.share = async ({ url }) => { window.shared = url; }"
    desk = printed_passes(device, server_api.event(1, start=False, play="paper"), sheet)
    slip = desk.locator(".passes > li").last
    expect(slip.get_by_role("link", name="WhatsApp")).to_have_count(0)
    slip.get_by_role("button", name="Bağlantıyı kopyala").click()
    assert desk.evaluate("window.shared") is None
    slip.get_by_role("button", name="Bağlantıyı gönder").click()
    assert desk.evaluate("window.shared") == f"{server.public_url}/pass/{slip.locator('.pass-code').inner_text()}"


def test_twenty_passes_print_on_two_sheets_of_a4(server_api, device):
    sheets = printed_passes(device, server_api.event(10, play="paper")).pdf(prefer_css_page_size=True)
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", sheets)
    assert [(round(float(width)), round(float(height))) for width, height in sizes] == [(595, 842)] * 2
