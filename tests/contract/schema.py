"""Checking JSON against the published OpenAPI schema."""

from functools import cache

from drf_spectacular.generators import SchemaGenerator
from jsonschema import Draft202012Validator


@cache
def published():
    return SchemaGenerator().get_schema(public=True)


def flattened(node):
    """Put references in place, and the parts of an `allOf` together."""
    if "$ref" in node:
        *_, kind, name = node["$ref"].split("/")
        return flattened(published()["components"][kind][name])
    whole = {key: value for key, value in node.items() if key != "allOf"}
    for part in map(flattened, node.get("allOf", ())):
        properties = whole.get("properties", {}) | part.get("properties", {})
        required = [*whole.get("required", ()), *part.get("required", ())]
        whole = part | whole | {"properties": properties, "required": required}
    return whole


def strictly(node):
    """Turn OpenAPI 3.0 into JSON Schema, in which a field that is not described is a fault."""
    if isinstance(node, list):
        return [strictly(each) for each in node]
    if not isinstance(node, dict):
        return node
    node = {key: strictly(value) for key, value in flattened(node).items()}
    if node.get("properties"):
        node.setdefault("additionalProperties", False)
    return {"anyOf": [node, {"type": "null"}]} if node.get("nullable") else node


def operation(method, path):
    address = f"/api/v1/campaigns/{{campaign}}/{path}".rstrip("/")
    return published()["paths"][address][method.lower()]


def misfits(described, value):
    schema = flattened(described)["content"]["application/json"]["schema"]
    validator = Draft202012Validator(strictly(schema))
    return [f"{fault.json_path}: {fault.message}" for fault in validator.iter_errors(value)]


def misfits_in_reply(method, path, response):
    status = "4XX" if 400 <= response.status_code < 500 else str(response.status_code)
    return misfits(operation(method, path)["responses"][status], response.json())
