"""Mail from a real server process, whose sockets are green, to an SMTP server that wants TLS and a password."""

import logging
import re
import socket
import ssl
import time

import pytest
import requests
from aiosmtpd.smtp import AuthResult

from tests.support.api import PASSWORD, Api
from tests.support.certificates import certificate_in
from tests.support.post_office import PostOffice, free_port
from tests.support.server import Server

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
SIGN_IN = "kulup%40example.org:p%2Fss@"


@pytest.fixture
def certificate(tmp_path):
    return certificate_in(tmp_path)


def office_with(certificate, scheme):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate)
    how = {"smtp": {"tls_context": tls}, "smtps": {"ssl_context": tls, "auth_require_tls": False}}

    def check(_server, _session, _envelope, _mechanism, given):
        return AuthResult(success=tuple(given) == (b"kulup@example.org", b"p/ss"))

    return PostOffice(authenticator=check, auth_required=True, **how.get(scheme, {"auth_require_tls": False}))


@pytest.fixture
def asking_for_a_letter(tmp_path):
    servers = []

    def start(settings):
        server = MailingServer(tmp_path / "site", **settings)
        servers.append(server)
        browser, account = requests.Session(), Api(server.url).account()
        csrf = re.search(r'name="csrf_token"[^>]* value="([^"]+)"', browser.get(f"{server.url}/sign-in").text)[1]
        browser.post(f"{server.url}/sign-in", {"username": account.name, "password": PASSWORD, "csrf_token": csrf})
        form = {"address-address": "ayse@example.org", "address-present": PASSWORD, "address-csrf_token": csrf}
        assert "ayse@example.org" in browser.post(f"{server.url}/account/address", form).text
        return server

    yield start
    for server in servers:
        server.stop()


class MailingServer(Server):
    def start(self):
        """Mail needs the site's address, and so its port, before it starts."""
        self.port = free_port()
        self.environment["BATAK_BASE_URL"] = self.url
        super().start()


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.parametrize("scheme", ["smtp", "smtps"])
def test_a_letter_goes_over_tls_with_a_password(asking_for_a_letter, certificate, scheme):
    office = office_with(certificate, scheme)
    server = asking_for_a_letter(office.settings(f"{scheme}://{SIGN_IN}") | {"SSL_CERT_FILE": certificate})
    eventually(lambda: office.letters)
    office.close()
    assert f"{server.url}/confirm-address/" in office.letters[0].get_content()


@pytest.mark.parametrize(("offered", "fault"), [("smtp", "CERTIFICATE_VERIFY_FAILED"), ("plain", "STARTTLS")])
def test_nothing_is_sent_to_a_server_that_cannot_be_trusted(
    asking_for_a_letter, certificate, monkeypatch, offered, fault
):
    monkeypatch.setattr(logging.getLogger("mail.log"), "disabled", True)  # aiosmtpd reports the refused handshake
    office = office_with(certificate, offered)
    server = asking_for_a_letter(office.settings(f"smtp://{SIGN_IN}"))
    eventually(lambda: fault in server.log.read_text())
    office.close()
    assert office.letters == []


def test_the_site_answers_while_the_mail_server_hangs(asking_for_a_letter):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        mute.settimeout(30)
        address = f"smtp://127.0.0.1:{mute.getsockname()[1]}"
        server = asking_for_a_letter({"BATAK_SMTP_URL": address, "BATAK_MAIL_FROM": "batak@example.org"})
        with mute.accept()[0]:
            Api(server.url).account()
            assert "the letters are kept" not in server.log.read_text()
        eventually(lambda: "the letters are kept" in server.log.read_text())
