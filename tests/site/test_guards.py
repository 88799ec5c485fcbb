import re

import pytest

from tests.support.pages import Visitor


def test_every_form_route_refuses_a_post_without_its_csrf_token(app, api):
    signed_in = Visitor(app, api.account())
    posting = [rule for rule in app.url_map.iter_rules() if "POST" in rule.methods and "/api/" not in rule.rule]
    assert len(posting) > 30
    for rule in posting:
        path = re.sub(r"<any\((\w+)[^>]*>|<[^>]*>", lambda part: part[1] or "1", rule.rule)
        assert (path, signed_in.client.post(path).status_code) == (path, 400)


def test_the_api_takes_no_cookie(app, api):
    assert Visitor(app, api.account()).client.post("/api/v1/clubs", json={"name": "X"}).status_code == 401


@pytest.mark.parametrize("path", ["/", "/verify", "/nowhere", "/api/v1/keys"])
def test_the_content_security_policy_allows_nothing_inline_or_foreign(app, path):
    policy = app.test_client().get(path).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'self';")
    assert not re.search(r"unsafe|\*|https?:", policy)


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b"\xff\xfe", 400), (b"[]", 422), (b"[" * 100_000, 422), (b" " * 4_000_000, 413)],
    ids=["cut short", "not text", "a list", "nested", "huge"],
)
def test_an_unreadable_body_gets_a_code_and_a_message(app, body, status):
    answer = app.test_client().post("/api/v1/accounts", data=body, mimetype="application/json")
    assert (answer.status_code, set(answer.json)) == (status, {"error", "message"})


@pytest.mark.parametrize(
    "path",
    [
        "/tournaments/none",
        "/matches/%00/archive",
        "/players/%ED%A0%80",
        "/tournaments/x/rounds/99999999999999999999/archive",
    ],
)
def test_what_does_not_exist_is_a_404_in_json(api, path):
    answer = api.attempt("GET", path)
    assert (answer.status, answer.body["error"]) == (404, "not_found")


def test_openapi_describes_every_api_route_and_which_need_a_token(app, api):
    described = api.get("/openapi.json")["paths"]
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith("/api/v1/") and not rule.rule.endswith("openapi.json"):
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                operation = described[re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)][method.lower()]
                is_public_read = method == "GET" and not rule.rule.endswith(("/private", "/rule-sets"))
                is_public = is_public_read or rule.rule in ("/api/v1/accounts", "/api/v1/tokens")
                assert operation["summary"]
                assert ("security" not in operation) == is_public


def test_an_empty_sites_home_page_leads_to_the_first_tournament(app):
    visitor = Visitor(app).open("/")
    first_step = re.search(r'href="([^"]+)">Open the first tournament', visitor.response.text)[1]
    visitor.open(first_step).submit(username="Ayşe", password="correct horse").submit(name="Kulüp").submit(name="Kupa")
    assert "Start the tournament" in visitor.text
    assert f'href="{visitor.path}"' in Visitor(app).open("/").response.text
