"""The only way from a match to its open hands, and so the place where their secrecy is checked."""

from flask_babel import gettext as _

from engine import shuffle
from engine.cards import right_of
from engine.deal import Deal
from league.core.errors import Conflict
from league.tables.models import Match
from league.tables.secrecy import is_public


def deals_of(match: Match) -> list[Deal]:
    """Every deal that was begun, as far as it was played."""
    if not is_public(match):
        raise Conflict("not_over", _("The review opens when this match, and every match with its deals, has ended."))
    if not match.transcript or not match.shuffle:
        raise Conflict("no_deals", _("No cards were dealt on this site in this match, so there is nothing to review."))
    key = shuffle.key(match.shuffle.id, match.shuffle.seed, match.shuffle.contributions or ())
    first_dealer = shuffle.first_dealer(key)
    return [
        Deal.begin(right_of(first_dealer, earlier), shuffle.hands(key, earlier + 1), match.rules).after_all(
            told["actions"]
        )
        for earlier, told in enumerate(match.transcript)
    ]
