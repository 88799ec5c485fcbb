"""Says exactly what an action will do, and does it only once that has been seen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from flask import request

from league.core import signing


class Question(NamedTuple):
    title: str
    effects: Sequence[str]
    button: str
    is_harsh: bool = True

    @property
    def mark(self) -> str:
        """The page sends its form again with this. If the effects have changed since, it asks anew."""
        return signing.digest([self.title, *self.effects])[:16]

    @property
    def is_confirmed(self) -> bool:
        return request.form.get("confirmed") == self.mark


class NeedsConfirmation(Exception):
    """Raised inside a transaction, it undoes the action, which was run only to see what it does."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.title)
        self.question = question


def require_confirmation(title: str, effects: Sequence[str], button: str, is_harsh: bool = True) -> None:
    if not (question := Question(title, effects, button, is_harsh)).is_confirmed:
        raise NeedsConfirmation(question)


@contextmanager
def once_confirmed(question: Question | None) -> Iterator[None]:
    """Inside a transaction. The action is tried first, so that nobody is asked about what would be refused."""
    yield
    if question:
        require_confirmation(*question)
