"""What a program written against one OpenAPI file would find broken in a later one."""

from functools import reduce
from operator import getitem

LOWER_BOUNDS, UPPER_BOUNDS = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    now = _operations(new)
    for route, was in _operations(old).items():
        if route not in now:
            yield f"{route} is gone"
            continue
        if was["security"] != now[route]["security"] and now[route]["security"]:
            yield f"{route} needs another sign-in"
        for side in ("input", "output"):
            yield from _schema_breaks(was[side], now[route][side], f"{route} {side}", is_input=side == "input")


def _operations(document):
    """Each with all that it takes as one schema, and all that it gives as another."""
    found = {}
    for path, item in _resolved(document["paths"], document).items():
        shared = item.pop("parameters", [])
        for method, operation in item.items():
            inputs = {f"{each['in']} {each['name']}": each for each in shared + operation.get("parameters", [])}
            if body := operation.get("requestBody"):
                inputs["body"] = body | {"schema": _by_type(body)}
            found[f"{method.upper()} {path}"] = {
                "security": operation.get("security"),
                "input": {
                    "properties": {name: each["schema"] for name, each in inputs.items()},
                    "required": [name for name, each in inputs.items() if each.get("required")],
                },
                "output": {"properties": {status: _by_type(each) for status, each in operation["responses"].items()}},
            }
    return found


def _by_type(message):
    return {"properties": {kind: each.get("schema", {}) for kind, each in message.get("content", {}).items()}}


def _resolved(part, document):
    if isinstance(part, list):
        return [_resolved(each, document) for each in part]
    if not isinstance(part, dict):
        return part
    named = reduce(getitem, part["$ref"].split("/")[1:], document) if "$ref" in part else {}
    return {key: _resolved(each, document) for key, each in (named | part).items() if key != "$ref"}


def _types(schema):
    named = schema.get("type", [])
    return {named} if isinstance(named, str) else set(named)


def _schema_breaks(old, new, place, is_input):
    narrow, wide = (old, new) if is_input else (new, old)
    if _types(wide) and not (_types(narrow) and _types(narrow) <= _types(wide)):
        yield f"{place} has another type"
    for name in sorted(set(wide.get("required", ())) - set(narrow.get("required", ()))):
        yield f"{place}: {name} " + ("is newly required" if is_input else "may now be missing")
    for value in old.get("enum", ()):
        if value not in new.get("enum", [value]):
            yield f"{place} has lost the value {value}"
    if is_input:
        if "enum" in new and "enum" not in old:
            yield f"{place} takes only some values"
        if "default" in old and old["default"] != new.get("default"):
            yield f"{place} has another default"
        for bound in old.keys() & new.keys() & {*LOWER_BOUNDS, *UPPER_BOUNDS}:
            if new[bound] > old[bound] if bound in LOWER_BOUNDS else new[bound] < old[bound]:
                yield f"{place} has a tighter {bound}"
    inner = _parts(new)
    for name, part in _parts(old).items():
        if name in inner:
            yield from _schema_breaks(part, inner[name], f"{place} {name}", is_input)
        else:
            yield f"{place} {name} is gone"


def _parts(schema):
    parts = {f"[{key}]": schema[key] for key in ("items", "additionalProperties") if isinstance(schema.get(key), dict)}
    parts |= {f"[anyOf {number}]": each for number, each in enumerate(schema.get("anyOf", ()))}
    return parts | schema.get("properties", {})
