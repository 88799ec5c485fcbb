"""The two verifiers share no code, so each is the other's check."""

import json
import os
from collections import Counter
from random import Random

from engine import shuffle
from engine.deal import Deal
from engine.rules import IllegalAction, Rules
from league.verify.checking.reasons import REASONS
from tests.verify.mutations import ACTIONS, mutated_files

MUTATIONS = int(os.environ.get("MUTATIONS", "200"))


def test_both_verifiers_give_the_same_verdict_on_mutated_files(in_python, in_javascript):
    codes = Counter()
    for seed in range(MUTATIONS):
        files = mutated_files(seed)
        ours, theirs = in_python(files), in_javascript(files)
        if ours.code == "format":
            # A file that is malformed in two ways may be refused for either.
            assert theirs.code == "format", f"seed {seed}"
        else:
            assert ours == theirs, f"seed {seed}"
        codes[ours.code] += 1
    print(dict(codes))
    assert set(codes) == {None, *(code for code, _ in REASONS.values())}


def test_both_rule_books_forbid_the_same_actions_for_the_same_reasons(script_page):
    random, rules_met = Random(0), set()
    for number in range(12):
        hands = shuffle.hands(random.randbytes(32).hex(), 1)
        deal, expected = Deal.begin(number % 4, hands, Rules(raise_after_ruff=number % 8 < 4)), []
        while deal.phase != "over":
            expected.append([deal.actor, [rule_against(deal, action) for action in ACTIONS]])
            deal = deal.after(random.choice([*deal.legal_actions[:2], random.choice(deal.legal_actions)]))
        found = script_page.evaluate(
            """async ([dealer, hands, rules, taken, candidates]) => {
              const deal = new (await import("/static/engine/deal.js")).Deal(dealer, hands, rules);
              const positions = taken.map((action) => {
                const position = [deal.actor, candidates.map((each) => deal.ruleAgainst(each))];
                deal.take(action);
                return position;
              });
              return JSON.stringify([positions, deal.score]);
            }""",
            [deal.dealer, [list(hand) for hand in hands], deal.rules.as_json(), list(deal.actions), ACTIONS],
        )
        assert json.loads(found) == [expected, list(deal.score)]
        rules_met.update(rule for _, rules in expected for rule in rules)
    assert rules_met == {None, *(rule for rule, (code, _) in REASONS.items() if code == "action")} - {"deal_over"}


def rule_against(deal, action):
    try:
        deal.after(action)
    except IllegalAction as illegal:
        return illegal.rule
    return None
