"""A round robin of weekly windows, and its players at their pages."""

from datetime import timedelta

from league.core.config import config
from league.notices import delivery, reminders
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, sit_down

WEEK_MINUTES = 7 * 24 * 60


class HomeLeague:
    def __init__(self, app, api, clock, size=4, event=None, **plan):
        self.app, self.api, self.clock, self._visitors = app, api, clock, {}
        weekly = {"first_round_at": clock.now.isoformat(), "round_every_minutes": WEEK_MINUTES, "timing": "window"}
        self.event = event or api.event(size, **weekly | plan)
        self.id = api.matches(self.event)[0]["id"]

    def match(self, match_id=None):
        return next(each for each in self.api.matches(self.event) if each["id"] == (match_id or self.id))

    def accounts(self, match_id=None):
        return self.event.seats(self.match(match_id))

    def visitor(self, account):
        if account.name not in self._visitors:
            self._visitors[account.name] = Visitor(self.app, account)
        return self._visitors[account.name]

    def page(self, seat, match_id=None):
        return self.visitor(self.accounts(match_id)[seat]).open(f"/matches/{match_id or self.id}")

    @property
    def desk(self):
        return self.visitor(self.event.organiser).open(f"/tournaments/{self.event.id}/desk")

    @property
    def log(self):
        return Visitor(self.app).open(f"/tournaments/{self.event.id}/log").text

    def card(self, account):
        return self.visitor(account).open("/next?next=/rules").text

    def notices(self, account):
        with self.app.app_context():
            reminders.write_due(self.clock.now)
            delivery.route(self.clock.now)
        return self.visitor(account).open("/notices").text.partition("How to play")[0]  # without the card at its foot

    def typed(self, **from_now):
        with self.app.app_context():
            return (self.clock.now + timedelta(**from_now)).astimezone(config().zone).strftime("%Y-%m-%dT%H:%M")

    def offer(self, seat, *hours_from_now, match_id=None):
        times = (self.typed(hours=hours) for hours in hours_from_now)
        fields = dict(zip(("propose-time", "propose-second", "propose-third"), times, strict=False))
        return self.page(seat, match_id).submit("/propose", fields)

    def agree(self, hours_from_now, match_id=None):
        self.offer(0, hours_from_now, match_id=match_id)
        return self.page(1, match_id).submit("/accept")

    def sockets(self, match_id=None, accounts=None):
        return [InProcessSeat(self.app, match_id or self.id, each) for each in accounts or self.accounts(match_id)]

    def play(self, match_id=None, accounts=None):
        """The second side resigns at once."""
        seats = self.sockets(match_id, accounts)
        sit_down(seats)
        assert seats[1].send("resign")["ok"]
        for seat in seats:
            seat.close()
