"""Long careers, quickly: the engine plays a casual match, and its summary is stored as a table would store it."""

from random import Random

from engine import shuffle
from engine.match import Game
from engine.rules import Rules
from league import settlement
from league.accounts import people
from league.accounts.models import Person
from league.core.db import db, new_id, transaction
from league.tables.commands import setup as table_setup
from league.tables.models import Match, MatchStatus


def id_of(app, player):
    with app.app_context():
        return db.session.query(Person.id).filter_by(name=getattr(player, "name", player)).scalar()


def casual(app, clock, accounts, winner=0, *, is_rated=True):
    """Returns the id of a match played to its end, which the given team won."""
    match_id, chance = new_id(), Random(0)
    with app.app_context():
        with transaction():
            players = tuple(people.account_named(account.name).id for account in accounts)
            table_setup.set_up([table_setup.NewMatch(match_id, players, Rules(), 30, 120, is_rated=is_rated)])
            match = db.session.get_one(Match, match_id)
            match.shuffle.lock, match.shuffle.contributions = (
                {"pledges": [None] * 4, "seating": [list(match.players)]},
                [None] * 4,
            )
            key = shuffle.key(match.shuffle.id, match.shuffle.seed, match.shuffle.contributions)
            while (game := _played(key, chance)).result.winner != winner:
                pass
            match.ending, match.score, match.winner, _ = game.result
            match.transcript = [{"actions": deal.actions, "score": deal.score} for deal in game.deals]
            match.status, match.ended_at, match.is_unsettled = MatchStatus.FINISHED, clock.now, True
        settlement.settle(clock.now)
    return match_id


def _played(key, chance):
    game = Game.begin(Rules(), key)
    while legal := game.legal_actions:
        game = game.after(chance.choice(["pass"] * 3 + [*legal[:2]] if game.deal.phase == "auction" else legal))
    return game
