"""What a club's own website can show and read."""

import pytest


@pytest.fixture
def event(api):
    return api.event(8, format="groups", groups=2, play="paper")


def test_the_embedded_page_has_no_cookie_or_form_and_is_the_same_for_everyone(app, api, event, desk):
    api.play_out(event)
    path = f"/tournaments/{event.id}/embed?language=en"
    stranger, organiser = app.test_client().get(path), desk(event).client.get(path)
    assert stranger.text == organiser.text and "<form" not in stranger.text
    assert "Set-Cookie" not in stranger.headers and "Set-Cookie" not in organiser.headers
    assert all(each in stranger.text for each in ("Takım 8", "Standings", "Final"))


def test_only_the_embedded_page_may_be_framed(app, event):
    def may_be_framed(path):
        return "frame-ancestors 'none'" not in app.test_client().get(path).headers["Content-Security-Policy"]

    assert may_be_framed(f"/tournaments/{event.id}/embed")
    assert not any(map(may_be_framed, ("/", "/sign-in", f"/tournaments/{event.id}", f"/tournaments/{event.id}/tv")))


def test_any_site_may_read_the_public_api_and_do_nothing_else(app, event):
    def allowed(method, path, **headers):
        answer = app.test_client().open(path, method=method, headers={"Origin": "https://club.example", **headers})
        assert "Access-Control-Allow-Credentials" not in answer.headers
        assert "Authorization" not in answer.headers.get("Access-Control-Allow-Headers", "")
        return answer.headers.get("Access-Control-Allow-Origin")

    state = f"/api/v1/tournaments/{event.id}"
    assert allowed("GET", state) == allowed("GET", "/api/v1/tournaments/none") == "*"
    assert allowed("OPTIONS", state, **{"Access-Control-Request-Method": "GET"}) == "*"
    assert allowed("OPTIONS", state, **{"Access-Control-Request-Method": "DELETE"}) is None
    assert allowed("GET", f"{state}/private", Authorization=f"Bearer {event.organiser.token}") is None
    assert allowed("GET", f"/tournaments/{event.id}") is allowed("POST", "/api/v1/tokens") is None
