"""A forgotten password, from a real server through a real mail server."""

import email
import email.policy
import re
from queue import Queue

import pytest
from aiosmtpd.controller import Controller

from tests.integration.visitors import Visitor, forms_asking_for, running
from tests.server import SECONDS_OF_PATIENCE, Server, free_port, scratch_database

pytestmark = pytest.mark.thorough

OLD, NEW = "nine wet torches", "a dry box of tinder"
RESET = "/accounts/password/reset/"


class Inbox:
    def __init__(self):
        self.port, self.envelopes = free_port(), Queue()

    async def handle_DATA(self, server, session, envelope):
        self.envelopes.put(envelope)
        return "250 OK"

    def next_link(self, address):
        """Take the next mail, which must be for this address alone, and return its link."""
        envelope = self.envelopes.get(timeout=SECONDS_OF_PATIENCE)
        assert envelope.rcpt_tos == [address]
        assert envelope.mail_from == "legwork@legwork.example"
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        (link,) = re.findall(r"http://\S+", message.get_body(["plain"]).get_content())
        return link


@pytest.fixture(scope="module")
def inbox():
    inbox = Inbox()
    smtp = Controller(
        inbox,
        hostname="127.0.0.1",
        port=inbox.port,
        server_hostname="localhost",
        ready_timeout=SECONDS_OF_PATIENCE,
    )
    smtp.start()
    yield inbox
    smtp.stop()


@pytest.fixture(scope="module")
def server(tmp_path_factory, inbox):
    with scratch_database() as database_url:
        server = Server(tmp_path_factory.mktemp("mail"), DATABASE_URL=database_url)
        server.environment |= {
            "LEGWORK_URL": server.url,
            "LEGWORK_EMAIL_URL": f"smtp://127.0.0.1:{inbox.port}",
            "LEGWORK_EMAIL_FROM": "legwork@legwork.example",
        }
        with running(server):
            yield server


def signs_in(server, username, password):
    visitor = Visitor(server)
    visitor.sign_in(username, password)
    return visitor.is_signed_in()


def test_a_mailed_link_sets_a_new_password_once_and_signs_old_sessions_out(server, inbox):
    laptop, phone, address = Visitor(server), Visitor(server), "mira@legwork.example"
    laptop.sign_up("mira", OLD, email=address)
    inbox.next_link(address)  # it asks her to confirm the address, which a reset does not need

    assert RESET in phone.open("/accounts/login/").text
    phone.submit(RESET, email=address)
    link = inbox.next_link(address)
    assert link.startswith(f"{server.url}/")
    assert forms_asking_for(Visitor(server).open(link), "password1")  # a preview does not spend it
    assert laptop.is_signed_in()

    phone.submit(link, password1=NEW, password2=NEW)
    assert signs_in(server, "mira", OLD) is False
    assert laptop.is_signed_in() is False
    # Before she signs in, since that would end the link as well.
    assert forms_asking_for(Visitor(server).open(link), "password1") == []
    assert signs_in(server, "mira", NEW)


def test_an_unknown_address_gets_the_same_page_and_no_mail(server, inbox):
    address = "oake@legwork.example"
    Visitor(server).sign_up("oake", OLD, email=address)
    inbox.next_link(address)

    unknown = Visitor(server).submit(RESET, email="nobody@legwork.example")
    known = Visitor(server).submit(RESET, email=address)
    assert (unknown.status_code, unknown.url) == (200, known.url)
    assert RESET in inbox.next_link(address)  # so none came before it
