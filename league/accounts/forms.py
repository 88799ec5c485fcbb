from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from wtforms import BooleanField, EmailField, PasswordField, SelectField, StringField
from wtforms.validators import InputRequired, Length

from league.accounts import passwords
from league.accounts.credentials import ADDRESS_LENGTH
from league.accounts.people import USERNAME_LENGTH
from league.core.names import NAME_LENGTH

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


_AS_TYPED = {"autocorrect": "off", "spellcheck": "false"}


class PresentPasswordForm(FlaskForm):
    present = PasswordField(
        _l("Your present password"), [InputRequired()], render_kw={"autocomplete": "current-password"}
    )


class NewPasswordForm(FlaskForm):
    password = PasswordField(
        _l("New password"),
        [InputRequired(), Length(passwords.SHORTEST, passwords.LONGEST)],
        description=_l("At least 8 characters. Every other device and API token is signed out."),
        render_kw={"autocomplete": "new-password"},
    )


class ChangePasswordForm(PresentPasswordForm, NewPasswordForm):
    pass


class AddressForm(PresentPasswordForm):
    address = EmailField(
        _l("E-mail address"),
        [InputRequired(), Length(max=ADDRESS_LENGTH)],
        description=_l("Nobody else sees it. It is used once you have opened the link that we send to it."),
        render_kw={"autocomplete": "email"},
    )


class ForgottenForm(FlaskForm):
    who = StringField(
        _l("Username or e-mail address"),
        [InputRequired(), Length(max=ADDRESS_LENGTH)],
        render_kw={"autocomplete": "username", "autocapitalize": "none", **_AS_TYPED},
    )


class CodeForm(FlaskForm):
    code = StringField(
        _l("The code on your pass"),
        [InputRequired(), Length(max=NAME_LENGTH)],
        render_kw={"autocomplete": "off", "autocapitalize": "characters", "class": "pass-code", **_AS_TYPED},
    )
    is_own_phone = BooleanField(_l("This is my own phone: remember me"))


class GuestNameForm(FlaskForm):
    name = StringField(
        _l("Guest's name"), [InputRequired(), Length(max=NAME_LENGTH)], render_kw={"autocomplete": "off"}
    )


class MergeForm(FlaskForm):
    other = SelectField(_l("Is the same person as"), [InputRequired()], validate_choice=False)
