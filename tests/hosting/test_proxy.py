"""A server at an https address. The test plays the proxy, by sending the headers that one adds."""

import sys

import httpx
import pytest

from tests.remote import CSRF_SECRET, RemotePerson
from tests.server import serving

pytestmark = pytest.mark.thorough

URL = "https://legwork.example"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = {"LEGWORK_JOIN_RATE": "2/day", "LEGWORK_API_RATE": "3/day"}
    with serving(tmp_path_factory.mktemp("proxied"), LEGWORK_URL=URL, **limits) as server:
        yield server


def proxied(visitor):
    return {"Host": "legwork.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": visitor}


def test_plain_http_is_sent_to_https_except_for_the_health_check(server):
    plain = server.http.get("/", headers={"Host": "legwork.example"})
    assert (plain.status_code, plain.headers["Location"]) == (301, f"{URL}/")
    assert server.http.get("/healthz").status_code == 200


def test_cookies_are_secure(server):
    page = server.http.get("/accounts/login/", headers=proxied("192.0.2.1"))
    assert "Secure" in page.headers["Set-Cookie"]


def test_hsts_does_not_ask_for_browsers_preload_lists(server):
    page = server.http.get("/accounts/login/", headers=proxied("192.0.2.1"))
    assert page.headers["Strict-Transport-Security"] == "max-age=31536000; includeSubDomains"


def test_another_host_name_is_refused_with_the_setting_to_look_at(server):
    reply = server.http.get("/", headers=proxied("192.0.2.1") | {"Host": "other.example"})
    assert reply.status_code == 400
    assert "LEGWORK_URL" in reply.text


def test_each_visitor_has_a_join_limit_of_their_own_whatever_they_claim(server):
    def guess(visitor):
        return server.http.get("/join/wrong", headers=proxied(visitor)).status_code

    assert [guess(f"198.51.100.{claimed}, 192.0.2.2") for claimed in range(3)] == [404, 404, 429]
    assert guess("192.0.2.3") == 404


def test_each_visitor_has_a_sign_in_limit_of_their_own(server):
    def sign_in(visitor):
        form = {"Cookie": f"csrftoken={CSRF_SECRET}", "X-CSRFToken": CSRF_SECRET, "Origin": URL}
        return server.http.post("/accounts/login/", headers=proxied(visitor) | form).status_code

    assert any(sign_in("192.0.2.4") == 429 for _ in range(100))
    assert sign_in("192.0.2.5") == 200


def test_the_api_limit_follows_the_user_from_address_to_address(server):
    ann, bob = RemotePerson(server), RemotePerson(server)
    replies = [ann.send("GET", "/campaigns", headers=proxied(f"192.0.2.{n}")) for n in range(4)]
    assert [reply.status_code for reply in replies] == [200, 200, 200, 429]
    assert int(replies[-1].headers["Retry-After"]) > 0
    assert bob.send("GET", "/campaigns", headers=proxied("192.0.2.3")).status_code == 200


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's second loopback address")
def test_only_the_proxy_is_believed(server):
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as stranger:
        reply = stranger.get(f"{server.url}/join/wrong", headers=proxied("192.0.2.6"))
    assert reply.status_code == 301
