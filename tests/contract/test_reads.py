"""What every read promises: to whom it is shown, its shape, and what it keeps from players."""

import re

import pytest

from legwork.registry import READS
from tests.contract.examples import A_WHOLE_JOB, EXAMPLES
from tests.contract.schema import misfits_in_reply
from tests.contract.steps import fill, kind_in
from tests.contract.world import ASK, ROW_OF_KIND, TURNS

pytestmark = pytest.mark.django_db
each_read = pytest.mark.parametrize("read", READS, ids=lambda each: each.load.__name__)

REFUSED_TO_BOB = {
    "discord": 403,
    "encounters/{encounter}": 404,
    "events/{event}/undo": 403,  # it is Ann's
    "invitations": 403,
    "jobs/{job}/export": 403,
    "jobs/{job}/finds": 403,
    "jobs/{job}/pacing": 403,
    "monsters": 403,
    "monsters/{creature}": 404,
    "pictures/{picture}": 404,
    "prompts": 403,
    "screens": 403,
    "switch-inventory": 403,
    "webhooks": 403,
    "webhooks/{receiver}": 404,
    "webhooks/{receiver}/deliveries": 404,
}
SECRET_OF_KIND = {"client": "patron", "combatant": "lurker", "event": "omen_event", "job": "plot"}
PAGES = ["", "jobs", "jobs/{job}", "log", "people", "home", "ledger", "chronicle"]
PAGES += ["characters/{character}"]
# A masked CSRF token, and the attribute that holds one on a browser's first page.
NEVER_THE_SAME_TWICE = re.compile(r' data-csrf="\w+"|\b[A-Za-z0-9]{64}\b')


def address(world, path, row=None):
    return fill(path, world.ids.get(row or ROW_OF_KIND.get(kind_in(path)), ""))


def sweep(world, who):
    """Return every read, download and main page as one person gets it."""
    responses = {each.path: world.read(who, address(world, each.path)) for each in READS}
    for path in PAGES:
        responses[f"page {path}"] = world.open(who, address(world, path))
        assert responses[f"page {path}"].status_code == 200
    return {
        path: (each.status_code, NEVER_THE_SAME_TWICE.sub("", each.text))
        for path, each in responses.items()
    }


@each_read
def test_a_read_is_shown_to_the_right_people(world, read):
    if read.load.__module__.startswith("fights"):
        world.play(*TURNS, ASK)
    path = address(world, read.path)
    responses = {who: world.read(who, path) for who in ("dm", "bob", "outsider")}
    expected = {"dm": 200, "bob": REFUSED_TO_BOB.get(read.path, 200), "outsider": 404}
    assert {who: each.status_code for who, each in responses.items()} == expected
    assert not world.leaks(responses["bob"].text)
    if read.media_type:
        assert {who: world.open(who, path).status_code for who in expected} == expected
    else:
        for response in responses.values():
            assert not misfits_in_reply("GET", read.path, response)


@pytest.mark.parametrize("path", [each.path for each in READS if kind_in(each.path)])
def test_a_row_of_another_campaign_or_a_secret_one_is_not_found(world, path):
    kind = kind_in(path)
    if kind == "combatant":
        world.play(*TURNS)
    assert world.read("dm", address(world, path, f"foreign_{kind}")).status_code == 404
    if kind in SECRET_OF_KIND:
        secret = world.read("bob", address(world, path, SECRET_OF_KIND[kind]))
        absent = world.read("bob", address(world, path, f"foreign_{kind}"))
        assert (secret.status_code, secret.text) == (404, absent.text)


def test_a_dm_can_read_every_secret_that_was_planted(world):
    world.play(*A_WHOLE_JOB[:3])
    paths = ("events", "jobs", "prompts", "monsters", "invitations", "webhooks", "screens")
    seen = "".join(world.read("dm", path).text for path in paths)
    assert world.leaks(seen) == world.markers


def test_after_every_dm_only_action_a_player_is_shown_just_what_they_were(world):
    secret = [step for step in EXAMPLES if step.secret]
    givens = [given for step in secret for given in step.given]
    world.play(*(given for given in givens if given not in TURNS), *TURNS)
    before = sweep(world, "bob")
    world.play(*secret)
    after = sweep(world, "bob")
    assert {path: seen for path, seen in after.items() if seen != before[path]} == {}


def test_no_secret_reaches_a_player_on_the_road_or_home_again(world):
    for moves in ([*TURNS, ASK], A_WHOLE_JOB[:3], A_WHOLE_JOB[3:]):
        world.play(*moves)
        leaks = {path: world.leaks(text) for path, (_, text) in sweep(world, "ann").items()}
        assert {path: found for path, found in leaks.items() if found} == {}
