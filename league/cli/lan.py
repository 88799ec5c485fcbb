"""The address at which the hall's phones reach this machine, read from its interfaces without sending anything."""

import re
from collections.abc import Iterable, Iterator, Sequence
from ipaddress import IPv4Address

import click
from ifaddr import Adapter

from league.core import qr

# Containers, virtual machines and VPNs have addresses that a phone in the hall cannot reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vbox|vmnet|u?tun|tap|wg|zt|ppp)|tailscale|virtual|vmware|vpn", re.I
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless|^en0$", re.I)


def addresses(adapters: Iterable[Adapter]) -> list[str]:
    """The likeliest first: a real interface, a private network, Wi-Fi."""
    ranked = []
    for adapter in adapters:
        is_virtual, is_wireless = (bool(kind.search(adapter.nice_name)) for kind in (_VIRTUAL, _WIRELESS))
        for address in (IPv4Address(each.ip) for each in adapter.ips if isinstance(each.ip, str)):
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                ranked.append((is_virtual, not address.is_private, not is_wireless, address))
    return [str(address) for *_, address in sorted(ranked)]


def invitation(url: str, others: Sequence[str]) -> Iterator[str]:
    yield f"Phones on the same Wi-Fi can scan this, or type {url}"
    for line in qr.blocks(url).splitlines():
        yield click.style(line, fg="bright_white", bg="black")
    if others:
        yield f"If they cannot connect, start again with BATAK_BASE_URL set to one of: {' '.join(others)}"
