"""What a dishonest organiser might make the server do to the player in seat 0.

A cheat may change what the cards are dealt from, seat 0's views, the shuffle as the table is told it, and the archive.
Whatever it changes is signed again with the site's real key.
"""

from engine import shuffle
from engine.cards import DECK
from engine.match import Game
from engine.rules import Rules
from league.core.signing import digest

CHOSEN = "c" * 64


class Cheat:
    def __init__(self, signer):
        self.signer = signer

    def dealt_from(self, seed, contributions):
        return seed, contributions

    def view(self, view):
        pass

    def shuffle(self, told):
        pass

    def archive(self, archive, revealed, match):
        """A cheat that only deals from other values publishes them, since the play must fit."""

    def sign_lock(self, told):
        text = shuffle.lock_text(told["id"], told["commitment"], digest(told["seating"]), told["pledges"])
        told["signature"] = self.signer.sign(text)


class Honest(Cheat):
    pass


class SwapsTheSeed(Cheat):
    def dealt_from(self, seed, contributions):
        return CHOSEN, contributions


class SwapsTheSeedAndItsCommitment(SwapsTheSeed):
    def archive(self, archive, revealed, match):
        revealed["commitment"] = shuffle.commitment(revealed["id"], CHOSEN)


class SwapsTheSeedBeforeTheLock(Cheat):
    def shuffle(self, told):
        if "signature" not in told:
            told["commitment"] = shuffle.commitment(told["id"], CHOSEN)


class ReplacesAContribution(Cheat):
    def dealt_from(self, seed, contributions):
        return seed, [CHOSEN, *contributions[1:]]


class LocksAnotherPledge(Cheat):
    def shuffle(self, told):
        if "signature" in told:
            told["pledges"][0] = shuffle.pledge(told["id"], 0, CHOSEN)
            self.sign_lock(told)


class DropsAContributionQuietly(Cheat):
    def dealt_from(self, seed, contributions):
        return seed, [None, *contributions[1:]]


class DropsAContribution(DropsAContributionQuietly):
    def shuffle(self, told):
        if "signature" in told:
            told["missing"] = [0]


class SendsASecondLock(Cheat):
    """Having seen seat 0's contribution, it picks another for its accomplice."""

    def dealt_from(self, seed, contributions):
        return seed, [contributions[0], CHOSEN, *contributions[2:]]

    def shuffle(self, told):
        if "signature" in told and 0 not in told["missing"]:
            told["pledges"][1] = shuffle.pledge(told["id"], 1, CHOSEN)
            self.sign_lock(told)

    def archive(self, archive, revealed, match):
        revealed["pledges"][1] = shuffle.pledge(revealed["id"], 1, CHOSEN)


class LeavesTheLockUnsigned(Cheat):
    def shuffle(self, told):
        if "signature" in told:
            told["signature"] = self.signer.sign("something else")


class SendsNoLock(Cheat):
    def shuffle(self, told):
        told.pop("signature", None)


class LocksOtherSeats(Cheat):
    def shuffle(self, told):
        if "signature" in told:
            told["seating"][0]["players"].reverse()
            self.sign_lock(told)


class MovesThePlayersOnceItSeesTheCards(Cheat):
    def view(self, view):
        if view["dealer"] is not None:
            view["seat"] = 3

    def archive(self, archive, revealed, match):
        match["players"].reverse()


class ShowsAnotherHand(Cheat):
    def view(self, view):
        if view["hand"]:
            view["hand"][0] = next(card for card in DECK if card not in view["hand"])


class ChangesTheHandInMidDeal(ShowsAnotherHand):
    def view(self, view):
        if view["actions"]:
            super().view(view)


class PublishesOtherLegalPlay(Cheat):
    def archive(self, archive, revealed, match):
        *earlier, last = actions = match["deals"][0]["actions"]
        key = shuffle.key(revealed["id"], revealed["seed"], revealed["contributions"])
        game = Game.begin(Rules(**match["rules"]), key)
        for action in earlier:
            game = game.after(action)
        actions[-1] = next(action for action in game.legal_actions if action != last)


class TakesAMoveBack(Cheat):
    def view(self, view):
        if view["result"]:
            view |= {"actions": view["actions"][:-1], "notice": "undo"}

    def archive(self, archive, revealed, match):
        match["deals"][0]["actions"].pop()


class PublishesAFalseResignation(Cheat):
    def archive(self, archive, revealed, match):
        match |= {"loser_seat": 0, "winner": 1}


class AnnouncesAFalseResignation(PublishesAFalseResignation):
    def view(self, view):
        if view["result"]:
            view["result"] |= {"loser_seat": 0, "winner": 1}


class TellsThreeLiesThatNoArchiveShows(DropsAContributionQuietly, ChangesTheHandInMidDeal, AnnouncesAFalseResignation):
    def view(self, view):
        ChangesTheHandInMidDeal.view(self, view)
        AnnouncesAFalseResignation.view(self, view)


class PublishesAnotherScore(Cheat):
    def archive(self, archive, revealed, match):
        match["score"] = [0, 80]


class ShowsAnotherScore(Cheat):
    def view(self, view):
        if view["result"]:
            view["result"]["score"] = [0, 80]


class LeavesTheMatchOut(Cheat):
    def archive(self, archive, revealed, match):
        archive |= {"shuffles": [], "matches": []}


class RewritesTheRound(Cheat):
    def archive(self, archive, revealed, match):
        if archive["chain"]:
            match["ruling"] = {"winner": 1, "score": [0, 80]}
