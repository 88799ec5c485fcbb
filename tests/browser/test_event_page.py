from playwright.sync_api import expect


def test_a_bracket_follows_a_pair_and_fills_in_live(server, server_api, browser):
    event = server_api.event(4, format="knockout", play="paper")
    with browser.new_context(viewport={"width": 360, "height": 640}, locale="en") as context:
        page = context.new_page()
        page.goto(f"{server.public_url}/tournaments/{event.id}")
        page.locator("#bracket").get_by_role("link", name="Takım 4").click()
        expect(page.locator(".on-path")).to_have_count(1)
        server_api.result(event, server_api.matches(event)[0], (0, 90))
        expect(page.locator(".on-path")).to_have_count(2, timeout=15_000)


def test_times_show_in_the_viewers_zone(server, server_api, browser):
    event = server_api.event(0, start=False, first_round_at="2036-07-04T20:00:00+03:00")
    with browser.new_context(timezone_id="Europe/Berlin", locale="en") as context:
        page = context.new_page()
        page.goto(f"{server.public_url}/tournaments/{event.id}")
        expect(page.locator(".facts time")).to_contain_text("19:00 CEST")
