"""The address at which the hall's phones reach this machine, read from its interfaces without sending anything."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from ipaddress import IPv4Address, ip_address

import ifaddr
from flask import request

from league.core import runtime
from league.core.config import config
from league.core.process import process, site_address
from league.core.times import utc_now
from league.operating import folder_lock

logger = logging.getLogger(__name__)

CHOSEN_ADDRESS = "hall_address"  # among the stored settings
_MOST_DEVICES_COUNTED = 5_000
# Containers, virtual machines and VPNs have addresses that a phone in the hall cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vbox|vmnet|u?tun|tap|wg|zt|ppp|bridge|awdl)"
    r"|tailscale|virtual|vmware|vpn",
    re.I,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|^en0$", re.I)


@dataclass
class Network:
    port: int
    addresses: list[str] = field(default_factory=list)
    url: str | None = None  # None while the machine is on no network
    last_url: str | None = None  # that it had, in this run or the one before
    former_url: str | None = None  # which old posters and passes may bear
    devices: set[str] = field(default_factory=set)  # that have got through at this address
    last_heard: datetime | None = None


def addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """The likeliest first: a real interface, a private network, Wi-Fi."""
    ranked = []
    for adapter in adapters:
        is_virtual, is_wireless = (bool(kind.search(adapter.nice_name)) for kind in (_VIRTUAL, _WIRELESS))
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                ranked.append((is_virtual, not address.is_private, not is_wireless, address))
    return [str(address) for *_, address in sorted(ranked)]


def follow() -> None:
    if (network := process().network) is None:
        return
    network.addresses = found = addresses(runtime.off_loop(ifaddr.get_adapters))
    chosen = process().chosen_settings.get(CHOSEN_ADDRESS)
    url = f"http://{chosen if chosen in found else found[0]}:{network.port}" if found else None
    if url == network.url:
        return
    logger.info("the hall's address is now %s", url or "gone, as the machine is on no network")
    network.url = url
    if url and url != network.last_url:
        network.former_url = None if url == network.former_url else network.last_url
        network.last_url, network.devices, network.last_heard = url, set(), None
        folder_lock.amend_note(config().data, address=site_address() or url, hall_url=url)


def note_caller() -> None:
    if (network := process().network) and request.remote_addr and not _is_this_machine(request.remote_addr):
        network.last_heard = utc_now()
        if len(network.devices) < _MOST_DEVICES_COUNTED:
            network.devices.add(request.remote_addr)


def is_asked_at_the_machine() -> bool:
    """By someone who could open the data folder anyway. Behind a proxy, everyone seems to be."""
    is_passed_on = config().proxies or any(name in request.headers for name in ("X-Forwarded-For", "Forwarded"))
    return not is_passed_on and _is_this_machine(request.remote_addr or "")


def _is_this_machine(address: str) -> bool:
    own = network.addresses if (network := process().network) else []
    try:
        return address in own or ip_address(address).is_loopback
    except ValueError:
        return False
