import html
import re
from urllib.parse import urlsplit

import pytest
from sqlalchemy import update

from league.accounts import people
from league.accounts.models import Person
from league.core.db import db, transaction
from league.lobby.attendance import sweep
from league.tables.computer import driver as computer
from tests.support.pages import Visitor
from tests.support.sockets import InProcessSeat, sit_down

SWEEP_SECONDS = 30


class Player(Visitor):
    """Someone in the lobby, who may have a page open on a socket."""

    def __init__(self, app, account, sockets):
        super().__init__(app, account)
        self.app, self.account, self.sockets = app, account, sockets

    def open_table(self, **choices):
        return self.open("/lobby/new").submit(**choices).path

    def sit(self, room, number):
        return self.open(room).submit(f"/seats/{number}")

    def quick(self, deals=3, **choices):
        return self.open("/lobby").submit("/quick", deals=deals, **choices).path

    def socket(self, match=None):
        self.sockets.append(InProcessSeat(self.app, match, self.account, None if self.account else self.client))
        return self.sockets[-1]

    def follow(self, room=""):
        socket = self.socket()
        socket.ack = socket.call("lobby_follow", {"table": room.rpartition("/")[2]})
        return socket

    def seats(self, room):
        """What each of the room's four seats says."""
        chairs = re.findall(r'<div class="chair .*?</div>', self.open(room).response.text, re.DOTALL)
        return [" ".join(html.unescape(re.sub(r"<[^>]*>", " ", chair)).split()) for chair in chairs]

    @property
    def id(self):
        with self.app.app_context():
            return people.account_named(self.account.name).id

    @property
    def match(self):
        assert self.path.startswith("/tables/"), self.text
        return self.path.removeprefix("/tables/")

    def partner_link(self):
        return self.link("partner-link")

    def link(self, name="table-link"):
        link = urlsplit(re.search(rf'id="{name}" value="([^"]+)"', self.response.text)[1])
        return f"{link.path}?{link.query}"

    def change(self, **columns):
        with self.app.app_context(), transaction():
            db.session.execute(update(Person).where(Person.name == self.account.name).values(columns))


@pytest.fixture
def player(app, api):
    sockets = []
    yield lambda who=None: Player(app, who if hasattr(who, "token") else api.account(who), sockets)
    for socket in sockets:
        socket.close()


@pytest.fixture
def friend(app):
    """Someone with no account."""
    sockets = []
    yield lambda: Player(app, None, sockets)
    for socket in sockets:
        socket.close()


@pytest.fixture(autouse=True)
def _no_workers(monkeypatch):
    monkeypatch.setattr(computer, "warm_up", lambda: None)


@pytest.fixture
def resign(app, four):
    """The people sit down beside any computer players, and the first of them resigns. Gives their sockets."""

    def resigned(match, players=four):
        with app.app_context():
            computer.take_turn(match)
        seats = [each.socket(match) for each in players]
        sit_down(seats)
        assert seats[0].send("resign")["ok"]
        return seats

    return resigned


@pytest.fixture
def four(player):
    return [player(name) for name in ("Ayşe", "Burak", "Cemal", "Defne")]


@pytest.fixture
def start(four):
    """Seats the four in order, and gives their match's id."""

    def started(**choices):
        room = four[0].open_table(**choices)
        for number in (1, 2, 3):
            four[number].sit(room, number)
        assert four[3].path.startswith("/tables/")
        return four[3].path.rpartition("/")[2]

    return started


@pytest.fixture
def wait(app, clock):
    """Time passes with the lobby being swept; ``down`` first passes with the site not serving."""

    def swept():
        with app.app_context():
            sweep(clock.now)

    def waited(minutes=0, down=0):
        clock.pass_downtime(minutes=down)
        swept()
        for _ in range(int(60 * minutes / SWEEP_SECONDS)):
            clock.pass_time(seconds=SWEEP_SECONDS)
            swept()

    return waited
