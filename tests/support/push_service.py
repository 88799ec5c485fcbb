"""A push service on loopback, in a process of its own, and the phones behind it.

It checks the sender's signature (RFC 8292) and decrypts (RFC 8291) with code of its own, and not the site's library.
The first part of an endpoint's path says how it behaves.
"""

import asyncio
import json
import socket
import ssl
import subprocess
import sys
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode

import requests
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from league.core.config import ROOT
from tests.support.certificates import certificate_in

PHONE_KEY, PHONE_SECRET = ec.derive_private_key(2026, ec.SECP256R1()), b"sixteen bytes..."
PHONE_POINT = PHONE_KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
STATUSES = {"takes": 201, "refuses": 403, "expired": 410, "unknown": 404, "broken": 503, "busy": 429, "moved": 307}


class PushService:
    def __init__(self, folder=None, certificate=None):
        self.certificate = certificate or certificate_in(folder)
        command = [sys.executable, "-m", "tests.support.push_service", self.certificate]
        self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)
        self.host = f"127.0.0.1:{int(self.process.stdout.readline())}"

    def close(self):
        self.process.kill()
        self.process.communicate()

    def settings(self):
        return {"BATAK_PUSH_SERVICES": self.host, "SSL_CERT_FILE": self.certificate}

    def subscription(self, phone, behaviour="takes"):
        keys = {"p256dh": PHONE_POINT, "auth": PHONE_SECRET}
        encoded = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        return {"endpoint": f"https://{self.host}/{behaviour}/{phone}", **encoded}

    def take(self):
        """Every post since the last call, answered or not, with its decrypted payload."""
        return requests.get(f"https://{self.host}/posts", verify=self.certificate, timeout=30).json()

    def mend(self):
        """From now until the next call, it takes everything."""
        requests.get(f"https://{self.host}/mend", verify=self.certificate, timeout=30)

    def wait_for(self, count=1, seconds=30):
        posts, deadline = [], time.monotonic() + seconds
        while len(posts := posts + self.take()) < count:
            assert time.monotonic() < deadline, posts
            time.sleep(0.2)
        return posts


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _signer(authorization, host):
    fields = dict(part.strip().split("=", 1) for part in authorization.removeprefix("vapid ").split(","))
    signed, _, signature = fields["t"].rpartition(".")
    halves = (int.from_bytes(half) for half in (_bytes(signature)[:32], _bytes(signature)[32:]))
    key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _bytes(fields["k"]))
    key.verify(utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    claims = json.loads(_bytes(signed.partition(".")[2]))
    assert claims["aud"] == f"https://{host}" and claims["sub"] and 0 < claims["exp"] - time.time() <= 86_400
    return fields["k"]


def _decrypted(body):
    salt, sender, sealed = body[:16], body[21:86], body[86:]
    shared = PHONE_KEY.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), sender))
    material = HKDF(SHA256(), 32, PHONE_SECRET, b"WebPush: info\0" + PHONE_POINT + sender).derive(shared)
    key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
    return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


def _serve(certificate):
    posts, state = [], {"is_mended": False}

    async def post(request):
        body, behaviour = await request.read(), "takes" if state["is_mended"] else request.match_info["behaviour"]
        assert request.headers["Content-Encoding"] == "aes128gcm" and len(body) <= 4096
        heard = {"phone": request.match_info["phone"], "key": _signer(request.headers["Authorization"], request.host)}
        posts.append(heard | _decrypted(body) | {"ttl": int(request.headers["TTL"]), "behaviour": behaviour})
        if behaviour == "hangs":
            await asyncio.Event().wait()
        return web.Response(status=STATUSES[behaviour], headers={"Retry-After": "120", "Location": "/takes/elsewhere"})

    async def take(_request):
        taken, posts[:] = list(posts), []
        return web.json_response(taken)

    async def mend(_request):
        state["is_mended"] = not state["is_mended"]
        return web.Response()

    app, tls = web.Application(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    app.add_routes([web.post("/{behaviour}/{phone}", post), web.get("/posts", take), web.get("/mend", mend)])
    tls.load_cert_chain(certificate)
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    web.run_app(app, sock=listener, ssl_context=tls, print=None)


if __name__ == "__main__":
    _serve(*sys.argv[1:])
