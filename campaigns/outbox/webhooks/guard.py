"""Where a webhook may point. Any DM can make one, so it must not reach the host's own network."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from socket import SOCK_STREAM, getaddrinfo

import httpx
from django.conf import settings

from campaigns.outbox.discord.address import ADDRESS as DISCORDS
from rules.refusal import BadInput

Address = IPv4Address | IPv6Address

GLOBAL_UNICAST = ip_network("2000::/3")
NAT64 = ip_network("64:ff9b::/96")
# Python 3.11 takes some of these for global.
SET_ASIDE = [ip_network(each) for each in ("192.0.0.0/24", "192.88.99.0/24", "3fff::/20")]
ASK_THE_HOST = "Whoever runs this server can allow it, by listing it in LEGWORK_WEBHOOK_HOSTS."


class BadAddress(BadInput):
    def __init__(self, message: str) -> None:
        super().__init__(message, field="url")


def parsed(typed: str) -> httpx.URL:
    if DISCORDS.fullmatch(typed):
        raise BadAddress("That is Discord’s address, which takes only words. Use Post to Discord.")
    with suppress(httpx.InvalidURL, UnicodeError):
        url = httpx.URL(typed)
        if url.userinfo:
            raise BadAddress("Leave out the user and password. The signature shows who is sending.")
        is_whole = re.fullmatch(r"https?://\S+", typed, re.IGNORECASE) and url.host
        if is_whole and (url.port is None or 0 < url.port < 2**16):
            return url
    raise BadAddress("Give a whole address, with no spaces, such as https://bot.example/legwork.")


def unwrapped(address: Address) -> Address:
    """Return the IPv4 address that an IPv6 one leads to, if it does."""
    if isinstance(address, IPv4Address):
        return address
    if address in NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address.sixtofour or address


def is_public(address: Address) -> bool:
    address = unwrapped(address)
    is_unicast = address in GLOBAL_UNICAST if address.version == 6 else not address.is_multicast
    return is_unicast and address.is_global and not any(address in each for each in SET_ASIDE)


def look_up(host: str) -> list[Address]:
    try:
        found = getaddrinfo(host.encode(), None, type=SOCK_STREAM)
    except OSError:
        return []
    return list(dict.fromkeys(ip_address(address[0]) for *_, address in found))


def addresses_of(url: httpx.URL) -> list[Address]:
    """Look its host up once, and refuse unless every answer is allowed. Connect only to these."""
    host, listed = url.raw_host.decode(), settings.WEBHOOK_HOSTS
    addresses = look_up(host)
    unlisted = [each for each in addresses if not any(each in span for span in listed.ranges)]
    if host.rstrip(".") not in listed.names and (unlisted or not addresses):
        if not all(map(is_public, unlisted)):
            raise BadAddress(f"{url.host} is a private or local address. {ASK_THE_HOST}")
        if url.scheme != "https":
            raise BadAddress(f"Use https: plain http to {url.host} is refused. {ASK_THE_HOST}")
    if not addresses:
        raise BadAddress(f"This server cannot find {url.host}.")
    return addresses
