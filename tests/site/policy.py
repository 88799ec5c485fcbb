"""Who may do what: a rule for every route and every socket event. Whoever a rule does not name must be refused.

The names in braces are things in ``scene.py``, all of one club. A rule's fields make a request that would succeed.
"""

from typing import NamedTuple

from tests.support.api import PASSWORD
from tests.support.pictures import picture

ADMINISTRATOR = {"administrator"}
ORGANISER = {"organiser"}
ENTRANT = {"entrant"}  # plays in the entries and matches that the rules name
PLAYER = {"player"}  # a member who plays in none of them, but at the casual tables
RIVAL = {"another club's organiser"}  # of the one that is empty
ACCOUNTS = ADMINISTRATOR | ORGANISER | ENTRANT | PLAYER | RIVAL
GUEST = {"guest with a pass"}
SIGNED_IN = ACCOUNTS | GUEST
PRACTISER = {"visitor who practises"}
# The banned user was an organiser, the entrant's partner and at the live table, and still sends a cookie and a token.
ANYONE = SIGNED_IN | PRACTISER | {"visitor", "banned user"}
SEATED = {"seat 0", "seat 1", "seat 2"}  # at the live table
NOBODY = set()


class Rule(NamedTuple):
    who: set
    request: str
    fields: dict
    refusal: int | None = None  # where others get something else than 401, 403 or the sign-in page
    stores: bool | None = True  # whether a request other than a GET changes something; None if it needs a real server


def get(who, *paths):
    return [Rule(who, f"GET {path}", {}) for path in paths]


def send(who, request, prefix="", /, refusal=None, stores=True, **fields):
    named = {f"{prefix}-{name}" if prefix else name: value for name, value in fields.items()}
    return [Rule(who, request, named, refusal, stores)]


def post(who, path, prefix="", /, **more):
    return send(who, f"POST {path}", prefix, **more)


def form(who, path, /, **more):
    return get(who, path) + post(who, path, **more)


NEWCOMER = {"username": "yeni", "password": PASSWORD}
LATER = "2026-12-29T20:00"
BROWSER_KEYS = {  # of the example in RFC 8291
    "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    "auth": "BTBZMqHH6r4Tts7J_aSIgg",
}
SEASON = {"name": "Bahar", "starts_on": "2027-03-01", "ends_on": "2027-06-01", "divisions": 1, "movers": 1}

