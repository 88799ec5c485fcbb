"""A 24-pair evening with real cards, whose organiser makes every slip, ends with the standings of a clean one."""

from random import Random
from string import ascii_uppercase
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect

from engine.scoring import deal_score
from tests.browser import grid
from tests.browser.seat import PATIENCE_MS
from tests.support.api import PASSWORD, Api

PAIRS = {f"Pair {letter}": [f"Ayşe {letter}öz", f"Kemal {letter}er"] for letter in ascii_uppercase[:24]}
ROUNDS_PLAYED = 3


def totals(first, second):
    """What these two score against each other, on either evening."""
    random = Random(str(sorted((first, second))))
    deals = [deal_score(random.randrange(2), 8, random.randint(7, 10)) for _ in range(3)]
    score = tuple(map(sum, zip(*deals, strict=True)))
    return score if first < second else score[::-1]


def open_tables(api, tournament_id):
    state = api.get(f"/tournaments/{tournament_id}")
    names = {entry["id"]: entry["name"] for entry in state["entries"]}
    return [
        (each, [names[entry] for entry in each["entries"]]) for each in state["matches"] if each["status"] == "ready"
    ]


def outcome(api, tournament_id, club_id):
    state = api.get(f"/tournaments/{tournament_id}")
    names = {entry["id"]: entry["name"] for entry in state["entries"]}
    # Each evening draws its own lots.
    rows = {names[row["entry"]]: row | {"entry": None} for row in state["standings"]}
    rows |= {name: row | {"rank": None} for name, row in rows.items() if row["decided_by"] == "lots"}
    elo = {row["player"]: row["rating"] for row in api.get(f"/clubs/{club_id}/ratings")["ratings"]}
    return state["status"], names[state["champion"]], rows, elo


def clean_evening(api):
    event = api.event(0, start=False, format="swiss", rounds=ROUNDS_PLAYED, play="paper")
    for name, players in PAIRS.items():
        api.enter(event, name, players)
    api.start(event)
    for _ in range(ROUNDS_PLAYED):
        for match, names in open_tables(api, event.id):
            api.result(event, match, totals(*names))
    return event


class Organiser:
    def __init__(self, page, server):
        self.page, self.server, self.api, self.tournament_id = page, server, Api(server.url), None

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).first.click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        with self.page.expect_navigation():
            self.button(name).click()

    def press_twice(self, name):
        """The first tap reaches the server, and the second comes before its answer is shown."""
        sent = []

        def send_twice(route):
            if (asked := route.request).method == "POST" and asked.is_navigation_request():
                url = asked.url.replace(self.server.public_url, self.server.url)
                headers = asked.all_headers() | {"host": urlsplit(asked.url).netloc}
                sent.append(requests.post(url, asked.post_data_buffer, headers=headers, allow_redirects=False))
            route.continue_()

        self.page.route("**", send_twice)
        self.press(name)
        self.page.unroute("**")
        assert [answer.ok for answer in sent] == [True]

    def unfold(self, title, **typed):
        action = self.page.locator("details.action", has=self.page.locator("summary", has_text=title))
        action.evaluate("(details) => details.open") or action.locator("summary").click()
        for name, value in typed.items():
            action.locator(f"[name$={name}]").fill(value)
        with self.page.expect_navigation():
            action.get_by_role("button").click()

    def confirm(self, *told):
        for words in told:
            expect(self.page.locator("#confirmation")).to_contain_text(words)
        with self.page.expect_navigation():
            self.page.locator("#confirmation button").click()

    def found_a_club(self, name):
        self.follow("Clubs")
        self.follow("Found a club")
        self.page.fill("#name", name)
        self.press_twice("Continue")
        return self.page.url.split("/clubs/")[1].partition("/")[0]

    def open_a_tournament(self, club_id, name):
        self.page.goto(f"/clubs/{club_id}/tournaments/new")
        self.page.fill("#name", name)
        self.page.select_option("#format", "swiss")
        self.page.fill("#rounds", "5")
        self.page.get_by_label("With real cards").check()
        self.press_twice("Open the tournament")
        self.tournament_id = self.page.url.split("/tournaments/")[1][:12]

    def open_pair(self, name):
        self.follow("Entries")
        self.follow(name)

    def play_round(self):
        grid.open_grid(self.page)
        grid.type_round(self.page, totals)
        grid.pair_next_round(self.page)


@pytest.fixture
def organiser(server, browser):
    with browser.new_context(locale="en-GB", base_url=server.public_url) as context:
        context.set_default_timeout(PATIENCE_MS)
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.on("dialog", lambda question: question.accept())
        yield Organiser(page, server)
        assert errors == []


