"""Runs in a worker process: encrypts a batch of messages, and posts them to their push services all at once."""

import asyncio
import time
from functools import cache
from typing import Any

import aiohttp
from py_vapid import Vapid
from pywebpush import WebPusher
from yarl import URL

PATIENCE_SECONDS = 5  # for a whole exchange, so that a service that hangs holds up the next batch no longer
_SIGNED_FOR_SECONDS = 12 * 3600

Answer = tuple[int | None, str]  # the status, or None for no answer; and any Retry-After


def send_all(secret: str, messages: list[dict[str, Any]]) -> list[Answer]:
    return asyncio.run(_send_all(Vapid.from_raw(secret.encode()), messages))


async def _send_all(key: Vapid, messages: list[dict[str, Any]]) -> list[Answer]:
    @cache
    def credentials(service: str, site_host: str) -> dict[str, str]:
        claims = {"aud": f"https://{service}", "sub": f"https://{site_host}"}
        return key.sign(claims | {"exp": int(time.time()) + _SIGNED_FOR_SECONDS})

    key.conf["no-strict"] = True  # its own check would refuse a site that is reached by a name with no dot
    timeout = aiohttp.ClientTimeout(total=PATIENCE_SECONDS)
    async with aiohttp.ClientSession(timeout=timeout, cookie_jar=aiohttp.DummyCookieJar()) as session:
        posts = (_send(session, each, credentials(each["service"], each["site_host"])) for each in messages)
        return await asyncio.gather(*posts)


async def _send(session: aiohttp.ClientSession, message: dict[str, Any], credentials: dict[str, str]) -> Answer:
    """pywebpush's own post would follow a redirect, and read an answer of any length."""
    body = WebPusher(message["subscription"]).encode(message["payload"].encode())["body"]
    headers = credentials | {"Content-Encoding": "aes128gcm", "TTL": str(message["ttl"]), "Urgency": message["urgency"]}
    address = URL(message["subscription"]["endpoint"], encoded=True)
    try:
        async with session.post(address, data=body, headers=headers, allow_redirects=False) as response:
            return response.status, response.headers.get("Retry-After", "")
    except (aiohttp.ClientError, TimeoutError):
        return None, ""
