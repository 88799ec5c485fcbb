from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import PasswordField, StringField
from wtforms.validators import InputRequired, Length

from league.accounts import passwords
from league.accounts.people import USERNAME_LENGTH
from league.names import NAME_LENGTH

_USERNAME = {"autocomplete": "username", "autocorrect": "off", "spellcheck": "false"}


class SignInForm(FlaskForm):
    username = StringField(_l("Username"), [InputRequired()], render_kw=_USERNAME)
    password = PasswordField(_l("Password"), [InputRequired()], render_kw={"autocomplete": "current-password"})


class SignUpForm(FlaskForm):
    username = StringField(
        _l("Username"),
        [InputRequired(), Length(max=USERNAME_LENGTH)],
        description=_l("Other players see this name. Your own name will do."),
        render_kw=_USERNAME,
    )
    password = PasswordField(
        _l("Password"),
        [InputRequired(), Length(passwords.SHORTEST, passwords.LONGEST)],
        description=_l("At least 8 characters. No e-mail address is needed."),
        render_kw={"autocomplete": "new-password"},
    )


class ClubForm(FlaskForm):
    name = StringField(_l("Club's name"), [InputRequired(), Length(max=NAME_LENGTH)])
