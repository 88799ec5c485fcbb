"""Showing an organiser what a change would void, before it is confirmed."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import g
from wtforms import Form

from league.core.db import find
from league.core.web import refusals_shown_on
from league.tournaments.models import Pairing
from league.tournaments.results.operations import VoidsLaterMatches


@contextmanager
def previewing(form: Form) -> Iterator[None]:
    with refusals_shown_on(form):
        try:
            yield
        except VoidsLaterMatches as refusal:
            g.preview = {"form": form, "voided": [find(Pairing, each) for each in refusal.details["matches"]]}