SITE = [
    *get(
        ANYONE,
        "/",
        "/guide",
        "/guide/laptop",
        "/rules",
        "/language/(tr|en)",
        "/search?q=a",
        "/manifest.webmanifest",
        "/healthz",
    ),
    *get(ANYONE, "/static/icon.svg", "/ratings", "/boards/weekly", "/boards/weekly/2026-W52"),
    *get(ANYONE, "/players/{player}", "/players/{player}/(matches|titles|podiums|clubs|aces)"),
    *get(ANYONE, "/verify", "/verify/(batak-verify.html|commitments|archives|aces)", "/tables/{playing}"),
    *get(ANYONE, "/tables/{casual}/news"),
    *get(ANYONE, "/matches/{casual}/review", "/people/{player}/calendar.ics"),
    *form(ANYONE, "/matches/{casual}/review/analysis"),
    *get(ANYONE, "/matches/{casual}/review/again/1/0"),
    *post(ANYONE, "/matches/{casual}/review/analysis/again/1/0", stores=False, moves="pass"),
    *post(SIGNED_IN, "/players/accuracy"),
    *form(ORGANISER, "/clubs/{club}/fair-play"),
    *form(ANYONE, "/practice"),
    *get(ANYONE, "/next"),
    *post(SIGNED_IN, "/next/dismiss", key="gone", stores=False),
    *get(ADMINISTRATOR, "/metrics", "/people", "/lobby/matches"),
    *post(ADMINISTRATOR, "/people/{player}/(ban|administrator|reset)", to="yes"),
    *get(ADMINISTRATOR, "/backups", "/administration", "/administration/network"),
    *post(ADMINISTRATOR, "/administration/site", "site", name="Çınaraltı", zone="Europe/Berlin"),
    *post(ADMINISTRATOR, "/administration/mail", "mail", host="localhost", port=25, sender_address="a@example.org"),
    *post(ADMINISTRATOR, "/administration/(folder|mail/off)"),
    *post(ADMINISTRATOR, "/administration/(mail/try|restore/discard)", stores=False),
    *post(ADMINISTRATOR, "/administration/(network|restore|restore/accept|stop)", stores=None),
    *post(ADMINISTRATOR, "/backups/(now|download)", present=PASSWORD, stores=False),
    *post(ADMINISTRATOR, "/lobby/matches/{casual}/annul"),
    *post(ADMINISTRATOR, "/matches/{finished}/annul", "annul", reason="Hile"),
]
PEOPLE = [
    *form(ANYONE, "/sign-up", **NEWCOMER),
    *form(ANYONE, "/sign-in", username="player", password=PASSWORD),
    *post(ANYONE, "/sign-out"),
    *post(ACCOUNTS, "/account/(devices|tokens)/revoke", token="gone", stores=False),
    *post(ACCOUNTS, "/account/devices/revoke-others", stores=False),
    *post(ACCOUNTS, "/account/tokens/revoke-others"),
    *form(ANYONE, "/forgotten-password", who="player"),
    # The secret in the address or the form is the right.
    *form(ANYONE, "/reset/{reset_secret}", password=PASSWORD),
    *form(ANYONE, "/confirm-address/{address_secret}"),
    *form(ANYONE, "/pass", code="{code}"),
    *get(ANYONE, "/pass/{code}"),
    *form(ANYONE - GUEST, "/setup/{setup_secret}", **NEWCOMER),
    *get(SIGNED_IN, "/account", "/account/export.json"),
    *form(SIGNED_IN, "/account/claim", **NEWCOMER),
    *post(ACCOUNTS, "/account/password", "password", present=PASSWORD, password="another horse"),
    *post(ACCOUNTS, "/account/address", "address", present=PASSWORD, address="yeni@example.org"),
    *post(ACCOUNTS, "/account/address/remove"),
    *get(SIGNED_IN, "/notices"),
    *form(SIGNED_IN, "/notices/choices", language="en", quiet_from=22, quiet_until=9),
    *post(SIGNED_IN, "/notices/choices/subscribe", endpoint="https://fcm.googleapis.com/fcm/send/a", **BROWSER_KEYS),
    *post(SIGNED_IN, "/notices/choices/unsubscribe"),
    *post(SIGNED_IN, "/notices/choices/try"),
    *get(ACCOUNTS, "/account/delete"),
    *post(ACCOUNTS, "/account/delete", "delete", present=PASSWORD),
    *post(PLAYER, "/account/guests/{offered}/(accept|decline)", refusal=404),
]
CLUBS = [
    *get(ANYONE, "/clubs", "/clubs/{club}", "/clubs/{club}/(ratings|members|board)", "/clubs/{club}/board/2026-W52"),
    *get(SIGNED_IN, "/clubs/new"),
    *post(ACCOUNTS, "/clubs/new", name="Yeni Kulüp"),
    *post(SIGNED_IN, "/clubs/{club}/members"),
    *post(ORGANISER, "/clubs/{club}/organisers/{player}", organiser="yes"),
    *form(ORGANISER, "/clubs/{club}/settings", name="Yeni Ad"),
    *post(RIVAL, "/clubs/{empty_club}/delete"),
    *form(ORGANISER, "/clubs/{club}/guests", name="Yeni Misafir"),
    *get(ORGANISER, "/guests/{guest}"),
    *post(ORGANISER, "/guests/{guest}/name", "rename", name="Yeni Ad"),
    *post(ORGANISER, "/guests/{guest}/merge", "merge", other="{offered}"),
    *post(ORGANISER, "/guests/{offered}/merge/withdraw"),
    *post(ORGANISER, "/guests/{guest}/delete"),
    *post(ORGANISER, "/guests/{guest}/pass", **{"{guest}": 2}),
    *get(ANYONE, "/seasons/{season}"),
    *form(ORGANISER, "/clubs/{club}/seasons/new", first_round_at="2027-03-02T20:00", **SEASON),
    *post(ORGANISER, "/seasons/{season}/start"),
    *form(ORGANISER, "/seasons/{past_season}/next", first_round_at="2027-03-02T20:00", **SEASON),
]
REGULATIONS = [
    *get(ANYONE, "/clubs/{club}/logo.png", "/tournaments/{swiss}/embed", "/tournaments/{swiss}/print/regulation"),
    *post(ORGANISER, "/clubs/{club}/settings/logo", file=picture("navy")),
    *post(ORGANISER, "/clubs/{club}/settings/logo/remove"),
    *post(ORGANISER, "/api/v1/clubs/{club}/logo", file=picture("navy")),
    *send(ORGANISER, "DELETE /api/v1/clubs/{club}/logo"),
    *form(ORGANISER, "/tournaments/{swiss}/about", venue="Çınaraltı"),
    *form(ORGANISER, "/tournaments/{swiss}/private", **{"was-note-{entry}": "", "note-{entry}": "Geç gelecek"}),
    *get(ORGANISER, "/api/v1/tournaments/{swiss}/private", "/api/v1/clubs/{club}/rule-sets"),
    *send(ORGANISER, "PATCH /api/v1/tournaments/{swiss}/private/{entry}", note="Geç gelecek"),
    *form(ORGANISER, "/tournaments/{over}/stages", purpose="title", name="Final", first=1, last=2, format="knockout"),
    *post(ORGANISER, "/api/v1/tournaments/{over}/stages", name="Final", format="knockout", places=[1, 2]),
    *post(ORGANISER, "/entries/{entry}/adjust", "adjust", kind="penalty", points=1, reason="Geç kaldı"),
    *post(ORGANISER, "/api/v1/tournaments/{swiss}/adjustments", entry="{entry}", points=-1, reason="Geç kaldı"),
    *post(ORGANISER, "/(api/v1/|)tournaments/{swiss}/copy"),
    *form(ORGANISER, "/tournaments/{swiss}/rule-set", name="Cuma"),
    *post(ORGANISER, "/api/v1/tournaments/{swiss}/rule-set", name="Cuma"),
    *post(ORGANISER, "/clubs/{club}/rule-sets/{rule_set}/delete"),
    *send(ORGANISER, "DELETE /api/v1/clubs/{club}/rule-sets/{rule_set}"),
]
LOBBY = [
    *get(ANYONE, "/lobby", "/lobby/watch", "/lobby/{room}"),
    *form(ACCOUNTS, "/lobby/new"),
    *post(ACCOUNTS, "/lobby/quick"),
    *post(ACCOUNTS, "/lobby/{room}/seats/1"),
    *post(
        ANYONE, "/lobby/{room}", name="Cemil", stores=False
    ),  # it is listed, so without its key nobody sits down by name
    *post(PLAYER, "/lobby/{room}/agree", stakes="rated", refusal=409),
    *post(PLAYER, "/lobby/{room}/computers", level="easy", refusal=409),
    *post(PLAYER, "/lobby/{room}/computers/remove", refusal=409, stores=False),
    *post(SIGNED_IN, "/lobby/leave"),
    *post(PLAYER, "/lobby/{room}/partner", partner="organiser", refusal=409),
    *post(PLAYER, "/lobby/{room}/release/2"),
    *post(PLAYER, "/lobby/matches/{casual}/rematch"),
]
TOURNAMENTS = [
    *get(ANYONE, "/tournaments", "/tournaments/{swiss}", "/j/{swiss}", "/tournaments/{duplicate}/rounds/1/traveller"),
    *get(ANYONE, "/tournaments/{swiss}/(entries|crosstable|log|hall|tv|aces|calendar.ics|standings.png)"),
    *get(ANYONE, "/tournaments/{swiss}/print/(poster|pairings|names|slips|standings|bracket)"),
    *get(ANYONE, "/tournaments/{swiss}/export/(standings|matches|entries).(csv|xlsx|json)"),
    *form(ORGANISER, "/clubs/{club}/tournaments/new", name="Yeni Kupa"),
    *form(ORGANISER, "/tournaments/{open}/settings", name="Yeni Ad", play="paper"),
    *post(ORGANISER, "/tournaments/{open}/entries", "entry", first="Ali", second="Veli"),
    *form(ORGANISER, "/tournaments/{open}/roster", text="Ali,Veli", stores=False),
    *post(ORGANISER, "/tournaments/{open}/roster/confirm", list="QWxpLFZlbGk="),
    *form(ORGANISER, "/tournaments/{open}/passes", **{"{entered_guest}": 1}),
    *post(ORGANISER, "/tournaments/{open}/start"),
    *form(ORGANISER, "/tournaments/{drafted}/draft", one="{first_drafted}", other="{second_drafted}"),
    *post(ORGANISER, "/tournaments/{drafted}/draft/publish", mark="{mark}"),
    *form(ORGANISER, "/tournaments/{swiss}/times", round=2, time=LATER),
    *form(ORGANISER, "/tournaments/{swiss}/grid", **{"first-{paper}": 30, "second-{paper}": 40}),
    *form(ORGANISER, "/tournaments/{swiss}/desk", text="Çay molası"),
    *post(ORGANISER, "/tournaments/{swiss}/desk/clear", line=0, stores=False),
    *post(ORGANISER, "/tournaments/{swiss}/desk/pause"),
    *post(ORGANISER, "/tournaments/{paused_event}/desk/resume"),
]
ENTRIES = [
    *get(ANYONE, "/entries/{entry}"),
    *post(SIGNED_IN, "/tournaments/{open}/join"),
    *post(PLAYER, "/entries/{invitation}/accept"),
    *post(PLAYER, "/entries/{invitation}/decline", refusal=302),  # others have no invitation, so nothing happens
    *post(ENTRANT | ORGANISER, "/entries/{application}/check_in"),
    *post(ENTRANT | ORGANISER, "/entries/{entry}/withdraw"),
    *post(ENTRANT | ORGANISER, "/entries/{entry}/bye", "bye", round=2),
    *post(ORGANISER, "/entries/{approvable}/approve"),
    *post(ORGANISER, "/entries/{unseeded}/seed", place=2),
    *post(ORGANISER, "/entries/{entry}/phones"),
    *post(ORGANISER, "/entries/{entry}/disqualify", "disqualify", reason="Hile"),
    *post(ORGANISER, "/entries/{entry}/substitute", "substitute", leaving="{entrant}", coming="Yedek"),
    *post(ORGANISER, "/entries/{withdrawn}/come_back"),
    *post(ORGANISER, "/entries/{withdrawn}/reinstate", "reinstate", reason="Yanlışlık"),
    *post(ORGANISER, "/entries/{entry}/name", "rename", name="Yeni ad"),
    *post(ORGANISER, "/tournaments/{swiss}/finish", "finish", reason="Salon kapandı"),
    *post(ORGANISER, "/tournaments/{swiss}/cancel", "cancel", reason="Salon kapandı"),
    *post(ORGANISER, "/tournaments/{league}/(unstart|delete)"),
    *post(ORGANISER, "/tournaments/{cancelled}/reopen"),
    *form(ORGANISER, "/seasons/{season}/settings", **SEASON),
    *post(ORGANISER, "/seasons/{season}/delete"),
    *send(ORGANISER, "PATCH /api/v1/seasons/{season}", name="Bahar"),
    *send(ORGANISER, "DELETE /api/v1/seasons/{season}"),
    *post(ORGANISER, "/api/v1/tournaments/{swiss}/(finish|cancel)", reason="Salon kapandı"),
    *post(ORGANISER, "/api/v1/tournaments/{league}/unstart"),
    *post(ORGANISER, "/api/v1/tournaments/{cancelled}/reopen"),
    *post(ORGANISER, "/api/v1/tournaments/{swiss}/entries/{withdrawn}/reinstate", reason="Yanlışlık"),
    *send(ORGANISER, "PATCH /api/v1/tournaments/{swiss}", name="Yeni ad"),
    *send(ORGANISER, "PATCH /api/v1/tournaments/{swiss}/entries/{entry}", name="Yeni ad"),
    *send(ORGANISER, "DELETE /api/v1/tournaments/{league}"),
    *send(ORGANISER, "PUT /api/v1/tournaments/{league}/rounds/1/time", opens_at="2026-12-29T17:00:00Z"),
]
MATCHES = [
    *get(ANYONE, "/matches/{paper}"),
    *post(ENTRANT, "/matches/{paper}/report", "report", first=10, second=20),
    *post(ENTRANT, "/matches/{paper}/agree", score="30:40"),
    *post(ENTRANT, "/matches/{paper}/call"),
    *post(ENTRANT, "/matches/{fixture}/propose", "propose", time=LATER),
    *post(ENTRANT, "/matches/{fixture}/(accept|decline)", time="{proposed_time}"),
    *post(ORGANISER, "/matches/{paper}/result", "result", first=10, second=20),
    *post(ORGANISER, "/matches/{paper}/substitute", "substitute", leaving="{entrant}", coming="Yedek"),
    *post(ORGANISER, "/matches/{paper}/answered"),
    *post(ORGANISER, "/matches/{fixture}/move", "move", time=LATER),
    *post(ORGANISER, "/matches/{window}/extend", "extend", time=LATER),
    *post(ORGANISER, "/matches/{window}/longer"),
    *post(ORGANISER, "/matches/{window}/absent", side="both"),
    *send(ORGANISER, "PUT /api/v1/matches/{window}/time", time="2026-12-29T17:00:00Z"),
    *send(ORGANISER, "PUT /api/v1/matches/{window}/window", play_by="2026-12-29T17:00:00Z"),
    *post(ENTRANT, "/matches/{window}/reserve", "reserve", leaving="{entrant}"),
    *get(ANYONE, "/play-for/{play_for}"),
    *post(PLAYER, "/play-for/{play_for}/take"),
    *post(ENTRANT | PLAYER, "/play-for/{play_for}/cancel"),
    *post(ORGANISER, "/matches/{ready}/(wait|forfeit)"),
    *post(ORGANISER, "/matches/{playing}/(pause|add_time)"),
    *post(ORGANISER, "/matches/{playing}/replay", "replay", reason="Yanlış dağıtım"),
    *post(ORGANISER, "/matches/{paused}/play_on"),
    *post(ORGANISER, "/matches/{paused}/resume", stores=False),  # it is the round that is paused
]
API = [
    *get(ANYONE, "/api/v1/(openapi.json|keys|commitments|archives)", "/api/v1/boards/weekly/current"),
    *get(ANYONE, "/api/v1/players/player", "/api/v1/clubs/{club}/ratings", "/api/v1/matches/{casual}/archive"),
    *get(ANYONE, "/api/v1/tournaments/{over}", "/api/v1/tournaments/{over}/(archives|archives/1|rounds/1/archive)"),
    *post(ANYONE, "/api/v1/accounts", **NEWCOMER),
    *post(ANYONE, "/api/v1/tokens", username="player", password=PASSWORD),
    *post(ACCOUNTS, "/api/v1/clubs", name="Yeni Kulüp"),
    *post(ACCOUNTS, "/api/v1/clubs/{club}/members"),
    *send(ORGANISER, "PATCH /api/v1/clubs/{club}", name="Yeni Ad"),
    *send(RIVAL, "DELETE /api/v1/clubs/{empty_club}"),
    *send(ENTRANT | ORGANISER, "DELETE /api/v1/tournaments/{swiss}/entries/{entry}"),
    *post(ORGANISER, "/api/v1/tournaments", club="{club}", name="Yeni Kupa", format="swiss", deals=3),
    *post(ORGANISER, "/api/v1/tournaments/{open}/entries", players=["Ali", "Veli"]),
    *post(ORGANISER, "/api/v1/tournaments/{open}/roster", file=b"Ali,Veli"),
    *post(ORGANISER, "/api/v1/tournaments/{open}/start"),
    *send(ORGANISER, "PUT /api/v1/matches/{paper}/result", score=[10, 20]),
]
ROUTES = SITE + PEOPLE + CLUBS + REGULATIONS + LOBBY + TOURNAMENTS + ENTRIES + MATCHES + API

