import runpy
from types import ModuleType

import pytest
from django.test import Client

import accounts.urls
import legwork.settings
import legwork.urls
from tests.people.visitors import Guest

FOLLOW_THE_ENVIRONMENT = ("OPEN_SIGNUP", "SENDS_MAIL", "PUBLIC_URL", "ACCOUNT_", "EMAIL_BACKEND")


@pytest.fixture
def visitor(db):
    return Client()


@pytest.fixture
def invitation(table):
    return table.dm.post("invitations")


@pytest.fixture
def guest(table, invitation):
    return Guest(table, invitation, "Cy")


@pytest.fixture
def configure(settings, monkeypatch):
    """Work the settings and the account routes out again, as a server would with these set."""

    def configure(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        for name, value in run_again(legwork.settings).items():
            if name.startswith(FOLLOW_THE_ENVIRONMENT):
                setattr(settings, name, value)
        routes = ModuleType("routes")
        routes.urlpatterns = run_again(accounts.urls)["urlpatterns"] + legwork.urls.urlpatterns
        settings.ROOT_URLCONF = routes

    return configure


def run_again(module):
    return runpy.run_path(module.__file__)
