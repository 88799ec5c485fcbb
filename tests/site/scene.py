"""One club with one of everything that a rule names, each in a state in which the rule's request would succeed."""

from datetime import timedelta
from io import BytesIO

from sqlalchemy import select

from engine import shuffle
from league.accounts import passes, people, tokens
from league.accounts.models import Person, Purpose
from league.core.db import db, transaction
from league.core.times import rfc3339
from league.notices.push import subscriptions
from league.tournaments.models import Entry, Pairing, Substitution, Tournament
from league.tournaments.rounds import drafts
from tests.support.api import Event
from tests.support.pages import Visitor
from tests.support.pictures import picture
from tests.support.sockets import InProcessSeat, play, sit_down

_MEMBERS = ("entrant", "player", "banned", "opponent", "inviter", "seat0", "seat1", "seat2")


class Scene:
    """``ids`` fills the braces of a rule, and ``browsers`` and ``accounts`` hold each person's cookies and token."""

    def __init__(self, app, api, now):
        self.app, self.api, self.now, self.ids = app, api, now, {}
        self.accounts = {name: api.account(name) for name in ("administrator", "organiser", "rival")}
        self.ids["club"] = api.call("POST", "/clubs", self.accounts["organiser"], name="Çınaraltı")["id"]
        self.ids["empty_club"] = api.call("POST", "/clubs", self.accounts["rival"], name="Karşı Kahve")["id"]
        self.accounts |= {name: api.member(self.ids["club"], name) for name in _MEMBERS}
        self.browsers = {name: Visitor(app, each) for name, each in self.accounts.items()}
        with app.app_context():
            subscriptions.site_key()
            self.ids |= {name: people.account_named(name).id for name in self.accounts}
        for arrange in (self.lobby, self.running_events, self.live_tables, self.open_events, self.seasons, self.people):
            arrange()
        self.by("organiser", "/clubs/{club}/settings/logo", file=(BytesIO(picture()), "logo.png"))
        saved = api.call("POST", f"/tournaments/{self.ids['swiss']}/rule-set", self.accounts["organiser"], name="Salı")
        self.ids["rule_set"] = saved["id"]

    def by(self, name, path, /, **fields):
        """Returns the last part of the address that it leads to."""
        answer = self.browsers[name].force(path.format(**self.ids), **fields)
        assert answer.status == 302, (path, answer.text)
        return answer.response.location.rpartition("/")[2]

    def row_id(self, model, **having):
        with self.app.app_context():
            return db.session.scalar(select(model.id).filter_by(**having))

    def event(self, name, *pairs, start=True, beyond_the_api=(), **plan):
        """A pair that is given as ``None`` is two guests."""
        event = self.api.event(0, start=False, organiser=self.accounts["organiser"], club=self.ids["club"], **plan)
        self.ids[name] = event.id
        with self.app.app_context(), transaction():
            tournament = db.session.get_one(Tournament, event.id)
            tournament.stored_plan = tournament.stored_plan | dict(beyond_the_api)
        for number, pair in enumerate(pairs):
            self.api.enter(event, "", pair or [f"{name} {number}{letter}" for letter in "ab"])
        if start:
            self.api.start(event)
        return event

    def match_of(self, event, place=0):
        return next(each["id"] for each in self.api.matches(event) if event.entries[place] in each["entries"])

    def seated(self, match, *names):
        seats = [InProcessSeat(self.app, match, self.accounts[name]) for name in names]
        sit_down(seats)
        return seats

    def lobby(self):
        four = ("player", "seat0", "seat1", "banned")
        self.ids["room"] = self.by("player", "/lobby/new", is_rated="y")
        for number, name in enumerate(four[1:], 1):
            self.ids["casual"] = self.by(name, f"/lobby/{{room}}/seats/{number}")
        seats = self.seated(self.ids["casual"], *four)
        play(seats, until=lambda view: view["deal"] == 2)
        seats[0].send("resign")
        self.ids["room"] = self.by("player", "/lobby/new", with_partner="y")
        self.browsers["practiser"] = Visitor(self.app)
        self.ids["practice"] = self.by("practiser", "/practice")

    def live_tables(self):
        four = ["seat0", "seat1", "seat2", "banned"]
        self.ids["finished"] = self.match_of(self.event("over", four[::2], four[1::2]))
        self.seated(self.ids["finished"], *four)[0].send("resign")
        self.ids["playing"] = self.match_of(self.event("live", four[::2], four[1::2]))
        self.seats = self.seated(self.ids["playing"], *four)
        first, view = self.seats[0], play(self.seats, until=lambda _view: not self.seats[3].view["legal"])
        self.ids |= {"version": view["version"], "contribution": first.contribution}
        self.ids["pledge"] = shuffle.pledge(first.shuffle["id"], 0, first.contribution)
        self.ids["ready"] = self.match_of(self.event("waiting", None, None, latecomers="ask", sit_down_seconds=60))
        self.ids["paused"] = self.match_of(self.event("paused_event", None, None))
        self.by("organiser", "/tournaments/{paused_event}/desk/pause")
        self.event("duplicate", None, None, None, None, duplicate=True)

    def running_events(self):
        ours, theirs = ["entrant", "banned"], ["opponent", "inviter"]
        swiss = self.event("swiss", ["entrant", "Ortak"], None, theirs, None, format="swiss", rounds=3, play="paper")
        self.ids |= {"entry": swiss.entries[0], "withdrawn": swiss.entries[1], "paper": self.match_of(swiss)}
        self.by("organiser", "/entries/{withdrawn}/withdraw")
        self.by("opponent", "/matches/{paper}/call")
        self.by("opponent", "/matches/{paper}/report", **{"report-first": 30, "report-second": 40})
        weekly = {"first_round_at": rfc3339(self.now + timedelta(days=3)), "round_every_minutes": 7 * 24 * 60}
        self.ids["fixture"] = self.match_of(self.event("league", ours, theirs, **weekly))
        self.by("opponent", "/matches/{fixture}/propose", **{"propose-time": "2026-12-28T20:00"})
        drafted = self.event("drafted", None, None, None, None, beyond_the_api={"review_pairings": True})
        self.ids["first_drafted"], self.ids["second_drafted"], *_ = drafted.entries
        with self.app.app_context():
            self.ids["mark"] = drafts.mark(db.session.get_one(Tournament, drafted.id))
            self.ids["proposed_time"] = rfc3339(db.session.get_one(Pairing, self.ids["fixture"]).offers[0].time)
        lapsed = weekly | {"first_round_at": rfc3339(self.now - timedelta(days=8)), "timing": "window"}
        self.ids["window"] = self.match_of(self.event("home", ours, theirs, own_substitutes=1, **lapsed))
        self.by(
            "entrant",
            "/matches/{window}/reserve",
            **{"reserve-leaving": self.ids["entrant"], "reserve-coming": "player"},
        )
        self.ids["play_for"] = self.row_id(Substitution)

    def open_events(self):
        self.ids["unseeded"] = self.event("open", None, None, start=False, play="paper").entries[0]
        self.event("cancelled", start=False)
        self.by("organiser", "/tournaments/{cancelled}/cancel", **{"cancel-reason": "Kar yağdı"})
        self.ids["entered_guest"] = self.row_id(Person, name="open 0a")
        strict = {"needs_approval": True, "check_in_opens_at": self.now.isoformat()}
        event = self.event("strict", start=False, beyond_the_api=strict)
        self.by("entrant", "/tournaments/{strict}/join", **{"join-partner": "banned"})
        self.ids["application"] = self.row_id(Entry, tournament_id=event.id)
        self.by("banned", "/entries/{application}/accept")
        self.by("seat0", "/tournaments/{strict}/join", **{"join-partner": "seat1"})
        self.ids["approvable"] = self.row_id(Entry, invited_id=self.ids["seat1"])
        self.by("seat1", "/entries/{approvable}/accept")
        self.by("inviter", "/tournaments/{strict}/join", **{"join-partner": "player"})
        self.ids["invitation"] = self.row_id(Entry, invited_id=self.ids["player"])

    def seasons(self):
        outline = {"name": "Güz", "starts_on": "2026-09-01", "ends_on": "2027-01-31", "divisions": 1, "movers": 1}
        outline["first_round_at"] = "2026-12-23T12:00"
        for name in ("season", "past_season"):
            self.ids[name] = self.by("organiser", "/clubs/{club}/seasons/new", play="paper", **outline)
            division_id = self.row_id(Tournament, season_id=self.ids[name])
            division = Event(division_id, self.ids["club"], self.accounts["organiser"], [], {})
            for pair in "12":
                self.api.enter(division, "", [f"{name} {pair}{letter}" for letter in "ab"])
        self.api.start(division)
        self.api.play_out(division)

    def people(self):
        for name in ("guest", "offered"):
            self.ids[name] = self.by("organiser", "/clubs/{club}/guests", name=name)
        self.by("organiser", "/guests/{offered}/merge", **{"merge-other": self.ids["player"]})
        self.by("organiser", "/clubs/{club}/organisers/{banned}", organiser="yes")
        with self.app.app_context(), transaction():
            player, organiser, day = *map(people.account_named, ("player", "organiser")), timedelta(days=1)
            people.account_named("administrator").is_administrator, player.email = True, "player@example.org"
            (self.ids["code"],) = passes.issue(organiser, self.ids["club"], {self.ids["guest"]: 1}, self.now).values()
            self.ids["setup_secret"] = tokens.issue(Purpose.SETUP, None, self.now)
            self.ids["reset_secret"] = tokens.issue_link(Purpose.RESET, player, self.now, day)
            self.ids["address_secret"] = tokens.issue_link(Purpose.EMAIL, player, self.now, day, email="a@example.org")
        self.browsers |= {"guest": Visitor(self.app), "visitor": Visitor(self.app)}
        self.by("guest", "/pass", code=self.ids["code"])
        self.by("administrator", "/people/{banned}/ban", to="yes")
