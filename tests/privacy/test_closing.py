from datetime import date

from league.core.db import db, transaction
from league.ratings.models import Rating
from league.tournaments.models import Season
from tests.privacy.test_deletion import database
from tests.support import pages
from tests.support.visitor import Visitor


def test_an_empty_club_goes_with_its_guests_and_seasons_once_they_have_been_named(app, api, guests_event):
    founder = api.account("Kurucu")
    club = api.call("POST", "/clubs", founder, name="Yanlış Kulüp")["id"]
    host, member = Visitor(app, founder), Visitor(app, api.member(club, "Üye"))
    for name in ("Nermin", "Nermn", "Sabri"):
        host.post(f"/clubs/{club}/guests", name=name)
    host.post(f"/guests/{host.guest_id(club, 'Nermn')}/merge", {"merge-other": host.guest_id(club, "Nermin")})
    host.post(f"/guests/{host.guest_id(club, 'Sabri')}/merge", {"merge-other": member.id})
    phone, member_id, day = host.seat(club, "Sabri"), member.id, date(2027, 1, 1)
    with app.app_context(), transaction():
        db.session.add(Season(club_id=club, name="Bahar", starts_on=day, ends_on=day, movers=0))
        db.session.add(Rating(scope=club, person_id=member_id, rating=1500, matches=0, cekirdek=0))

    organiser = pages.Visitor(app, founder).asking().open(f"/clubs/{club}/settings").submit("/delete")
    for named in ("Delete Yanlış Kulüp for good?", "Elo: Kurucu, Üye.", "working: Nermin, Sabri.", "deleted: Bahar."):
        assert named in organiser.text
    assert phone.name == "Sabri"
    assert "Yanlış Kulüp is deleted" in organiser.submit().text

    left = database(app)
    assert [word for word in (club, "Nerm", "Sabri", "Bahar") if word in left] == []
    assert (phone.name, member.name, member.get(f"/clubs/{club}").status) == (None, "Üye", 404)
    assert "Ayşe Yılmaz" in left


def test_a_club_with_a_tournament_stays_and_says_why(api, guests_event, host):
    path = f"/clubs/{guests_event.club}"
    answer = api.attempt("DELETE", path, guests_event.organiser)
    assert (answer.status, answer.body["error"]) == (409, "club_not_empty")
    for page in (host.get(f"{path}/settings"), host.post(f"{path}/delete")):
        assert "This one has: Kış Kupası." in page and f"{path}/delete" not in page


def test_a_club_is_deleted_over_the_api_by_its_organiser_alone(api):
    founder = api.account()
    club = api.call("POST", "/clubs", founder, name="Boş")["id"]
    askers = (None, api.member(club), founder, founder)
    assert [api.attempt("DELETE", f"/clubs/{club}", who).status for who in askers] == [401, 403, 200, 404]
