"""Whether one OpenAPI schema still offers all that another did."""

PROSE = {"description", "summary", "example", "tags", "info"}
FLOORS = ("minimum", "minLength", "minItems", "minProperties")
CEILINGS = ("maximum", "maxLength", "maxItems", "maxProperties")
DEMANDS = ("pattern", "multipleOf", "uniqueItems", "exclusiveMinimum", "exclusiveMaximum")
SIZES = ("int32", "int64")  # these formats follow from the bounds


def without_prose(part, *, keys_are_names=False):
    if isinstance(part, list):
        return [without_prose(each) for each in part]
    if not isinstance(part, dict):
        return part
    return {
        key: without_prose(value, keys_are_names=key == "properties" and not keys_are_names)
        for key, value in part.items()
        if keys_are_names or key not in PROSE
    }


def inlined(part, document):
    """Follow each `$ref` and merge each `allOf`, since components' names are not promised."""
    if isinstance(part, list):
        return [inlined(each, document) for each in part]
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        *_, kind, name = part["$ref"].split("/")
        return inlined(document["components"][kind][name], document)
    whole = {key: inlined(value, document) for key, value in part.items()}
    for each in whole.pop("allOf", []):
        properties = each.get("properties", {}) | whole.get("properties", {})
        required = each.get("required", []) + whole.get("required", [])
        whole = each | whole | {"properties": properties, "required": required}
    return whole


def operations(document):
    return {
        f"{method.upper()} {path}": inlined(operation, document)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }


def breaks(old, new):
    """Yield each way in which the `new` operations would fail a client of the `old`."""
    return each_kept(old, new, operation_breaks, "")


def each_kept(old, new, compare, where):
    for name in old:
        place = f"{where} {name}".strip()
        if name in new:
            yield from compare(old[name], new[name], place)
        else:
            yield f"{place}: gone"


def operation_breaks(old, new, where):
    if old["operationId"] != new["operationId"]:
        yield f"{where}: operationId changed"
    yield from request_breaks(parameters(old), parameters(new), where)
    if is_body_required(new) and not is_body_required(old):
        yield f"{where} body: newly required"
    yield from each_kept(bodies(old), bodies(new), request_breaks, where)
    yield from each_kept(replies(old), replies(new), reply_breaks, where)


def parameters(operation):
    """Return them as the fields of an object, to be compared as a body is."""
    named = {f"{each['in']}:{each['name']}": each for each in operation.get("parameters", [])}
    return {
        "properties": {name: each["schema"] for name, each in named.items()},
        "required": [name for name, each in named.items() if each.get("required")],
    }


def is_body_required(operation):
    return operation.get("requestBody", {}).get("required", False)


def bodies(operation):
    content = operation.get("requestBody", {}).get("content", {})
    return {media_type: each["schema"] for media_type, each in content.items()}


def replies(operation):
    return {
        f"{status} {media_type}": each["schema"]
        for status, reply in operation["responses"].items()
        for media_type, each in reply.get("content", {"empty": {"schema": {}}}).items()
    }


def request_breaks(old, new, where):
    """All that could be sent must still be taken."""
    if old.get("nullable") and not new.get("nullable"):
        yield f"{where}: no longer nullable"
    if "default" in old and old["default"] != new.get("default"):
        yield f"{where}: default changed"
    if "oneOf" in old or "oneOf" in new:
        for was in choices(old):
            if all(any(request_breaks(was, now, where)) for now in choices(new)):
                yield f"{where}: no longer takes every {was.get('type')}"
        return
    for name in set(new.get("required", [])) - set(old.get("required", [])):
        yield f"{where} {name}: newly required"
    for bound in narrowed(old, new):
        yield f"{where}: {bound} narrowed"
    yield from shape_breaks(old, new, request_breaks, where)


def narrowed(old, new):
    yield from (key for key in FLOORS if key in new and (key not in old or new[key] > old[key]))
    yield from (key for key in CEILINGS if key in new and (key not in old or new[key] < old[key]))
    yield from (key for key in DEMANDS if new.get(key) and new[key] != old.get(key))
    if "enum" in new and "enum" not in old:
        yield "enum"


def reply_breaks(old, new, where):
    """All that could be read must still be there."""
    if new.get("nullable") and not old.get("nullable"):
        yield f"{where}: newly nullable"
    if "oneOf" in old or "oneOf" in new:
        for now in choices(new):
            if all(any(reply_breaks(was, now, where)) for was in choices(old)):
                yield f"{where}: may now be another {now.get('type')}"
        return
    for name in set(old.get("required", [])) - set(new.get("required", [])):
        if name in new.get("properties", {}):
            yield f"{where} {name}: newly optional"
    yield from shape_breaks(old, new, reply_breaks, where)


def choices(schema):
    return schema.get("oneOf", [schema | {"nullable": False}])


def type_of(schema):
    return schema.get("type"), None if schema.get("format") in SIZES else schema.get("format")


def shape_breaks(old, new, compare, where):
    if type_of(old) != type_of(new):
        yield f"{where}: type changed"
        return
    for value in old.get("enum", []):
        if "enum" in new and value not in new["enum"]:
            yield f"{where}: {value!r} left the enum"
    yield from each_kept(parts(old), parts(new), compare, where)


def parts(schema):
    inner = {"[]": schema.get("items"), "{}": schema.get("additionalProperties")}
    return schema.get("properties", {}) | {
        name: part for name, part in inner.items() if isinstance(part, dict)
    }
