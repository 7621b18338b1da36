"""The last step in making the schema: say once what every operation and reply has in common."""

from collections import defaultdict
from inspect import getdoc
from typing import Any

from campaigns.engine.action import Action
from campaigns.engine.changes import allow_list
from campaigns.fields import StrictSerializer
from campaigns.serializers import ReplySerializer

Part = dict[str, Any]

# A serializer without a docstring of its own is given its base's, which is not for clients.
NOT_FOR_CLIENTS = {getdoc(base) for base in (Action, StrictSerializer, ReplySerializer)}


def tidy(result: Part, **_: Any) -> Part:
    components = result["components"]
    result["security"] = [{"token": []}]
    for operations in result["paths"].values():
        for operation in operations.values():
            share_parts(operation, components)
    for name, schema in components["schemas"].items():
        if name.endswith("Request"):
            schema["additionalProperties"] = False
        if schema.get("description") in NOT_FOR_CLIENTS or "rolls" in schema["properties"]:
            schema.pop("description", None)  # an action's is on its operation
    components["schemas"]["FieldChange"]["description"] = fields_of_each_type()
    share_action_fields(components["schemas"])
    share_replies(components["schemas"])
    tidied: Part = without_enum_ids(result)
    return tidied


def fields_of_each_type() -> str:
    fields: dict[str, list[str]] = defaultdict(list)
    for each in allow_list():
        fields[each.kind] += each.fields
    lines = (f"- `{kind}`: {', '.join(names)}" for kind, names in sorted(fields.items()))
    return "\n".join(["The types, and the fields whose changes are told:", "", *lines])


def shared(components: Part, kind: str, name: str, part: Part) -> Part:
    """Return a reference to the part, unless another one has its name."""
    if components.setdefault(kind, {}).setdefault(name, part) != part:
        return part
    return {"$ref": f"#/components/{kind}/{name}"}


def share_parts(operation: Part, components: Part) -> None:
    del operation["security"]  # it is the same for all, and stated at the top
    if "parameters" in operation:
        operation["parameters"] = [
            shared(components, "parameters", each["name"], each) for each in operation["parameters"]
        ]
    replies = operation["responses"]
    replies["4XX"] = shared(components, "responses", "Error", replies["4XX"])
    for reply in replies.values():
        if reply.get("description") == "":
            reply["description"] = "Done."


def share_action_fields(schemas: Part) -> None:
    """Put them last, with examples that leave the reference's "Try it out" working."""
    for name, schema in list(schemas.items()):
        fields = schema["properties"]
        for field, example in {"rolls": [], "override": False}.items():
            if name.endswith("Request") and field in fields:
                part = fields.pop(field) | {"example": example}
                fields[field] = shared({"schemas": schemas}, "schemas", field.title(), part)


def share_replies(schemas: Part) -> None:
    """An action's reply is the thing as GET shows it, and the event."""
    for name, schema in schemas.items():
        if name.endswith("Reply") and (thing := name.removesuffix("Reply")) in schemas:
            event = {"event": schema["properties"]["event"]}
            own = {"type": "object", "properties": event, "required": ["event"]}
            schemas[name] = {"allOf": [{"$ref": f"#/components/schemas/{thing}"}, own]}


def without_enum_ids(part: Any) -> Any:
    if isinstance(part, dict):
        return {k: without_enum_ids(v) for k, v in part.items() if k != "x-spec-enum-id"}
    return [without_enum_ids(each) for each in part] if isinstance(part, list) else part
