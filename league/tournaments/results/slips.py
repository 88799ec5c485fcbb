"""What a printed slip says beyond its pairing: who really sits there, and the QR code that leads to its report."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from flask import url_for
from flask_babel import gettext as _
from markupsafe import Markup
from sqlalchemy import select

from league.accounts.people import names_of
from league.core import qr, runtime
from league.core.db import db
from league.core.web import public_url
from league.tables.models import UNFINISHED, Match, MatchSeat
from league.tournaments.models import Pairing

MOST_CODES = 512  # on one page, which anyone may ask for


class Slip(NamedTuple):
    pairing: Pairing
    players: list[str]  # by seat
    code: Markup | None

    @property
    def lacks_code(self) -> bool:
        return self.code is None and _is_to_be_reported(self.pairing.match)


def of(pairings: Sequence[Pairing]) -> list[Slip]:
    """A code holds the match's public address and nothing else, so printing a slip gives no right to report."""
    matches = [each.match for each in pairings if each.match]
    seated = defaultdict(list)
    seats = select(MatchSeat.match_id, MatchSeat.person_id).where(MatchSeat.match_id.in_([each.id for each in matches]))
    for match_id, person_id in db.session.execute(seats.order_by(MatchSeat.number)):
        seated[match_id].append(person_id)
    names = names_of(person_id for players in seated.values() for person_id in players)
    to_report = [each.id for each in matches if _is_to_be_reported(each)][:MOST_CODES]
    links = {each: public_url(url_for("match.show", match_id=each, slip=1, _anchor="report")) for each in to_report}
    title = _("Scan to report the score")
    codes = runtime.off_loop(lambda: {match_id: qr.svg(link, title) for match_id, link in links.items()})
    return [
        Slip(each, [names[person_id] for person_id in seated[each.id]], codes.get(each.id))
        for each in pairings
        if each.match
    ]


def _is_to_be_reported(match: Match | None) -> bool:
    return match is not None and match.status in UNFINISHED and not match.shuffle_id
