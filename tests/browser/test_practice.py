"""Practice in a real browser, against real worker processes."""

import os
import signal
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.seat import PATIENCE_MS, Seat
from tests.browser.table import PHONE, serious_violations

FIRST_COMPILE_MS = 240_000


def workers_of(server):
    tasks = Path(f"/proc/{server.process.pid}/task").iterdir()
    return [int(child) for task in tasks for child in (task / "children").read_text().split()]


def test_a_visitor_plays_asks_for_a_hint_takes_it_back_and_reloads(server, browser):
    with browser.new_context(viewport=PHONE, locale="en", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error.stack))
        page.goto(server.public_url)
        page.get_by_role("button", name="Easy").click()
        seat = Seat(page)
        seat.offered.first.wait_for(timeout=FIRST_COMPILE_MS)
        hand, calls = seat.cards(".bottom"), seat.choices()
        assert len(hand) == 13 and serious_violations(page) == []
        expect(page.locator("#undo")).to_be_disabled()

        page.locator("#hint").click()
        hinted = page.locator('#calls [aria-pressed="true"]')
        assert hinted.get_attribute("data-action", timeout=FIRST_COMPILE_MS) in calls
        page.keyboard.press("Escape")

        for worker in workers_of(server):
            os.kill(worker, signal.SIGKILL)
        version = seat.version
        seat.move("pass")
        seat.wait_for_version(version + 2)  # the computer's answer, by a new worker
        page.locator("#undo").click()
        expect(seat.prompt).to_have_text("Your move was taken back.")

        page.reload()
        seat.wait_for_turn()
        assert (seat.cards(".bottom"), seat.choices()) == (hand, calls)
        seat.resign()
        expect(seat.result).to_contain_text("Verified")
        page.get_by_role("button", name="Play again").click()
        seat.wait_for_turn()
        assert seat.cards(".bottom") != hand and errors == []


def test_computer_players_show_their_level_and_the_partners_seat_takes_the_persons_name(server, browser):
    with browser.new_context(viewport=PHONE, locale="tr", reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(server.public_url)
        page.get_by_role("button", name="Kolay").click()
        seat, offer = Seat(page), page.locator("#take-over")
        seat.offered.first.wait_for(timeout=FIRST_COMPILE_MS)
        expect(page.locator(".tag.computer")).to_have_text(["Bilgisayar: kolay"] * 3)

        for _deal in range(60):  # until the partner declares, which is about one deal in three
            page.locator('#calls:visible, [data-phase="play"], [data-phase="trump"]').first.wait_for()
            if "pass" in seat.choices():
                seat.move("pass")
            page.locator('[data-phase="play"], [data-phase="trump"]').wait_for()
            if offer.is_visible():
                break
            seat.resign()
            expect(page.locator("#earnings")).to_have_text("Alıştırma, Elo ve çekirdek kazandırmaz.")
            assert seat.out_of_sight("#result") == []
            page.locator("#result .press button").click()
            expect(seat.result).to_be_hidden()
        offer.click()
        expect(seat.table).to_have_attribute("data-seat", "2")
        expect(page.locator(".bottom .name")).to_have_text("Anonim")
        expect(page.locator(".bottom .tag.computer")).to_have_count(0)
        expect(page.locator(".top .plate")).to_contain_text("Bot 2")
        assert seat.out_of_sight("header") == []