def set_up_with_slips(organiser):
    page = organiser.page
    page.goto("/sign-up")
    page.fill("#username", "Nermin")
    page.fill("#password", PASSWORD)
    organiser.press_twice("Open the account")

    page.goto(f"/clubs/{organiser.found_a_club('Wrong club')}/settings")
    organiser.press("Delete the club")
    organiser.confirm("Delete Wrong club for good?")
    club_id = organiser.found_a_club("Moda Kahvesi")

    organiser.open_a_tournament(club_id, "Wrong evening")
    organiser.follow("Settings")
    organiser.press("Delete the tournament")
    organiser.confirm("Wrong evening")
    organiser.open_a_tournament(club_id, "Winter Cpu")

    *on_time, (late_name, late_players) = PAIRS.items()
    rows = [
        f"{name.replace('Pair C', 'Piar C')};{one};{other};a{number}@example.org"
        for number, (name, (one, other)) in enumerate(on_time)
    ]
    organiser.follow("Import a list")
    page.fill("#text", "\n".join(["Team;Player 1;Player 2;E-mail", *rows]))
    organiser.press("Preview the list")
    organiser.press_twice("Enter them all")
    organiser.press("Start the tournament")  # one pair is still at the door

    organiser.follow("Settings")
    organiser.press("Take the start back")
    organiser.confirm("Pair A")
    organiser.follow("Entries")
    for field, value in zip(("first", "second", "name"), (*late_players, late_name), strict=True):
        page.fill(f"#enter [name$={field}]", value)
    organiser.press_twice("Add")
    organiser.press_twice("Start the tournament")

    organiser.follow("Settings")
    page.fill("[name$=name]", "Winter Cup")
    page.fill("[name$=rounds]", str(ROUNDS_PLAYED + 1))
    organiser.press("Save")
    organiser.open_pair("Piar C")
    organiser.unfold("Rename the pair", name="Pair C")
    return club_id


def first_round_with_slips(organiser):
    page = organiser.page
    grid.open_grid(page)
    right = {table: totals(*names) for table, names in enumerate(grid.pairs_at_the_tables(page), 1)}
    assert len(right) == 12
    for score in (right | {5: right[5][::-1], 12: (1911, 40)}).values():
        grid.type_slip(page, *score)
    expect(grid.row(page, 12)).to_contain_text("The rules cannot give 1911 : 40 in 3 deals.")
    page.keyboard.press("Escape")
    expect(page.locator(".slip-row.missing")).to_have_count(1)
    grid.go_to_table(page, 12)
    grid.type_slip(page, *right[12])

    expect(page.locator("#round-check")).to_contain_text("Check them against the slips")
    grid.row(page, 5).locator(".total").first.select_text()  # the check shows that it is the wrong way round
    grid.type_slip(page, *right[5])
    grid.row(page, 5).get_by_label("Give a reason").fill("Typed the wrong way round")
    page.keyboard.press("Enter")
    expect(page.locator(".slip-row.saved")).to_have_count(12)
    organiser.press_twice("All correct: pair round 2")


def second_round_with_slips(organiser):
    _, (leaving, opponents) = open_tables(organiser.api, organiser.tournament_id)[0]
    organiser.open_pair(leaving)
    organiser.unfold("Withdraw")
    organiser.confirm(leaving, opponents)
    organiser.open_pair(leaving)
    organiser.unfold("Reinstate", reason="The wrong pair")
    organiser.confirm(leaving, opponents)

    organiser.follow("Settings")
    organiser.unfold("Cancel the tournament", reason="The wrong button")
    organiser.confirm(leaving)
    organiser.follow("Settings")
    organiser.press("Reopen")
    organiser.confirm(leaving)
    organiser.play_round()


def test_an_evening_of_slips_ends_with_the_standings_of_a_clean_one(organiser):
    api, page = organiser.api, organiser.page
    club_id = set_up_with_slips(organiser)
    first_round_with_slips(organiser)
    second_round_with_slips(organiser)
    organiser.play_round()
    organiser.follow("Settings")
    organiser.unfold("End it early", reason="The hall is closing")
    organiser.confirm("The tournament ends")

    clean = clean_evening(api)
    assert outcome(api, organiser.tournament_id, club_id) == outcome(api, clean.id, clean.club)
    page.goto("/tournaments")
    expect(page.get_by_role("link", name="Winter")).to_have_text(["Winter Cup"])
    page.goto("/clubs")
    expect(page.get_by_role("link", name="Moda Kahvesi").or_(page.get_by_text("Wrong club"))).to_have_count(1)
