"""Reading environment variables. A value that cannot work stops the start, by its name."""

import ipaddress
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, NoReturn
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address
from platformdirs import user_data_path

RATE = r"\d{1,18} */ *(s|sec|second|m|min|minute|h|hour|d|day)"
YES_OR_NO = r"true|false|yes|no|y|n|on|off|ok|\d+"
PERCENT_ENCODE = "Percent-encode punctuation in the password, such as / as %2F."
SLASH_IN_PASSWORD = re.compile(r"://[^/]*/[^?]*@")


def variables() -> dict[str, str]:
    """A compose or service file hands on an unset variable as a blank one."""
    return {name: value.strip() for name, value in os.environ.items() if value.strip()}


def text(name: str, default: str = "") -> str:
    env = environ.Env()
    env.ENVIRON = variables()
    return str(env.str(name, default))


def refuse(name: str, example: str, advice: str = "") -> NoReturn:
    """The value is left out, since it may hold a password."""
    raise SystemExit(f"{name} must look like {example}. {advice}".strip())


def checked(name: str, default: str, pattern: str, example: str) -> str:
    value = text(name, default)
    if not re.fullmatch(pattern, value, re.IGNORECASE):
        refuse(name, example)
    return value


def rate(name: str, default: str) -> str:
    return checked(name, default, RATE, default)


def switch(name: str, default: str) -> bool:
    value = text(name, default)
    is_on = bool(environ.Env.parse_value(value, bool))
    if not re.fullmatch(YES_OR_NO, value, re.IGNORECASE):
        print(f"{name} should be true or false. {value} is taken as false.", file=sys.stderr)
    return is_on


def data_folder() -> Path:
    try:
        return Path(text("LEGWORK_DATA_DIR") or user_data_path("legwork")).expanduser()
    except RuntimeError:  # ~name is the home of a user called name, and there is none
        refuse("LEGWORK_DATA_DIR", "~/legwork or /srv/legwork")


def trusted_proxies() -> str:
    proxies = text("LEGWORK_TRUSTED_PROXIES", "127.0.0.1,::1")
    for proxy in {each.strip() for each in proxies.split(",")} - {"", "*"}:
        try:
            ipaddress.ip_network(proxy)
        except ValueError:
            print(
                f"LEGWORK_TRUSTED_PROXIES has {proxy}, which will match no proxy. "
                "Give IP addresses or ranges, such as 127.0.0.1,172.16.0.0/12.",
                file=sys.stderr,
            )
    return proxies


class Hosts(NamedTuple):
    names: list[str]
    ranges: list[ipaddress.IPv4Network | ipaddress.IPv6Network]


def webhook_hosts() -> Hosts:
    hosts = Hosts([], [])
    for host in re.findall(r"[^\s,\"']+", text("LEGWORK_WEBHOOK_HOSTS").lower()):
        try:
            hosts.ranges.append(ipaddress.ip_network(host.strip("[]"), strict=False))
        except ValueError:
            if not re.fullmatch(r"[\w.-]+", host, re.ASCII):
                example = "bot.lan,127.0.0.1,192.168.1.0/24"
                refuse("LEGWORK_WEBHOOK_HOSTS", example, "Leave out http://, ports and wildcards.")
            hosts.names.append(host.rstrip("."))
    return hosts


def public_url() -> str:
    example = "https://legwork.example"
    url = checked("LEGWORK_URL", "", r"(https?://[^/?#@\s]+/*)?", example).rstrip("/").lower()
    with suppress(ValueError):
        if not url or (urlsplit(url).hostname and urlsplit(url).port != 0):
            return url
    refuse("LEGWORK_URL", example)


def database() -> dict[str, Any] | None:
    """Return what DATABASE_URL says, if it is set."""
    example = "postgres://user:password@host/name"
    url = checked("DATABASE_URL", "", r"(postgres(ql)?://.+|sqlite:///.+)?", example)
    if not url:
        return None
    try:
        found: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError:
        refuse("DATABASE_URL", example, PERCENT_ENCODE)
    if "postgresql" in found["ENGINE"] and SLASH_IN_PASSWORD.search(url):
        refuse("DATABASE_URL", example, PERCENT_ENCODE)
    if not (found["NAME"] or "service" in found.get("OPTIONS", {})):
        refuse("DATABASE_URL", example, "The database's name is missing from its end.")
    return found


def mail_server() -> dict[str, Any]:
    """Return Django's EMAIL_ settings."""
    url, example = text("LEGWORK_EMAIL_URL"), "smtp+tls://user:password@host:587"
    try:
        found: dict[str, Any] = environ.Env.email_url_config(url)
    except ImproperlyConfigured:
        refuse("LEGWORK_EMAIL_URL", example, "It may also begin smtp:// or smtp+ssl://.")
    except ValueError:
        refuse("LEGWORK_EMAIL_URL", example, PERCENT_ENCODE)
    if "smtp" in found["EMAIL_BACKEND"]:
        if not found["EMAIL_HOST"] or "@" in url.replace(urlsplit(url).netloc, ""):
            refuse("LEGWORK_EMAIL_URL", example, PERCENT_ENCODE)
        if not f"{found['EMAIL_HOST_USER']}{found['EMAIL_HOST_PASSWORD']}".isascii():
            refuse("LEGWORK_EMAIL_URL", example, "The user and password must be in ASCII.")
    return found


def mail_sender(default: str) -> str:
    sender = text("LEGWORK_EMAIL_FROM")
    try:
        return sanitize_address(sender, "utf-8") if sender else default
    except ValueError:
        refuse("LEGWORK_EMAIL_FROM", "legwork@legwork.example")
