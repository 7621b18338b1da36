"""A client that openapi-python-client makes from docs/openapi.yaml, with no settings of ours."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import get_args, get_type_hints

import httpx
import pytest
from django.test import Client

from legwork.registry import READS
from tests.contract.examples import EXAMPLES
from tests.contract.rows import outcome, snapshot
from tests.contract.steps import kind_in, takes_a_file, with_ids
from tests.contract.world import ASK, ROW_OF_KIND, TURNS, rolled_back
from tests.server import ROOT

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder, tools = tmp_path_factory.mktemp("typed"), Path(sys.executable).parent
    command = [tools / "openapi-python-client", "generate", "--fail-on-warning", "--meta", "none"]
    paths = ["--path", ROOT / "docs/openapi.yaml", "--output-path", folder / "legwork_client"]
    environment = os.environ | {"PATH": f"{tools}{os.pathsep}{os.environ['PATH']}"}  # for ruff
    done = subprocess.run([*command, *paths], env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        calls = {
            each.stem: import_module(f"legwork_client.api.{each.parent.name}.{each.stem}")
            for each in folder.glob("legwork_client/api/*/[a-z]*.py")
        }
        client = import_module("legwork_client").AuthenticatedClient
        yield SimpleNamespace(
            calls=calls, models=import_module("legwork_client.models"), client=client
        )


def test_a_job_with_a_fight_is_played_through_it(made, shared_server):
    models = made.models
    token, options = shared_server.token("typed"), {"trust_env": False}

    def call(name, *ids, **arguments):
        return made.calls[name].sync(*ids, client=client, **arguments)

    def real(*rolls):
        return [models.TypedRollRequest(sides, face) for sides, face in rolls]

    with made.client(shared_server.url, token, httpx_args=options) as client:
        c = call("create_campaign", body=models.NewCampaignRequest(name="The Fens")).id
        ilo = call("create_character", c, body=models.CreateCharacterRequest(name="Ilo")).id
        bow = call("add_item", c, ilo, body=models.AddItemRequest(name="Shortbow")).id
        arrows = models.AddItemRequest(name="Arrows", die=models.AddItemRequestDie.D8)
        arrows = call("add_item", c, ilo, body=arrows).id
        job = call("plan_job", c, body=models.PlanJobRequest(title="Mill", leg_count=1, pay=900)).id
        call("depart", c, job, body=models.DepartRequest(party=[ilo]))
        assert call("advance", c, job).phase is models.JobPhase.ROAD

        foes = [models.NewcomersRequest(name="Bandit", ac=12, hp=6, initiative=5)]
        call("start_fight", c, body=models.StartFightRequest(foes=foes))
        call("roll_initiative", c, ilo, body=models.RollInitiativeRequest(rolls=real((20, 12))))
        first, bandit = (each.id for each in call("next_turn", c).combatants)
        assert call("get_fight", c).turn == first
        wanted = call("attack", c, bow, body=models.AttackRequest(target=bandit, rolls=[]))
        assert (type(wanted), wanted.code, wanted.sides) == (models.Error, "roll_needed", 20)
        call("attack", c, bow, body=models.AttackRequest(target=bandit, rolls=real((20, 17))))
        hit = call("hit", c, bow, body=models.HitRequest(target=bandit, rolls=real((6, 6))))
        ended = call("end_fight", c, body=models.EndFightRequest(rolls=real((8, 2))))
        changes = [(e.id, e.field, e.from_, e.to) for e in hit.event.changes + ended.event.changes]
        assert (bandit, "state", "unhurt", "down") in changes
        assert (arrows, "die", "d8", "d6") in changes

        call("advance", c, job)
        done = models.FinishRequest(outcome=models.FinishRequestOutcome.COMPLETED)
        assert call("finish", c, job, body=done).phase is models.JobPhase.ENDED
        assert call("get_character", c, ilo).copper == 900


def through_it(made, person, slug, *ids, values=None):
    """Make one call with no server, and return what was sent back and what that was parsed as."""

    def forward(request):
        kind, headers = request.headers.get("Content-Type", ""), dict(request.headers)
        reply = Client().generic(
            request.method, str(request.url), request.read(), kind, headers=headers
        )
        return httpx.Response(
            reply.status_code, headers=dict(reply.items()), content=reply.getvalue()
        )

    call, arguments = made.calls[slug.replace("-", "_")].sync_detailed, {}
    if values:
        body = get_type_hints(call)["body"]
        arguments["body"] = (get_args(body) or [body])[0].from_dict(values)
        if takes_a_file(values):
            arguments["body"].file.file_name = "upload"
    options = {"transport": httpx.MockTransport(forward)}
    with made.client("http://testserver", person.token, httpx_args=options) as client:
        reply = call(person.campaign_id, *ids, client=client, **arguments)
    assert reply.status_code < 300, reply.content
    return reply


def leftovers(parsed):
    """Return the names of the fields that no type had a place for."""
    if isinstance(parsed, list):
        return [name for each in parsed for name in leftovers(each)]
    names = [each.name for each in getattr(parsed, "__attrs_attrs__", ())]
    typed = [getattr(parsed, name) for name in names if name != "additional_properties"]
    return [*getattr(parsed, "additional_properties", ()), *leftovers(typed)] if typed else []


@pytest.mark.django_db
@pytest.mark.parametrize("step", EXAMPLES, ids=lambda step: step.slug)
def test_an_action_does_through_it_just_what_it_does_without(made, world, step, monkeypatch):
    """It sends every default that the schema states, so a wrong one shows here."""
    monkeypatch.setattr("rules.dice.secrets.randbelow", lambda sides: sides // 2)
    world.play(*step.given)
    before = snapshot()
    with rolled_back():
        world.play(step)
        expected = outcome(before, snapshot())
    ids, values = [world.ids[step.on]] if step.on else [], with_ids(step.values, world.ids)
    reply = through_it(made, world.people[step.by], step.slug, *ids, values=values)
    assert (outcome(before, snapshot()), leftovers(reply.parsed)) == (expected, [])


@pytest.mark.django_db
def test_it_can_read_everything(made, world):
    world.play(*TURNS, ASK)
    for read in READS:
        ids = [world.ids[ROW_OF_KIND[kind]]] if (kind := kind_in(read.path)) else []
        parsed = through_it(made, world.people["dm"], read.slug, *ids).parsed
        assert (parsed is not None, leftovers(parsed)) == (True, []), read.slug
