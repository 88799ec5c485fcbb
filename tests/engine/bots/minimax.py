"""What the solver is held to: searches that know nothing but ``engine.play``, and seeded positions to ask about."""

from functools import cache

from engine.cards import DECK, SEATS, SUITS, sort_hand, team_of
from engine.play import Play


def minimax(play):
    """Team 0's tricks after each legal card. Every line is played out."""

    @cache
    def value(play):
        if not play.legal_cards:
            return play.taken[0]
        choose = min if team_of(play.turn) else max
        return choose(value(play.after(card)._replace(last_trick=None)) for card in play.legal_cards)

    return {card: value(play.after(card)) for card in play.legal_cards}


def random_ending(random, size):
    """``size`` cards a hand, less those of a trick begun. Few suits make long ones, where small cards matter most."""
    suits = random.sample(SUITS, random.choice([number for number in (2, 3, 4, 4) if 13 * number >= 4 * size]))
    cards = random.sample([card for card in DECK if card[0] in suits], 4 * size)
    taken = random.randint(0, 13 - size)
    play = Play(
        hands=tuple(sort_hand(cards[seat::4]) for seat in SEATS),
        trump=random.choice(suits if random.random() < 0.9 else SUITS),
        raise_after_ruff=random.random() < 0.5,
        leader=random.choice(SEATS),
        broken=random.random() < 0.5,
        taken=(taken, 13 - size - taken),
    )
    for _ in range(random.randrange(4)):
        play = play.after(random.choice(play.legal_cards))
    return play


def random_deal(random):
    """The leader names their longest suit, as a declarer would, or one time in three any suit."""
    cards, leader = random.sample(DECK, 52), random.choice(SEATS)
    hands = tuple(sort_hand(cards[seat::4]) for seat in SEATS)
    longest = max(SUITS, key=lambda suit: sum(card[0] == suit for card in hands[leader]))
    return Play(hands, random.choice([longest, longest, random.choice(SUITS)]), random.random() < 0.5, leader)


def look_alikes(random, play, count):
    """Each is the last with two near cards of a suit exchanged, so that a table might mistake one for another."""
    for _ in range(count):
        yield play
        held = sort_hand(card for hand in play.hands for card in hand)
        pairs = [pair for gap in (1, 2) for pair in zip(held, held[gap:], strict=False) if pair[0][0] == pair[1][0]]
        one, other = random.choice(pairs)
        exchanged = {one: other, other: one}
        play = play._replace(hands=tuple(sort_hand(exchanged.get(card, card) for card in hand) for hand in play.hands))
