"""A real SMTP server on loopback."""

import re
import socket
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

BASE_URL = "http://batak.example.org"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class PostOffice:
    def __init__(self, **options):
        self.port, self.options, self.letters, self.refusals = free_port(), options, [], {}
        self.open()

    def settings(self, start="smtp://"):
        return {
            "BATAK_SMTP_URL": f"{start}127.0.0.1:{self.port}",
            "BATAK_MAIL_FROM": "Çınaraltı <batak@example.org>",
            "BATAK_BASE_URL": BASE_URL,
        }

    def open(self):
        self.controller = Controller(self, "127.0.0.1", self.port, server_hostname="mail.test", **self.options)
        self.controller.start()

    def close(self):
        self.controller.stop()

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        if address in self.refusals:
            return self.refusals[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):
        letter = message_from_bytes(envelope.content, policy=policy.default)
        letter.recipients = envelope.rcpt_tos
        self.letters.append(letter)
        return "250 OK"

    def take(self):
        taken, self.letters = self.letters, []
        return taken


def path_in(letter):
    return re.search(rf"^{re.escape(BASE_URL)}(/\S+)$", letter.get_content(), re.MULTILINE)[1]
