"""Saying what an action will do, and doing it only once that has been agreed to.

A button that asks first sends the field ``agreed``, empty. The page that answers sends it again with the mark of what
it listed, so a page that has gone out of date asks once more.
"""

import hashlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from flask import render_template, request
from flask_wtf import FlaskForm

from league.privacy.consequences import Question


@dataclass(eq=False)
class Unanswered(Exception):
    question: Question
    back_url: str
    fields: Mapping[str, object] = field(default_factory=dict)  # to be sent again
    form: FlaskForm | None = None


@contextmanager
def once_agreed(
    question: Question | None, back_url: str, fields: Mapping[str, object] | None = None, form: FlaskForm | None = None
) -> Iterator[None]:
    """Inside a transaction. The action is tried and undone, so that nobody is asked about what would be refused."""
    yield
    if question and request.form.get("agreed") not in (None, _mark(question)):
        raise Unanswered(question, back_url, fields or {}, form)


def page(asked: Unanswered) -> str:
    mark = _mark(asked.question)
    return render_template(
        "accounts/question.html",
        question=asked.question,
        back_url=asked.back_url,
        fields={**asked.fields, "agreed": mark},
        form=asked.form or FlaskForm(formdata=None),
        has_changed=request.form.get("agreed") not in (None, "", mark),
    )


def _mark(question: Question) -> str:
    return hashlib.sha256("\n".join(question.effects).encode()).hexdigest()
