"""The documented nginx file, in front of two processes. Only its ports and its certificate are changed."""

import json
import shutil
import socket
import subprocess

import pytest
import requests
import websocket

from league.core.config import ROOT
from tests.support.api import Api
from tests.support.needs import skip_unless_in_ci
from tests.support.pages import forms_in
from tests.support.server import Server
from tests.support.services import Service, free_port
from tests.support.sockets import Seat, mover, sit_down

CERTIFICATE = """req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=batak.test
-addext subjectAltName=IP:127.0.0.1 -out fullchain.pem -keyout privkey.pem"""
AROUND = "daemon off; master_process off; pid nginx.pid; events {{}} http {{ {folders} {site} }}"


class Nginx(Service):
    def __init__(self, folder, port, servers):
        self.port, self.plain_port = port, free_port()
        site = (ROOT / "docs/deploy/nginx.conf").read_text()
        for documented, here in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "server 127.0.0.1:8001": f"server 127.0.0.1:{servers[0].port}",
            "# server 127.0.0.1:8002": f"server 127.0.0.1:{servers[1].port}",
            "/etc/letsencrypt/live/batak.example.org": str(folder),
        }.items():
            assert documented in site
            site = site.replace(documented, here)
        folders = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (folder / "nginx.conf").write_text(AROUND.format(folders=folders, site=site))
        subprocess.run(["openssl", *CERTIFICATE.split()], cwd=folder, check=True, capture_output=True)
        super().__init__(folder, ["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"])

    def answers(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class TlsSeat(Seat):
    """On one thread. Socket.IO's own client reads and writes a TLS socket from two, which now and then breaks it."""

    def __init__(self, url, match, account):
        super().__init__(match)
        self.line = websocket.create_connection(f"wss{url[5:]}/socket.io/?EIO=4&transport=websocket", timeout=30)
        self.line.recv()
        self.line.send(f"40{json.dumps({'token': account.token})}")
        assert self.line.recv().startswith("40")

    def call(self, event, payload):
        self.line.send(f"421{json.dumps([event, payload])}")
        while not (frame := self.next_frame()).startswith("431"):
            pass
        return json.loads(frame[3:])[0]

    def next_frame(self):
        frame = self.line.recv()
        assert frame, "the socket was closed"
        if frame == "2":
            self.line.send("3")
        elif frame.startswith("42"):
            self.receive(*json.loads(frame[2:]))
        return frame

    def catch_up(self, version=0):
        while self.view["version"] < version:
            self.next_frame()
        return self.view

    def close(self):
        self.line.shutdown()


class FromAddress(requests.adapters.HTTPAdapter):
    def __init__(self, address):
        self.address = address
        super().__init__()

    def init_poolmanager(self, *arguments, **options):
        super().init_poolmanager(*arguments, source_address=(self.address, 0), **options)


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgres_server, redis_server):
    if shutil.which("nginx") is None:
        skip_unless_in_ci("nginx is not on the PATH")
    folder, port = tmp_path_factory.mktemp("proxy"), free_port()
    url = f"https://127.0.0.1:{port}"
    shared = {"BATAK_DATABASE_URL": postgres_server.new_database(), "BATAK_REDIS_URL": redis_server.url}
    servers = [Server(folder / "data", BATAK_BASE_URL=url, BATAK_PROXIES="1", **shared) for _ in range(2)]
    nginx = Nginx(folder, port, servers)
    with pytest.MonkeyPatch.context() as environment:
        for trust in ("REQUESTS_CA_BUNDLE", "WEBSOCKET_CLIENT_CA_BUNDLE"):
            environment.setenv(trust, str(folder / "fullchain.pem"))
        yield url, nginx, servers
    for each in (nginx, *servers):
        each.stop()


def test_plain_http_is_sent_to_tls_where_a_form_works_with_a_secure_cookie(site):
    url, nginx, _ = site
    plain = requests.get(f"http://127.0.0.1:{nginx.plain_port}/lobby", allow_redirects=False, timeout=30)
    assert plain.headers["Location"] == "https://127.0.0.1/lobby"
    browser, page = requests.Session(), f"{url}/sign-up"
    fields = next(each for _, each in forms_in(browser.get(page).text) if "username" in each) | {
        "username": "Nermin",
        "password": "correct horse",
    }
    assert browser.post(page, fields, headers={"Referer": page}).url == f"{url}/"
    assert {cookie.secure for cookie in browser.cookies} == {True}


def test_websockets_carry_a_move(site):
    url, _, _ = site
    match, accounts, _ = Api(url).live_match()
    seats = [TlsSeat(url, match, account) for account in accounts]
    try:
        sit_down(seats)
        version = mover(seats).act("pass")["version"]
        assert [seat.catch_up(version)["actions"] for seat in seats] == [["pass"]] * 4
    finally:
        for seat in seats:
            seat.close()


def is_on_the_first_process(site, phone_number, query=""):
    """Of a polling client, which must stay with whichever process it gets."""
    url, _, servers = site
    polling = f"/socket.io/?EIO=4&transport=polling{query}"
    with requests.Session() as phone:
        phone.mount("https://", FromAddress(f"127.0.0.{phone_number}"))
        phone.headers["Origin"] = url
        own = f"{polling}&sid={json.loads(phone.get(url + polling).text[1:])['sid']}"
        assert [phone.post(url + own, "3").status_code for _ in range(3)] == [200] * 3
    return requests.post(servers[0].url + own, "3", timeout=30).ok


def test_polling_clients_are_shared_out_by_address(site):
    assert {is_on_the_first_process(site, phone) for phone in range(1, 25)} == {True, False}


def test_a_table_is_on_one_process_and_the_tables_of_one_hall_are_on_both(site):
    assert len({is_on_the_first_process(site, phone, "&table=one") for phone in range(1, 25)}) == 1
    assert {is_on_the_first_process(site, 1, f"&table=t{table}") for table in range(24)} == {True, False}
