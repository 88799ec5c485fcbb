"""Says exactly what an action will do, and does it only once that has been seen."""

from collections.abc import Sequence

from flask import request

from league.core import signing


class NeedsConfirmation(Exception):
    """Raised inside a transaction, it undoes the action, which was run only to see what it does."""

    def __init__(self, question: str, consequences: Sequence[str], button: str) -> None:
        super().__init__(question)
        self.question, self.consequences, self.button = question, consequences, button
        self.mark = signing.digest([question, *consequences])[:16]


def require_confirmation(question: str, consequences: Sequence[str], button: str) -> None:
    """The page sends the form again with a mark of what it showed. If that has changed since, it asks anew."""
    asking = NeedsConfirmation(question, consequences, button)
    if request.form.get("confirmed") != asking.mark:
        raise asking
