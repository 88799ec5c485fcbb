"""Fills a site with one of everything, for tests that visit every kind of page."""

from datetime import UTC, datetime
from random import Random

from tests.support.sockets import play, sit_down

HOSTILE = "<img src=x onerror=alert(1)>"
FIRST_NAMES = "Ayşe İbrahim Çağla Ömer Gül Irmak Can Oya Şükrü Nermin Halil Leyla Kâmil Sevim Yusuf Zehra"
SURNAMES = "Işık Öz Ünal Şen Güneş Ilgaz Karaosmanoğlu Çam"


def build(api, connect, text=None):
    """Returns the organiser, a player and the pages by kind. ``text`` replaces what users may type freely."""
    chance = Random(1)
    names = iter(chance.sample([f"{a} {b}" for a in FIRST_NAMES.split() for b in SURNAMES.split()], 128))
    organiser = api.account(next(names))
    club = api.call("POST", "/clubs", organiser, name=text or "Çınaraltı Kıraathanesi")["id"]

    def event(size, name, **plan):
        return api.event(size, name=text or name, names=names, organiser=organiser, club=club, **plan)

    def score(_match):
        return chance.randrange(-120, 260), chance.randrange(-120, 260)

    def play_rounds(tournament, count):
        for _ in range(count):
            for match in api.matches(tournament, "ready"):
                api.result(tournament, match, score(match))

    live = event(4, "Kış Kupası", latecomers="ask", move_seconds=3600)
    played, other = api.matches(live, "ready")
    seats = [connect(played["id"], account) for account in live.seats(played)]
    sit_down(seats)
    play(seats)
    api.result(live, other, score(other))
    api.result(live, other, score(other), reason=text or "Yazboz yanlış toplanmış")
    playing = api.matches(live, "ready")[0]
    seats = [connect(playing["id"], account) for account in live.seats(playing)]
    sit_down(seats)
    seats[1].send("call_director")

    bracket = event(7, "Yılbaşı Elemesi", format="double_elimination", play="paper", start=False)
    api.enter(bracket, text or "Koz Kırıldı", [text or next(names), next(names)])
    api.start(bracket)
    play_rounds(bracket, 2)
    swiss = event(7, "Cuma İsviçresi", format="swiss", rounds=3, play="paper")
    play_rounds(swiss, 3)
    groups = event(8, "Mahalleler Arası", format="groups", play="paper")
    play_rounds(groups, 2)
    opening = event(3, "Bahar Turnuvası", start=False, capacity=2, first_round_at="2036-03-21T17:00:00Z")

    weekly = {"first_round_at": datetime.now(UTC).isoformat(), "round_every_minutes": 7 * 24 * 60, "timing": "window"}
    league = event(4, "Evden Lig", own_substitutes=3, **weekly)

    plain = (
        "",
        "tournaments",
        "clubs",
        "clubs/new",
        "ratings",
        "boards/weekly",
        "guide",
        "guide/laptop",
        "sign-in",
        "sign-up",
        "verify",
    )
    plain += ("lobby", "lobby/new", "lobby/watch", "rules", "account", "pass", "forgotten-password")
    plain += ("practice", "verify/commitments", "verify/archives", "verify/aces", "notices", "notices/choices")
    pages = {path.replace("/", "-") or "home": f"/{path}" for path in plain}
    pages |= {
        f"club{tab.replace('/', '-')}": f"/clubs/{club}{tab}"
        for tab in ("", "/ratings", "/board", "/members", "/guests", "/fair-play")
    }
    pages |= {f"new-{kind}": f"/clubs/{club}/{kind}s/new?pairs=16&hours=3" for kind in ("tournament", "season")}
    tabs = ("", "/entries", "/crosstable", "/log", "/desk", "/times", "/hall", "/passes")
    pages |= {f"live{tab.replace('/', '-')}": f"/tournaments/{live.id}{tab}" for tab in tabs}
    prints = ("poster", "pairings", "slips", "standings", "bracket")
    pages |= {f"print-{name}": f"/tournaments/{bracket.id}/print/{name}" for name in prints}
    pages |= {
        "tv": f"/tournaments/{bracket.id}/tv",
        "roster": f"/tournaments/{opening.id}/roster",
        "profile": f"/players/{seats[0].join()['view']['players'][0]['id']}",
        "search": "/search?q=im",
        "verified-round": f"/verify?tournament={live.id}&round=1",
        "table": f"/tables/{playing['id']}",
        "open": f"/tournaments/{opening.id}",
        "bracket": f"/tournaments/{bracket.id}?path={bracket.entries[7]}",
        "swiss": f"/tournaments/{swiss.id}",
        "swiss-crosstable": f"/tournaments/{swiss.id}/crosstable",
        "groups": f"/tournaments/{groups.id}",
        "entry": f"/entries/{bracket.entries[7]}",
        "match-played": f"/matches/{played['id']}",
        "try-again": f"/matches/{played['id']}/review/again/1/20",
        "review-not-yet": f"/matches/{playing['id']}/review",
        "match-playing": f"/matches/{playing['id']}",
        "match-paper": f"/matches/{api.matches(groups, 'ready')[0]['id']}",
        "league-desk": f"/tournaments/{league.id}/desk",
        "match-in-a-window": f"/matches/{api.matches(league)[0]['id']}",
        "not-found": "/nowhere",
    }
    return organiser, live.seats(playing)[0], pages
