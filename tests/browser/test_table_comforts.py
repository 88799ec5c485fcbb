"""Sound, vibration, motion, the four-colour deck, and a phone that sleeps through the start."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, Line, Table

LISTENING = """
window.cues = { tones: 0, buzzes: 0, glides: 0 };
const { start } = OscillatorNode.prototype, { animate } = Element.prototype;
OscillatorNode.prototype.start = function (at) { cues.tones++; start.call(this, at); };
Element.prototype.animate = function (...how) { cues.glides++; return animate.apply(this, how); };
navigator.vibrate = () => cues.buzzes++;
"""


@pytest.fixture
def table(server, browser):
    with Table(server, browser) as table:
        yield table


def set_options(seat, **boxes):
    seat.page.locator('[data-opens="menu"]').click()
    for name, is_on in boxes.items():
        seat.page.locator(f"[name={name}]").set_checked(is_on)
    seat.page.keyboard.press("Escape")


@pytest.mark.parametrize("is_on", [True, False])
def test_sound_vibration_and_moving_cards_can_each_be_had_or_not(table, is_on):
    seat = table.sit(0, PHONE, script=LISTENING, reduced_motion="no-preference" if is_on else "reduce")
    set_options(seat, sound=is_on, vibration=is_on)
    table.begin(declarer=1)
    table.play_until(lambda view: view["phase"] == "play" and view["turn"] == 0)
    seat.wait_for_turn()
    assert {cue: count > 0 for cue, count in seat.page.evaluate("cues").items()} == dict.fromkeys(
        ("tones", "buzzes", "glides"), is_on
    )


def test_the_four_colour_deck_gives_each_suit_its_own(table):
    seat = table.sit(0, PHONE)
    table.begin(declarer=1)
    seat.wait_for_phase("auction")
    suits = {card[0] for card in table.view(0)["hand"]}
    set_options(seat, fourColours=True)
    table.next_frames()
    colours = seat.page.locator('.bottom [data-card] [class*="suit-"]').evaluate_all(
        "all => all.map(c => getComputedStyle(c).color)"
    )
    assert len(set(colours)) == len(suits)


def test_a_phone_that_is_locked_while_the_match_starts_wakes_at_the_table(table):
    line = Line()
    seat = table.sit(0, PHONE, line=line)
    table.lock()
    table.wait_until(lambda view: view["shuffle"]["missing"] == [1, 2, 3])
    line.cut()
    for number in (1, 2, 3):
        table.socket(number).reveal()

    line.is_cut = False
    seat.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    seat.wait_for_phase("auction")
    expect(seat.page.locator(".bottom [data-card]")).to_have_count(13)
    assert set(seat.cards(".bottom")) == set(table.view(0)["hand"])


def test_a_waiting_phone_that_cannot_keep_its_screen_on_is_told_of_auto_lock(table):
    phone, desktop = table.sit(0, PHONE, has_touch=True, is_mobile=True), table.sit(1, PHONE)
    expect(phone.page.locator("#auto-lock")).to_be_visible()
    expect(desktop.page.locator("#auto-lock")).to_be_hidden()
    assert phone.out_of_sight("#felt", scrolling="#prompt") == []


def test_the_keyboard_stays_inside_a_dialog_and_comes_back_to_what_opened_it(table):
    page = table.sit(0, PHONE).page
    opener = page.locator('[data-opens="menu"]')
    opener.press("Enter")
    page.keyboard.press("Shift+Tab")
    expect(page.locator("#menu :focus")).to_have_count(1)
    page.keyboard.press("Tab")
    expect(page.locator("#menu .close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(opener).to_be_focused()


def test_a_trick_on_its_way_to_the_winner_takes_no_tap(server, browser):
    halt_the_gathering = """const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      const animation = animate.call(this, frames, timing);
      if (this.matches("[aria-hidden]") && timing.easing === "ease-in") {
        animation.pause();
        this.classList.add("halted");
      }
      return animation;
    };"""
    with Table(server, browser) as table:
        seat = table.sit(0, PHONE, script=halt_the_gathering, reduced_motion="no-preference")
        table.begin(declarer=1)
        table.rush_until(lambda view: view["last_trick"])
        expect(seat.page.locator(".halted")).to_have_count(4)
        assert not seat.page.locator(".halted").evaluate_all(
            """cards => cards.some((card) => {
              const { x, y, width, height } = card.getBoundingClientRect();
              return document.elementsFromPoint(x + width / 2, y + height / 2).includes(card);
            })"""
        )
