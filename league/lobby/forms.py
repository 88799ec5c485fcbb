from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, RadioField, StringField
from wtforms.validators import Length

from league.core.names import NAME_LENGTH
from league.core.web import options
from league.lobby.seating import Terms
from league.tables.rules_form import LengthForm, RulesForm

LISTED, BY_LINK = "listed", "link"


class QuickForm(LengthForm):
    is_rated = BooleanField(_l("Rated"), default=True, description=_l("Counts for Elo and çekirdek."))
    with_partner = BooleanField(_l("With my partner"), description=_l("The seat opposite you is kept."))


class TableForm(RulesForm, QuickForm):
    audience = RadioField(
        _l("Who may sit down"),
        choices=options({LISTED: _l("Anyone in the lobby"), BY_LINK: _l("Only those with the link")}),
        default=LISTED,
    )
    partner = StringField(
        _l("Your partner's username"),
        [Length(max=NAME_LENGTH)],
        description=_l("Leave it empty, and the seat is for whoever opens your link."),
    )
    is_relaxed = BooleanField(_l("Relaxed: 1 minute a move, 10 minutes in reserve"))
    has_stand_ins = BooleanField(
        _l("The computer plays for anyone whose time runs out"),
        description=_l("They can take their seat back. Otherwise their side loses on time."),
    )

    @property
    def terms(self) -> Terms:
        """The form offers other clocks only while the table is unrated."""
        is_listed = self.audience.data == LISTED
        if self.is_rated.data:
            return Terms(self.rules, True, is_listed)
        return Terms(self.rules, False, is_listed, self.is_relaxed.data, self.has_stand_ins.data)


class NameForm(FlaskForm):
    name = StringField(_l("Your name"), [Length(max=NAME_LENGTH)])
