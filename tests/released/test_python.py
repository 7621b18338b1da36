"""What a release offered beside its API: events' actions, Python names and commands."""

import inspect
from datetime import timedelta
from importlib import import_module

import pytest

from campaigns.models import Webhook
from campaigns.outbox.discord import posts
from legwork.registry import ACTIONS
from tests.released.python_surface import arguments_of, call_breaks, command_arguments, imported
from tests.released.releases import RELEASES, kept

each_release = pytest.mark.parametrize("release", RELEASES)


def actions_logged_by_joining_and_by_discord(table):
    table.dm.post("discord", url="https://discord.com/api/webhooks/1/token")
    webhook = Webhook.objects.get(campaign=table.id)
    Webhook.objects.update(not_before=webhook.not_before - timedelta(seconds=1))
    posts.stop(posts.claim(webhook.id), "")
    return {event["action"] for event in table.dm.all("events")}


@each_release
def test_every_value_of_an_events_action_is_still_logged(release, table):
    today = {action.slug() for action in ACTIONS} | actions_logged_by_joining_and_by_discord(table)
    assert set(kept(release, "python")["actions"]) - today == set()


@each_release
def test_the_names_in_rules_import_and_take_the_arguments_that_they_did(release):
    found = [
        f"{name} {problem}"
        for name, arguments in kept(release, "python")["rules"].items()
        for problem in call_breaks(arguments, arguments_of(imported(name)))
    ]
    assert found == []


@each_release
def test_the_commands_keep_their_flags(release):
    found = [
        f"{name} {problem}"
        for name, arguments in kept(release, "python")["commands"].items()
        for problem in call_breaks(arguments, command_arguments(name))
    ]
    assert found == []


def test_a_host_finds_the_application_and_the_settings_where_they_were():
    application = import_module("legwork.asgi").application
    assert inspect.iscoroutinefunction(application)
    assert len(inspect.signature(application).parameters) == 3
    assert "legwork" in import_module("legwork.settings").INSTALLED_APPS


@pytest.mark.parametrize(
    ("today", "found"),
    [
        (lambda die, dice=None, more=0, *, house=None, other=0: 0, []),
        (lambda dice=None, die=None, *, house=None: 0, ["no longer begins with die, dice"]),
        (lambda die, *, dice=None, house=None: 0, ["no longer begins with die, dice"]),
        (lambda die, dice=None: 0, ["no longer takes house"]),
        (lambda die, dice, *, house=None: 0, ["now requires dice"]),
        (7, ["cannot be called"]),
    ],
)
def test_arguments_may_be_added_but_not_lost_moved_or_demanded(today, found):
    then = arguments_of(lambda die, dice=None, *, house=None: 0)
    assert list(call_breaks(then, arguments_of(today))) == found
