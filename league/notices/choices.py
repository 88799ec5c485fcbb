"""What a person chooses about their notices, and about the number that their opponents may ring."""

import re
from typing import Any

from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, HiddenField, RadioField, SelectField, TelField
from wtforms.validators import Length, ValidationError

from league.core.config import known_zones
from league.core.languages import LANGUAGES
from league.core.names import tidy
from league.core.web import options

_HOURS = options({hour: f"{hour:02}:00" for hour in range(24)})
_TELEPHONE = re.compile(r"\+?(?:[ ()./-]*[0-9]){7,15}")


class ChoicesForm(FlaskForm):
    wants_reminders = BooleanField(_l("Send my notices by e-mail"))
    wants_fourths = BooleanField(
        _l("Tell me when an open table needs a fourth"), description=_l("At most once an hour.")
    )
    quiet_from = SelectField(_l("Quiet from"), choices=_HOURS, coerce=int)
    quiet_until = SelectField(_l("Quiet until"), choices=_HOURS, coerce=int)
    zone = HiddenField(filters=[lambda zone: zone if zone in known_zones() else None])  # the browser's own
    language = RadioField(_l("Language of my notices"), choices=options(LANGUAGES))
    telephone = TelField(
        _l("My telephone number (optional)"),
        [Length(max=30)],
        filters=[lambda typed: tidy(typed or "") or None],
        description=_l("Only your opponents of the week in a league see it, and only until that match is played."),
        render_kw={"autocomplete": "tel"},
    )

    def validate_telephone(self, field: Any) -> None:
        if field.data and not _TELEPHONE.fullmatch(field.data):
            raise ValidationError(_("Write the number in digits, as in 0532 123 45 67 or +49 170 1234567."))
