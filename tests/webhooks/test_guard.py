"""Addresses are only classified here. The one host that is ever connected to is 127.0.0.1."""

import shutil
import ssl
import subprocess
from ipaddress import ip_address

import httpx
import pytest

from campaigns.outbox.webhooks import delivery, guard
from tests.webhooks.listeners import listening

SETTING = "LEGWORK_WEBHOOK_HOSTS"
# From IANA's registries of special-purpose addresses.
NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.255.0.9 169.254.169.254 172.16.0.1
    172.31.255.255 192.0.0.192 192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1 198.51.100.1
    203.0.113.1 224.0.0.1 239.255.255.250 240.0.0.1 255.255.255.255
    :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:169.254.169.254 ::ffff:100.64.0.1 64:ff9b::10.0.0.1
    64:ff9b:1::1 100::1 2001::1 2001:db8::1 2002:7f00:1:: 2002:c0a8:101:: 3fff::1 fc00::1
    fd00:ec2::254 fe80::1 fec0::1 ff02::1 ff0e::1
"""
PUBLIC = "1.2.3.4 100.128.0.1 172.32.0.1 192.169.0.1 2600::1 ::ffff:1.2.3.4 64:ff9b::1.2.3.4"


def test_only_global_unicast_addresses_are_public():
    public = [
        each for each in f"{NOT_PUBLIC} {PUBLIC}".split() if guard.is_public(ip_address(each))
    ]
    assert public == PUBLIC.split()


def refusal_of(url):
    try:
        guard.addresses_of(guard.parsed(url))
    except guard.BadAddress as refusal:
        return str(refusal)
    return None


@pytest.mark.parametrize(
    "host",
    ["127.0.0.1", "127.1", "2130706433", "0x7f000001", "[::1]", "[::ffff:7f00:1]", "10.0.0.7:8443"],
)
def test_a_private_address_is_refused_however_it_is_spelt(allow, host):
    allow("")
    assert SETTING in refusal_of(f"https://{host}/hook")


@pytest.mark.parametrize(
    ("listed", "url", "refused_for"),
    [
        ("", "https://public.test/hook", None),
        ("", "HTTPS://Public.Test:8443", None),
        ("", "http://public.test/hook", "Use https"),
        ("", "http://unknown.test/hook", "Use https"),
        ("", "https://inside.test/hook", "private"),
        ("", "https://both.test/hook", "private"),
        ("", "https://unknown.test/hook", "cannot find"),
        ("inside.test", "http://inside.test/hook", None),
        (' "Other.test, INSIDE.test." ', "http://inside.test/hook", None),
        ("inside.test", "https://10.0.0.7/hook", "private"),
        ("side.test,test", "https://inside.test/hook", "private"),
        ("public.test", "http://public.test/hook", None),
        ("unknown.test", "http://unknown.test/hook", "cannot find"),
        ("10.0.0.0/24", "http://inside.test/hook", None),
        ("10.0.0.0/24", "https://both.test/hook", None),
        ("10.0.0.0/24", "http://both.test/hook", "Use https"),
        ("10.0.0.0/24", "http://10.0.1.7/hook", "private"),
        ("[::1]", "http://[::1]:9000/hook", None),
    ],
)
def test_the_host_chooses_what_else_is_allowed(allow, names, listed, url, refused_for):
    names["public.test"], names["inside.test"] = ["1.2.3.4"], ["10.0.0.7"]
    names["both.test"] = ["1.2.3.4", "10.0.0.7"]
    allow(listed)
    refusal = refusal_of(url)
    assert refused_for in refusal if refused_for else refusal is None
    assert (SETTING in (refusal or "")) == (refused_for in ("private", "Use https"))


@pytest.mark.parametrize("listed", ["http://bot.lan", "bot.lan:9000", "*", "10.0.0.0/99"])
def test_a_setting_that_could_match_nothing_stops_the_start(allow, listed):
    with pytest.raises(SystemExit, match=SETTING):
        allow(listed)


def test_a_refused_address_makes_no_webhook(table, allow):
    allow("")
    refused = table.dm.refused(400, "POST webhooks", url="https://127.0.0.1/hook")
    assert SETTING in refused["fields"]["url"]
    assert table.dm.all("webhooks") == []


def test_a_name_that_turns_private_is_refused_at_the_connection(table, allow, names, deliver):
    allow("")
    with listening() as listener:
        names["bot.test"] = ["1.2.3.4"]
        listener.join(table, f"https://bot.test:{listener.server_port}/")
        names["bot.test"] = ["127.0.0.1"]
        table.dm.post("pass-day")
        deliver()
    assert SETTING in table.dm.all(f"{listener.path}/deliveries")[0]["error"]


def test_a_host_that_is_no_longer_allowed_is_sent_nothing(table, bot, allow, deliver):
    table.dm.post("pass-day")
    allow("")
    deliver()
    assert (bot.requests, table.dm.get(bot.path)["state"]) == ([], "retrying")


def test_it_connects_to_the_address_that_it_checked_under_the_name(table, names, deliver):
    """No name server knows the name, so a second lookup would fail."""
    names["bot.test"] = ["127.0.0.1"]
    with listening() as listener:
        listener.join(table, f"http://bot.test:{listener.server_port}/a%20b?c=d#e")
        table.dm.post("pass-day")
        deliver()
    (request,) = listener.requests
    assert request.headers["Host"] == f"bot.test:{listener.server_port}"
    assert request.path == "/a%20b?c=d"


def test_a_hosts_next_address_is_tried_if_one_is_closed(table, allow, names, deliver):
    def answer(request):
        if request.url.host == "::1":
            raise httpx.ConnectError("Nobody listens.")
        return httpx.Response(204)

    allow("bot.test")
    names["bot.test"] = ["::1", "127.0.0.1"]
    webhook = table.dm.post("webhooks", url="http://bot.test/")
    table.dm.post("pass-day")
    deliver(transport=httpx.MockTransport(answer))
    assert [each["ok"] for each in table.dm.all(f"webhooks/{webhook['id']}/deliveries")] == [True]


@pytest.mark.skipif(not shutil.which("openssl"), reason="Needs openssl.")
@pytest.mark.parametrize(("name", "error"), [("bot.test", ""), ("other.test", "Its certificate")])
def test_a_certificate_is_held_to_the_name(
    table, names, deliver, tmp_path, monkeypatch, name, error
):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=bot"
    files = ["-addext", "subjectAltName=DNS:bot.test", "-keyout", key, "-out", certificate]
    subprocess.run([*command.split(), *files], check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    names[name] = ["127.0.0.1"]
    with listening(tls) as listener:
        listener.join(table, f"https://{name}:{listener.server_port}/")
        table.dm.post("pass-day")
        deliver(transport=delivery.new_transport())
    assert table.dm.all(f"{listener.path}/deliveries")[0]["error"][:15] == error
    assert len(listener.events) == (0 if error else 1)
