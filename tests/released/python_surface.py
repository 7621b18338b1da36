"""What a checkout offers beside its API. It runs in that checkout, so it imports no test."""

import ast
import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

from django.core.management import BaseCommand, load_command_class

import rules
from legwork.registry import ACTIONS

APPS = ("accounts", "campaigns", "characters", "exports", "jobs", "legwork", "reference")
COMMANDS = ("backup", "changepassword", "serve", "token")
LOGGED_WITHOUT_AN_ACTION = ["join", "stop-discord"]


def surface():
    root = Path(rules.__file__).parent.parent
    files = [file for app in APPS for file in (root / app).rglob("*.py")]
    names = {name for file in files for name in taken_from_rules(file.read_text(encoding="utf-8"))}
    return {
        "actions": sorted([action.slug() for action in ACTIONS] + LOGGED_WITHOUT_AN_ACTION),
        "commands": {name: command_arguments(name) for name in COMMANDS},
        "rules": {name: arguments_of(imported(name)) for name in sorted(names)},
    }


def imported(dotted_name):
    """Do as `from MODULE import NAME` does."""
    module, _, name = dotted_name.rpartition(".")
    parent = import_module(module)
    return getattr(parent, name) if hasattr(parent, name) else import_module(dotted_name)


def taken_from_rules(source):
    """Yield each name that is imported, and each that is reached through an imported module."""
    nodes = list(ast.walk(ast.parse(source)))
    names = {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in nodes
        if isinstance(node, ast.ImportFrom) and (node.module or "").partition(".")[0] == "rules"
        for alias in node.names
    }
    yield from names.values()
    for node in nodes:
        if isinstance(node, ast.Attribute) and (name := names.get(getattr(node.value, "id", ""))):
            module = imported(name)
            if inspect.ismodule(module) and hasattr(module, node.attr):
                yield f"{name}.{node.attr}"


def arguments_of(thing):
    """Return what can be passed to a function or a class, and None for anything else."""
    if not (inspect.isclass(thing) or inspect.isfunction(inspect.unwrap(thing))):
        return None
    if inspect.isclass(thing) and issubclass(thing, Enum):
        return {"values": [member.value for member in thing]}
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:  # an exception that takes whatever Python's own do
        return {"positional": ["*"]}
    found = {}
    for each in parameters:
        name = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, each.name)
        by_name = each.kind in (each.KEYWORD_ONLY, each.VAR_KEYWORD)
        found.setdefault("keyword" if by_name else "positional", []).append(name)
        if each.default is each.empty and name == each.name:
            found.setdefault("required", []).append(name)
    return found


def command_arguments(name):
    """Return a command's arguments as a function's are, and what each flag is when left out."""
    common = {each.dest for each in BaseCommand().create_parser("legwork", name)._actions}
    parser = load_command_class("legwork", name).create_parser("legwork", name)
    own = [each for each in parser._actions if each.dest not in common]
    flags = {
        flag if each.nargs == 0 else f"{flag} VALUE": each.default
        for each in own
        for flag in each.option_strings
    }
    return {
        "positional": [each.dest for each in own if not each.option_strings],
        "keyword": list(flags),
        "required": [each.dest for each in own if each.required],
        "defaults": flags,
    }


def call_breaks(old, new):
    """Yield each way in which a call that suited the `old` arguments would not suit the `new`."""
    if old is None:
        return
    if new is None:
        yield "cannot be called"
        return
    in_order, now_in_order = old.get("positional", []), new.get("positional", [])
    if now_in_order[: len(in_order)] != in_order:
        yield f"no longer begins with {', '.join(in_order)}"
    taken = now_in_order + new.get("keyword", []) + new.get("values", [])
    for name in old.get("keyword", []) + old.get("values", []):
        if name not in taken:
            yield f"no longer takes {name}"
    for name in new.get("required", []):
        if name not in old.get("required", []):
            yield f"now requires {name}"
    for name, default in old.get("defaults", {}).items():
        if new["defaults"].get(name, default) != default:
            yield f"has another default for {name}"