# In the order of a match, since these are really carried out.
EVENTS = [
    *send(ANYONE, "connect"),
    *send(ANYONE, "follow", tournament="{swiss}"),
    *send(SIGNED_IN | PRACTISER | SEATED, "next_follow"),
    *send(ANYONE, "lobby_follow", table="{room}"),
    *send(ANYONE, "rematch_follow", match="{casual}"),
    *send(PLAYER | {"seat 0", "seat 1"}, "rematch_answer", match="{casual}", wants=False, unrated=False),
    *send(ANYONE, "join", match="{playing}"),
    *send(SEATED, "pledge", match="{playing}", pledge="{pledge}"),
    *send(SEATED, "reveal", match="{playing}", contribution="{contribution}"),
    *send(SEATED, "act", match="{playing}", version="{version}", action="pass"),
    *send(SEATED, "claim", match="{playing}", version="{version}", stores=False),
    *send(SEATED, "call_players", match="{playing}", stores=False),
    *send(SEATED, "take_seat_back", match="{playing}", stores=False),
    *send(SEATED, "say", match="{playing}", phrase="hello"),
    *send(SEATED, "call_director", match="{playing}"),
    *send(SEATED, "pause", match="{playing}"),
    *send(SEATED, "resume", match="{playing}"),
    *send(SEATED, "resign", match="{playing}"),
    *send(SEATED, "chat", match="{playing}", text="Elinize sağlık"),
    *send(PRACTISER, "(hint|undo|take_over)", match="{practice}", stores=False),
    *send(NOBODY, "*"),
    *send(ANYONE, "disconnect"),
]
