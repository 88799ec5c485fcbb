"""Someone who is banned or deleted keeps their results, and is given no new place."""

from flask_babel import gettext as _

from league.accounts.models import Person
from league.core.errors import Conflict


def require_eligible(*people: Person) -> None:
    for person in people:
        if person.is_deleted:
            raise Conflict("deleted", _("%(name)s has been deleted, and cannot play again.", name=person.name))
        if person.is_banned:
            raise banned(person.name)


def banned(name: str) -> Conflict:
    return Conflict("banned", _("The site's administrator has banned %(name)s.", name=name))
