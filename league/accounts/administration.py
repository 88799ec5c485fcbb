"""What the site's administrator may do to a person."""

from flask_babel import gettext as _

from league.accounts import guests, people, tokens
from league.accounts.models import Person
from league.core import mail
from league.core.errors import Conflict


def set_banned(actor: Person, person: Person, is_banned: bool) -> None:
    people.require_administrator(actor)
    if is_banned and person.is_administrator:
        raise Conflict("administrator", _("An administrator cannot be banned."))
    person.is_banned = is_banned
    if is_banned:
        tokens.revoke_all(person)
        mail.withdraw_all_to(person.id)
        guests.drop_offers(person)


def set_administrator(actor: Person, person: Person, is_administrator: bool) -> None:
    people.require_administrator(actor)
    if person.login is None or person.is_banned:
        raise Conflict("not_eligible", _("A guest or a banned account cannot be an administrator."))
    person.is_administrator = is_administrator
    if not people.site_has_administrator():
        raise Conflict("last_administrator", _("The site needs at least one administrator."))
