import json

import yaml
from django.test import Client
from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.validation import validate_schema

from campaigns.api.docs import schema_as_json
from legwork.registry import ACTIONS, READS
from tests.server import ROOT


def operations():
    paths = json.loads(schema_as_json())["paths"]
    return [operation for methods in paths.values() for operation in methods.values()]


def test_the_schema_is_made_without_a_warning():
    GENERATOR_STATS.reset()
    schema_as_json.cache_clear()
    schema_as_json()
    assert not GENERATOR_STATS


def test_the_schema_is_valid_openapi():
    validate_schema(json.loads(schema_as_json()))


def test_the_committed_schema_is_the_one_that_is_served():
    committed = yaml.load((ROOT / "docs/openapi.yaml").read_bytes(), yaml.CSafeLoader)
    is_current = committed == Client().get("/api/v1/schema").json()
    assert is_current, "docs/openapi.yaml is out of date. Run `make schema`."


def test_every_action_and_reading_is_an_operation_of_its_own():
    names = [operation["operationId"] for operation in operations()]
    offered = [each.slug() for each in ACTIONS] + [each.load.__name__ for each in READS]
    assert len(set(names)) == len(names)
    assert {name.replace("_", "-") for name in offered} <= set(names)


def test_every_operation_has_its_own_description_and_a_typed_reply():
    descriptions = [operation["description"] for operation in operations()]
    assert len(set(descriptions)) == len(descriptions)  # a repeat is one inherited from a base
    for operation in operations():
        (success,) = [reply for code, reply in operation["responses"].items() if code < "300"]
        assert success["content"]
        for media_type, content in success["content"].items():
            assert ("$ref" if media_type == "application/json" else "type") in content["schema"]
