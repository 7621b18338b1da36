"""Schemathesis makes requests from the schema, and they are sent to real rows.

Made-up values alone are mostly refused at the door, so they are mixed into the contract test's
examples. For a longer search, with invalid input too: `FUZZ=25 pytest tests/api/test_fuzz.py`.
"""

import json
import os
import re
from collections import Counter
from random import Random
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode
from schemathesis.core.transport import Response
from schemathesis.specs.openapi import checks

from campaigns.api.docs import schema_as_json
from tests.contract.examples import DEPART, EXAMPLES, FIGHT, INTERLUDE, SCAVENGING
from tests.contract.steps import ann, as_form, with_ids
from tests.contract.world import ASK, ROW_OF_KIND, SUPPLY, TURNS, World, rolled_back

LONGER = int(os.environ.get("FUZZ", 0))
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
SCENES = [[SUPPLY, *INTERLUDE, ASK], [*TURNS], [], [DEPART, FIGHT], SCAVENGING]
ROW_OF_FIELD = ROW_OF_KIND | {"owner": "bob", "actor": "ann"}
ROW_OF_FIELD |= dict.fromkeys(["after", "before", "through"], "wound_event")
ROW_OF_FIELD |= dict.fromkeys(["target", "targets", "until_turn"], "thug") | {"slot": "luck"}
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


def operations():
    """Leave out the headers, since a made-up Acting-Member is only ever a 404."""
    schema = json.loads(schema_as_json())
    for methods in schema["paths"].values():
        for operation in methods.values():
            parameters = operation.get("parameters", [])
            parameters[:] = [
                p for p in parameters if not re.search("Member|Key", p.get("$ref", ""))
            ]
    return [each.ok() for each in schemathesis.openapi.from_dict(schema).get_all_operations()]


def cases_for(operation):
    cases, takes_input = [], bool(operation.body or operation.query)
    anywhere = {each.name: "0" for each in operation.path_parameters}
    for mode in GenerationMode if LONGER and takes_input else [GenerationMode.POSITIVE]:

        @settings(
            max_examples=(LONGER or 3) if takes_input else 1,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(mode, path_parameters=anywhere))
        def collect(case):
            cases.append(case)

        collect()
    return cases


class Fuzzer:
    def __init__(self, table):
        self.world, self.chance, self.statuses = World(table), Random(1), Counter()
        self.code = table.dm.all("invitations")[0]["code"]

    def id_of(self, name):
        """A fight's rows are there only in the scenes that make them."""
        return self.world.ids.get(name, self.world.id)

    def with_real_ids(self, value, field=""):
        if isinstance(value, dict):
            return {name: self.with_real_ids(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [self.with_real_ids(each, field) for each in value]
        is_an_id = isinstance(value, str) and UUID.fullmatch(value)
        return self.id_of(ROW_OF_FIELD.get(field, "bram")) if is_an_id else value

    def body(self, case, example):
        made_up = self.with_real_ids(case.body)
        if not (isinstance(made_up, dict) and example.slug):
            return made_up
        odds = {"rolls": 0.1}  # made-up dice are nearly always the wrong ones
        some = {k: v for k, v in made_up.items() if self.chance.random() < odds.get(k, 0.6)}
        return with_ids(example.values, self.world.ids) | some

    def send(self, case, example):
        ids = {kind: self.id_of(example.on or row) for kind, row in ROW_OF_KIND.items()}
        path = case.path.format(campaign=self.world.id, code=self.code, **ids)
        path += "?" + urlencode(self.with_real_ids(dict(case.query or {})), doseq=True)
        client = self.world.people[self.chance.choice([example.by, "dm"])].client
        body = self.body(case, example)
        if case.media_type == "multipart/form-data":
            upload = body.get("file") if isinstance(body, dict) else None
            return client.post(path, as_form({"file": upload} if type(upload) is bytes else {}))
        text = json.dumps(body, default=str) if case.media_type else ""
        return client.generic(case.method, path, text, "application/json")

    def try_out(self, cases, example):
        for case in cases:
            with rolled_back():
                reply = self.send(case, example)
            self.statuses[reply.status_code] += 1
            request = requests.Request(case.method, f"http://testserver{case.path}").prepare()
            headers = {name: [value] for name, value in reply.items()}
            response = Response(reply.status_code, headers, reply.getvalue(), request, 0, False)
            case.validate_response(response, checks=CHECKS)


@pytest.mark.thorough
def test_no_request_gets_a_500_or_a_reply_outside_the_schema(table, monkeypatch):
    monkeypatch.setattr("rules.dice.secrets", SimpleNamespace(randbelow=Random(1).randrange))
    fuzzer, others = Fuzzer(table), []
    for operation in operations():
        name, cases = operation.definition.raw["operationId"], cases_for(operation)
        examples = [each for each in EXAMPLES if each.slug == name]
        others += (cases[1::8] if LONGER else []) if examples else cases
        for example in examples if LONGER else examples[:1]:
            with rolled_back():
                fuzzer.world.play(*example.given)
                fuzzer.try_out(cases[1:] or cases, example)  # the first is always the emptiest
    for scene in SCENES if LONGER else SCENES[:2]:
        with rolled_back():
            fuzzer.world.play(*scene)
            fuzzer.try_out(others, ann(""))
    print(fuzzer.statuses)
    assert fuzzer.statuses[404] < fuzzer.statuses.total() / 10 < fuzzer.statuses[200]
