"""One person's browser at a table. It knows only what the page shows, and plays only by clicking."""

import json
import time

from playwright.sync_api import expect

OFFERED = '[data-action]:not([aria-disabled="true"], :disabled, [hidden] *)'
# A card in a fan shows only its corner.
CORNER = {"x": 12, "y": 16}
PATIENCE_MS = 15_000
SHOWS_VERSION = """(table, [version, patience]) => new Promise((answer) => {
  const look = () => Number(table.dataset.version) >= version && answer(true);
  new MutationObserver(look).observe(table, { attributeFilter: ["data-version"] });
  setTimeout(answer, patience, false);
  look();
})"""
# Everything that decides the next click, in one call to the page.
GLANCE = f"""() => ({{
  version: Number(document.body.dataset.version),
  over: !document.querySelector("#result").hidden,
  summary: !document.querySelector("#summary").hidden,
  lastChoice: [...document.querySelectorAll('{OFFERED}')].at(-1)?.getBoundingClientRect().toJSON(),
}})"""
# What a thumb cannot reach or an eye cannot read without scrolling: cut off, covered, or spilling out of its box.
OUT_OF_SIGHT = """(part, scrolling) => document.querySelector(".settling") ? null : [
  ...part.querySelectorAll("h2, p, tr, a, button, .card"),
].filter((node) => {
  const { left, right, top, bottom, width, height } = node.getBoundingClientRect();
  if (!width || !height || node.matches(`.back, .unseen *, .next-card :not(.main), ${scrolling}`)) return false;
  const x = node.matches(".card") ? left + 5 : (left + right) / 2;
  const isShown = [top + 2, bottom - 2].every((y) => node.contains(document.elementFromPoint(x, y)));
  const spills = node.matches("a, button") && Math.max(node.scrollHeight - height, node.scrollWidth - width) > 4;
  return !isShown || spills || left < 0 || right > innerWidth;
}).map((node) => node.textContent)"""


class Seat:
    def __init__(self, page):
        """``page`` is at a table, or on its way to one. Opening the table as one of its players is sitting down."""
        self.page = page
        self.table = page.locator("#table")
        self.prompt = page.locator("#prompt")
        self.result = page.locator("#result")
        self.offered = page.locator(OFFERED)

    @property
    def number(self):
        return int(self.page.locator("#table[data-seat]").get_attribute("data-seat"))

    @property
    def version(self):
        return int(self.page.locator("#table[data-version]").get_attribute("data-version"))

    @property
    def receipt(self):
        return json.loads(self.page.evaluate("localStorage[`batak:receipt:${document.body.dataset.match}`]"))

    def cards(self, where):
        """The faces that show in ``.bottom``, ``.right``, ``.top``, ``.left`` or ``#trick``."""
        return self.page.locator(f"#felt {where} [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")

    def choices(self):
        return self.offered.evaluate_all("all => all.map(choice => choice.dataset.action)")

    def plate(self, number):
        return self.page.locator(f'.plate[data-seat="{number}"]')

    def out_of_sight(self, part, scrolling=":not(*)"):
        expect(self.page.locator(part)).to_be_visible()
        while (found := self.page.locator(part).evaluate(OUT_OF_SIGHT, scrolling)) is None:
            expect(self.page.locator(".settling")).to_have_count(0)  # what has just changed takes no tap
        return found

    def wait_for_phase(self, phase):
        expect(self.table).to_have_attribute("data-phase", phase)

    def wait_for_version(self, version):
        assert self.table.evaluate(SHOWS_VERSION, [version, PATIENCE_MS]), f"the page never showed version {version}"

    def wait_for_turn(self):
        self.offered.first.wait_for(timeout=PATIENCE_MS)

    def tap(self, action, **options):
        self.page.locator(f'[data-action="{action}"]').click(position=CORNER, **options)

    def move(self, action=None):
        """Lifts and plays ``action``, or else the last choice on offer, which in the auction is to pass."""
        self.wait_for_turn()
        return self.play(action or self.choices()[-1], self.version)

    def play(self, action, version):
        self.tap(action)
        self.tap(action)
        self.wait_for_version(version + 1)
        return action

    def resign(self):
        self.page.locator('[data-opens="menu"]').click()
        self.page.locator("#ask-to-resign").click()
        self.page.locator('[data-does="resign"]').click()


def play_match(seats):
    """Clicks for whichever of the four seats is due, until each of them shows the result."""
    for seat in seats:
        seat.wait_for_version(0)
    playing, last_move = list(seats), time.monotonic()
    while playing:
        for seat in list(playing):
            shown = seat.page.evaluate(GLANCE)
            if shown["over"]:
                playing.remove(seat)
            elif shown["summary"]:
                seat.page.locator('[data-does="continue"]').dispatch_event("click")  # it also closes by itself
            elif box := shown["lastChoice"]:
                # The mouse itself: a locator's click would first draw several frames, to see that nothing moves.
                for _lift_then_play in range(2):
                    seat.page.mouse.click(box["x"] + CORNER["x"], box["y"] + CORNER["y"])
                seat.wait_for_version(shown["version"] + 1)
                last_move = time.monotonic()
        assert time.monotonic() - last_move < PATIENCE_MS / 1000, "nobody can move, and the match is not over"
