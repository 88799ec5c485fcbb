"""Shows an organiser all that a change will do, before it is made."""

from collections.abc import Iterator
from contextlib import contextmanager

from league.core.confirming import require_confirmation
from league.core.db import transaction
from league.core.locks import SITE, Scope
from league.tournaments import consequences
from league.tournaments.models import Pairing, Tournament


@contextmanager
def confirmed_transaction(
    tournament: Tournament, question: str, button: str, *always_told: str, apart_from: Pairing | None = None
) -> Iterator[None]:
    """With nothing to tell, it does not ask. A change to one match, ``apart_from``, needs only its tournament."""
    with transaction(Scope(tournament.id) if apart_from else SITE):
        before = consequences.state_of(tournament)
        yield
        if told := [*always_told, *consequences.since(before, tournament, apart_from=apart_from)]:
            require_confirmation(question, told, button)
