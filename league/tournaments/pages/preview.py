"""Showing an organiser what a change would void, before it is confirmed."""

from collections.abc import Iterator
from contextlib import contextmanager

from flask import g
from wtforms import Form

from league.db import find
from league.tournaments.models import Pairing
from league.tournaments.results import VoidsLaterMatches
from league.web import refusals_shown_on


@contextmanager
def previewing(form: Form) -> Iterator[None]:
    with refusals_shown_on(form):
        try:
            yield
        except VoidsLaterMatches as refusal:
            g.preview = {"form": form, "voided": [find(Pairing, each) for each in refusal.details["matches"]]}
