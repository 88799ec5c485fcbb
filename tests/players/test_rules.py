"""Every example that the rules show, read from the page and put to the engine."""

import re
from math import prod

import pytest

from engine.auction import Auction
from engine.cards import DECK
from engine.rules import Rules
from engine.scoring import deal_score
from engine.tricks import legal_cards, winning_place
from tests.players.reading import text_of


@pytest.fixture(params=["tr", "en"])
def examples(app, request):
    page = app.test_client().get("/rules", headers={"Accept-Language": request.param}).text

    def of_kind(kind):
        found = re.findall(rf'data-example="{kind}".*?</(?:figure|tr)>', page, re.DOTALL)
        assert found
        return found

    return of_kind


def cards(example, row, state=""):
    shown = re.search(rf'class="cards {row}">(.*?)</[ou]l>', example, re.DOTALL)
    return tuple(re.findall(rf'class="card {state}\w*" data-card="(..)"', shown[1])) if shown else ()


def trump(example):
    return re.search(r'data-suit="(.)"', example)[1]


def worked_out(text):
    return sum(prod(map(int, term.split("×"))) for term in text.replace("−", "-").split("+"))


def test_the_raised_cards_are_the_legal_ones(examples):
    for example in examples("choice"):
        hand, trick = cards(example, "hand"), cards(example, "trick")
        assert len(set(hand + trick) & set(DECK)) == len(hand + trick)
        legal = legal_cards(hand, trick, trump(example), Rules(raise_after_ruff="data-waived" not in example))
        assert cards(example, "hand", "allowed") == legal != ()


def test_the_marked_card_takes_the_trick(examples):
    for example in examples("trick"):
        trick = cards(example, "trick")
        assert len(trick) == 4
        assert cards(example, "trick", "winner") == (trick[winning_place(trick, trump(example))],)


def test_each_auction_runs_and_ends_as_shown(examples):
    for example in examples("auction"):
        auction = Auction.opened_by(3)
        for seat, call in re.findall(r'data-seat="(\d)" data-call="(\w+)"', example):
            assert auction.turn == int(seat)
            auction = auction.after(call)
        assert auction.is_over and f'data-declarer="{auction.declarer}" data-bid="{auction.bid}"' in example


def test_each_sum_and_its_working_give_the_engines_score(examples):
    for example in examples("sum"):
        bid, tricks, *teams = map(text_of, re.findall(r"<td>(.*?)</td>", example))
        for shown, points in zip(teams, deal_score(0, int(bid), int(tricks)), strict=True):
            assert [worked_out(side) for side in shown.split("=")] == [points, points]


@pytest.mark.parametrize(("locale", "ace"), [("tr", "kupa as"), ("en", "ace of hearts")])
def test_a_browser_draws_and_names_every_card_within_a_phones_width(server, browser, locale, ace):
    with browser.new_context(locale=locale, viewport={"width": 360, "height": 640}) as context:
        page = context.new_page()
        page.goto(f"{server.url}/rules")
        assert page.locator("[data-card] > .face").count() == page.locator("[data-card]").count() > 0
        assert page.locator("[data-card]").first.text_content().lower() == ace
        assert page.evaluate("document.documentElement.scrollWidth") == 360
