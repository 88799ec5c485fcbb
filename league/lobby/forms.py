from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, RadioField, StringField
from wtforms.validators import Length

from engine.rules import MATCH_LENGTHS
from league.core.names import NAME_LENGTH
from league.core.web import options
from league.lobby.seating import Terms

LISTED, BY_LINK = "listed", "link"


class QuickForm(FlaskForm):
    deals = RadioField(
        _l("Deals"), coerce=int, choices=options({deals: str(deals) for deals in MATCH_LENGTHS}), default=3
    )
    is_rated = BooleanField(_l("Rated"), default=True, description=_l("Counts for Elo and çekirdek."))
    with_partner = BooleanField(_l("With my partner"), description=_l("The seat opposite you is kept."))


class TableForm(QuickForm):
    audience = RadioField(
        _l("Who may sit down"),
        choices=options({LISTED: _l("Anyone in the lobby"), BY_LINK: _l("Only those with the link")}),
        default=LISTED,
    )
    raise_after_ruff = BooleanField(
        _l("Must beat after a ruff"),
        default=True,
        description=_l("Whoever follows suit must play higher if they can, even when the trick has been trumped."),
    )
    partner = StringField(
        _l("Your partner's username"),
        [Length(max=NAME_LENGTH)],
        description=_l("Leave it empty, and the seat is for whoever opens your link."),
    )

    @property
    def terms(self) -> Terms:
        return Terms(self.deals.data, self.raise_after_ruff.data, self.is_rated.data, self.audience.data == LISTED)
