"""A league match that has a time."""

from datetime import timedelta

from league.accounts import people
from league.core.db import db, transaction
from league.tournaments.entries import lineup
from league.tournaments.models import Pairing
from league.tournaments.rounds import offers


class TimedMatch:
    def __init__(self, app, api, clock, size=2, **plan):
        self.app, self.api, self.clock = app, api, clock
        self.first_time = clock.now + timedelta(days=3)
        self.event = api.event(size, first_round_at=self.first_time.isoformat(), **plan)
        self.players = self.event.seats(self.match)

    @property
    def match(self):
        return self.api.matches(self.event, "pending", "ready", "playing")[0]

    def move(self, **from_now):
        when = self.clock.now + timedelta(**from_now)
        self._direct(lambda organiser, pairing: offers.set_time(organiser, pairing, when, self.clock.now))
        return when

    def substitute(self, leaving, coming):
        self._direct(
            lambda organiser, pairing: lineup.substitute_for_match(
                organiser, pairing, people.account_named(leaving.name), coming.name, self.clock.now
            )
        )

    def cancel(self):
        self.api.call(
            "DELETE", f"/tournaments/{self.event.id}/entries/{self.match['entries'][1]}", self.event.organiser
        )

    def _direct(self, deed):
        match_id = self.match["id"]
        with self.app.app_context(), transaction():
            deed(people.account_named(self.event.organiser.name), db.session.get_one(Pairing, match_id))
