"""Warns an organiser who types the name of an account that has not joined the club, which would make a guest."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from flask_babel import gettext as _

from league.accounts import clubs, people
from league.core.confirming import require_confirmation


@contextmanager
def warned_of(club_id: str, typed: Collection[str]) -> Iterator[None]:
    """Inside the transaction. It asks afterwards, so that a refusal comes first."""
    new = [name for name, named in clubs.look_up(club_id, typed).items() if named.kind == "new"]
    warnings = [
        _(
            "%(name)s has an account but is not a member of the club. This makes a separate guest of that name, "
            "whose matches that account cannot play.",
            name=account.name,
        )
        for account in filter(None, map(people.account_named, new))
    ]
    yield
    if warnings:
        advice = _("If you mean the account's owner, ask them to join on the club's page, then type the name again.")
        require_confirmation(_("Add a guest of the same name?"), [*warnings, advice], _("Add as a guest"))
