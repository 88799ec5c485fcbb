"""The administrator's settings. Each form gives the values of the environment variables that it stands for."""

import os
import re
from email.utils import quote as quote_name
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flask_babel import gettext as _
from flask_babel import lazy_gettext as _l
from flask_wtf import FlaskForm
from flask_wtf.file import FileField, FileRequired
from wtforms import EmailField, PasswordField, SelectField, StringField
from wtforms.validators import InputRequired, Length, NumberRange, ValidationError

from league.accounts.credentials import checked_address
from league.core.config import ROOT, config, known_zones
from league.core.errors import Refusal
from league.core.names import checked_name
from league.core.web import WholeNumberField

SITE_NAME_LENGTH = 40
_IMPLICIT_TLS_PORT = 465


class SiteForm(FlaskForm):
    name = StringField(_l("The site's name"), [InputRequired()], default=lambda: config().name)
    zone = SelectField(
        _l("Time zone"),
        choices=lambda: [(zone, zone) for zone in sorted(known_zones())],
        default=lambda: config().zone.key,
        description=_l("For typed times and the weekly board. Matches that have a time keep their moment."),
    )

    def settings(self) -> dict[str, str]:
        name = checked_name(self.data["name"], SITE_NAME_LENGTH)
        return {"BATAK_SITE_NAME": name, "BATAK_TIMEZONE": self.data["zone"]}


class MailForm(FlaskForm):
    host = StringField(_l("Mail server (SMTP)"), [InputRequired()], render_kw={"placeholder": "smtp.example.org"})
    port = WholeNumberField(_l("Port"), [NumberRange(1, 65535)], default=587, description=_l("Usually 587 or 465."))
    username = StringField(_l("Username"), [Length(max=200)], render_kw={"autocomplete": "off"})
    password = PasswordField(
        _l("Password"),
        [Length(max=200)],
        description=_l("Many providers want an “app password” here. Left empty, the stored one stays."),
        render_kw={"autocomplete": "new-password"},
    )
    sender_address = EmailField(_l("Letters come from"), [InputRequired()])

    def validate_host(self, field: Any) -> None:
        if not re.fullmatch(r"[A-Za-z0-9-]{1,63}(\.[A-Za-z0-9-]{1,63})*", field.data.strip()):
            raise ValidationError(_("Write only the server's name, as in smtp.example.org."))

    def settings(self) -> dict[str, str]:
        host, port, stored = self.data["host"].strip().lower(), self.data["port"], config().smtp
        username, password = (self.data["username"] or "").strip(), self.data["password"] or ""
        if not password and stored and (stored.host, stored.username) == (host, username):
            password = stored.password  # which never goes to another server
        if not (username + password).isascii():
            raise Refusal("invalid", _("A mail server takes no Turkish letter in a username or password."))
        login = f"{quote(username, safe='')}:{quote(password, safe='')}@" if username else ""
        return {
            "BATAK_SMTP_URL": f"{'smtps' if port == _IMPLICIT_TLS_PORT else 'smtp'}://{login}{host}:{port}",
            "BATAK_MAIL_FROM": f'"{quote_name(config().name)}" <{checked_address(self.data["sender_address"])}>',
        }


class TestLetterForm(FlaskForm):
    to = EmailField(_l("Send a test letter to"), [InputRequired()])


class SecondFolderForm(FlaskForm):
    folder = StringField(
        _l("A second folder, such as a USB stick"),
        default=lambda: str(config().backup_folder or ""),
        description=_l("Its whole path, as in E:\\ or /media/stick. Leave it empty for none."),
    )

    def settings(self) -> dict[str, str]:
        typed = (self.data["folder"] or "").strip().strip('"')  # Explorer's "Copy as path" adds the quotes
        folder = Path(f"{typed}\\" if re.fullmatch("[A-Za-z]:", typed) else typed)
        if typed and not (folder.is_absolute() and os.path.isdir(folder)):  # noqa: PTH112  (Path's raises on a long name)
            raise Refusal("no_such_folder", _("There is no such folder. Plug the stick in, and check its letter."))
        if typed and any(folder.resolve().is_relative_to(own) for own in (ROOT, config().data)):
            raise Refusal("own_folder", _("That is inside the site's own folders. Choose one on another disk."))
        return {"BATAK_BACKUP_FOLDER": str(folder) if typed else ""}


class RestoreForm(FlaskForm):
    file = FileField(_l("A backup file"), [FileRequired()], render_kw={"accept": ".backup"})
